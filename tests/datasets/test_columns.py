"""Numbers, gaps, codes, labels and dates."""

from datetime import datetime

import pytest

import linreg_helpers as lr

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def column(read):
    """Read these cells as column x of a file with semicolons."""

    def read_column(cells, **arguments):
        rows = [f"{i};{cell}" for i, cell in enumerate(cells, 11)]
        return read("\n".join(["row;x", *rows]), **arguments)["x"]

    return read_column


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,234.5", "2"], [1234.5, 2]),
        (["1.234,5", "2"], [1234.5, 2]),
        (["1\u00a0234,5", "2 000"], [1234.5, 2000]),
        (["1’234.5", "1,23,456"], [1234.5, 123456]),
        (["1,234", "1,234,567"], [1234, 1234567]),
        (["1,234", "0,567"], [1.234, 0.567]),
        (["−1,5", "+2,5E-3", ",5"], [-1.5, 0.0025, 0.5]),
        (["$1,200.50", "-$3"], [1200.5, -3]),
        (["12,5 %", "50%"], [0.125, 0.5]),
        (["１２．５", "1"], [12.5, 1]),
        (["1", "?", "NA", "", "n/a", "-", "#DIV/0!", "2"], [1, *[None] * 6, 2]),
        (["007", "120", ""], ["007", "120", None]),
        (["12345678901234567891", "1"], ["12345678901234567891", "1"]),
        (["None", "mild", "NA", "?", "-"], ["None", "mild", None, None, "-"]),
        (["cafe\u0301 a", "café\u00a0a"], ["café a", "café a"]),
        (["Li", "Na", "Nan", "nan"], ["Li", "Na", "Nan", None]),
        (["plot 1", "plot 2"], ["plot 1", "plot 2"]),
        (["TRUE", "false", ""], [True, False, None]),
    ],
)
def test_values(column, cells, values):
    assert column(cells) == values


@pytest.mark.parametrize(
    ("cell", "point", "comma"), [("1,234", 1234, 1.234), ("1.234", 1.234, 1234)]
)
def test_a_doubtful_decimal_mark_is_asked_for(column, cell, point, comma):
    with pytest.raises(lr.DataError, match=f"'{cell}' in column 'x', line 3, .*decimal="):
        column(["950", cell])
    assert column(["950", cell], decimal=".") == [950, point]
    assert column(["950", cell], decimal=",") == [950, comma]


def test_the_rest_of_the_file_settles_the_decimal_mark(read):
    assert read("x;y\n1.234;2,5\n")["x"] == [1234]
    assert read('x,y\n"1,234",2.5\n')["x"] == [1234]
    assert read("x,y\n1.234,2\n")["x"] == [1.234]
    with pytest.raises(lr.DataError, match="decimal="):
        read('x,y\n1.234,"2,5"\n')
    assert read("x;y\n1.234;2.5\n2.620;3\n")["x"] == [1.234, 2.62]
    with pytest.raises(lr.DataError, match="decimal="):
        read("time;visitors\n9.30;950\n10.30;1.200\n")
    with pytest.warns(UserWarning, match=r"as_text=\['y'\]"):
        read('x,y\n1.5,"2,5"\n')


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (["1", "2", "absent", "4"], r"'absent' on line 4 .*missing=\['absent'\]"),
        (["1", "2", "(3.5)"], "line 4 .*plain number"),
        (["1.5", "2,5"], "'2,5' on line 3"),
        (["$1", "€2"], "unit"),
        (["5%", "7"], "unit"),
        (["1 kg", "2 kg"], "carry a unit"),
        (["CHF 1.50", "CHF 2.00"], "carry a unit"),
        (["1", "n.d.", "n.d.", "n.d.", "2"], r"missing=\['n.d.'\]"),
        (["25-Mar-55", "13-Apr-90"], "'25-Mar-55' could be in either century"),
        (["usa", "japan", "USA"], "'usa' on line 2 and 'USA' on line 4"),
        (["EU", "NA"], "two-letter code"),
        (["2024-01-05", "soon"], "not all of it is dates"),
    ],
)
def test_a_doubtful_column_stays_text_and_says_why(column, cells, cause):
    with pytest.warns(UserWarning, match=cause):
        assert column(cells) == cells


def test_further_marks_for_missing(column):
    cells = ["1", "-999", "-999.0", "absent", "2"]
    assert column(cells, missing=[-999, "absent"]) == [1, None, None, None, 2]
    assert column(["EU", "NA"], missing="NA") == ["EU", None]


@pytest.mark.parametrize(
    "spelling", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y %H:%M", "%d-%b-%y", "%B %d, %Y"]
)
def test_dates(column, spelling):
    days = [datetime(2024, 2, 1), datetime(2024, 3, 25)]
    assert column([*(day.strftime(spelling) for day in days), ""]) == [*days, None]


def test_a_doubtful_date_is_asked_for(column):
    cells = ["01/01/2024", "01/02/2024"]
    with pytest.raises(lr.DataError, match=r"'01/02/2024' in column 'x', line 3, .*dayfirst="):
        column(cells)
    assert column(cells, dayfirst=True)[1] == datetime(2024, 2, 1)
    assert column(cells, dayfirst=False)[1] == datetime(2024, 1, 2)
