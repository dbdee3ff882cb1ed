"""read_table as a whole."""

import contextlib
import doctest
from itertools import cycle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import linreg_helpers as lr
from benchmarks.saved_files import saved_files

SAVERS = {
    "a.csv": lambda table, path: table.to_csv(path, index=False, na_rep="NA"),
    "b.CSV": lambda table, path: table.to_csv(path, index=False, sep=";", decimal=",", na_rep="?"),
    "c.txt": lambda table, path: table.to_csv(path, index=False, sep="\t", encoding="utf-16"),
    "d.xlsx": lambda table, path: table.to_excel(path, index=False, startrow=2, startcol=1),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("file", SAVERS)
@pytest.mark.parametrize("name", ["mpg", "penguins", "anscombe"])
def test_the_bundled_data_survives_each_way_of_saving(tmp_path, name, file):
    SAVERS[file](lr.load(name), tmp_path / file)
    pd.testing.assert_frame_equal(lr.read_table(tmp_path / file), lr.load(name), check_exact=True)


@pytest.mark.filterwarnings("error", "ignore:.*read as Western European")
def test_the_ways_of_saving_in_combination(tmp_path):
    path = tmp_path / "cars.csv"
    for saved, encoding in zip(saved_files(), cycle(["utf-8", "utf-8-sig", "cp1252"])):
        path.write_text(saved.text, encoding=encoding)
        table = lr.read_table(path)
        pd.testing.assert_frame_equal(table, saved.table, check_dtype=False, check_exact=True)


def test_every_bit_of_a_float_is_kept(read):
    values = (np.random.default_rng(0).normal(size=600) * np.logspace(-30, 30, 600)).tolist()
    assert read("\n".join(["x", *map(repr, values)])) == {"x": values}


@pytest.mark.filterwarnings("error")
def test_as_text_keeps_every_cell_and_row(read):
    text = 'Student,ID,HW 1\n  Points Possible,,10.00\n"a, student",007,NA\nTotal,1,=A1\n'
    assert read(text, as_text=True) == {
        "Student": ["  Points Possible", "a, student", "Total"],
        "ID": ["", "007", "1"],
        "HW 1": ["10.00", "NA", "=A1"],
    }
    assert read("id,mark\n", as_text=True) == {"id": [], "mark": []}


def test_as_text_for_some_columns(read):
    assert read("id;x\n1,234;2\n", as_text=["id"]) == {"id": ["1,234"], "x": [2]}


@pytest.mark.parametrize(
    "arguments",
    [
        {"header": 0},
        {"header": 9},
        {"sep": ", "},
        {"decimal": "comma"},
        {"skip_lines": ["2"]},
        {"last_line": -1},
        {"dayfirst": "yes"},
        {"encoding": "western"},
        {"as_text": ["z"]},
    ],
    ids=str,
)
def test_a_bad_argument_is_named(read, arguments):
    with pytest.raises(lr.DataError, match=next(iter(arguments))):
        read("x,y\n1,2\n", **arguments)


PIECES = [*',,;;\t"\n\n\n\r .-%x1é\0', "NA", "1,234", "007", "Total", "1/2/2024", "true", "1e999"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(
    max_examples=200,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["auto", None, 2]))
def test_any_text_gives_a_table_or_a_data_error(read, pieces, header):
    with contextlib.suppress(lr.DataError):
        assert all(read("".join(pieces), header=header).values())


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = Path(__file__).parents[2] / "docs" / "reading-tables.md"
    failed, tried = doctest.testfile(
        str(page), module_relative=False, encoding="utf-8", optionflags=doctest.NORMALIZE_WHITESPACE
    )
    assert tried and not failed
