"""Encodings, separators, workbooks and limits."""

import io
from datetime import datetime

import openpyxl
import pytest

import linreg_helpers as lr
from linreg_helpers.datasets import cells

pytestmark = pytest.mark.filterwarnings("error")
XY = {"x": [1.5, 3], "y": [2, 4]}
ROWS = [["x", "y"], [1.5, 2], [3, 4]]


def workbook(edit=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode(read, encoding):
    content = "Größe\tcity\r\n1\t東京\r\n2\tŁódź\r\n".encode(encoding)
    assert read(content) == {"Größe": [1, 2], "city": ["東京", "Łódź"]}


@pytest.mark.parametrize("word", ["café", "Größe", "São", "Søren", "°C", "€", "O’Neil", "m²"])
@pytest.mark.parametrize("rows_above", [0, 60_000])
def test_one_windows_accent_wherever_it_is(read, word, rows_above):
    content = ("x,w\n" + "1,a\n" * rows_above + f"2,{word}\n").encode("cp1252")
    with pytest.warns(UserWarning, match=f"Western European.*{word}"):
        assert read(content)["w"][-1] == word


def test_another_code_page_is_not_misread_in_silence(read):
    content = "x,city\n1,Москва\n".encode("cp1251")
    with pytest.warns(UserWarning, match="encoding="):
        read(content)
    assert read(content, encoding="cp1251")["city"] == ["Москва"]


@pytest.mark.parametrize(
    "text",
    [
        "x;y\n1,5;2\n3;4\n",
        "x\ty\n1.5\t2\n3\t4",
        "x|y\r1.5|2\r3|4\r",
        "x,y\r\n1.5,2\n3,4\r\n",
        "sep=;\nx;y\n1,5;2\n3;4\n",
        '\ufeff"sep=:"\nx:y\n1.5:2\n3:4\n',
        '"x", "y"\n"1,5", "2" \n"3", "4"\n',
        " x , y \n 1.5 ,\u00a02\n3,4\n",
        "x,y,\n1.5,2,\n3,4,\n,,\n",
        "x,y\n1.5,2,\n3,4,\n",
    ],
)
def test_dialects(read, text):
    assert read(text) == XY


@pytest.mark.parametrize(
    ("text", "sep", "expected"),
    [
        ("m, kg;h, m\n1,5;2,5\n3,5;4,5\n", ";", {"m, kg": [1.5, 3.5], "h, m": [2.5, 4.5]}),
        ("x y\n65 120\n70 165\n", " ", {"x": [65, 70], "y": [120, 165]}),
        ("x   y\n1.5 2\n  3 4\n", " ", XY),
    ],
)
def test_a_doubtful_separator_is_asked_for(read, text, sep, expected):
    with pytest.raises(lr.DataError, match=f"Line 2 .*sep='{sep}'"):
        read(text)
    assert read(text, sep=sep) == expected


@pytest.mark.parametrize(
    "content",
    ['"x,y"\n"21,80"\n"25,75"\n', "x,y;;\n21,80;;\n25,75;;\n", workbook(a=[["x,y"], ["21,80"]])],
    ids=["quoted", "padded", "workbook"],
)
def test_whole_rows_in_one_cell_are_not_decimals(read, content):
    with pytest.raises(lr.DataError, match=r"Line 2 .*whole row.*header=1"):
        read(content)
    assert read(content, header=1)["x,y"][0] == 21.8


def test_two_rows_of_names_with_merged_cells(read):
    rows = [["country", "GDP", None], [None, 2020, 2021], ["a", 2.5, 3.5]]
    content = workbook(lambda book: book["data"].merge_cells("A1:A2"), data=rows)
    with pytest.raises(lr.DataError, match=r"Line 2 .*header=2"):
        read(content)
    assert read(content, header=2) == {"country": ["a"], "2020": [2.5], "2021": [3.5]}


def test_quoted_cells_span_lines_and_line_numbers_follow(read):
    text = 'x,note\n1,"a, ""b""\nc"\n2,d\n'
    assert read(text)["note"] == ['a, "b"\nc', "d"]
    with pytest.raises(lr.DataError, match="Line 5 "):
        read(text + "3,e,f\n")


@pytest.mark.parametrize("rows_below", [2, 40_000])
def test_an_open_quote_does_not_swallow_rows(read, rows_below):
    with pytest.raises(lr.DataError, match=r"Line 3 .*quotation mark"):
        read('x,note\n1,a\n2,"b\n' + "3,c\n" * rows_below)


def test_a_workbook_keeps_its_numbers_dates_and_codes(read):
    day = datetime(2024, 2, 1)
    rows = [
        ["Survey"],
        [],
        [None, "id", "x", "typed", "day", "ok"],
        [None, "007", 1.234, "2,5", day, True],
        [None, "120", "#DIV/0!", 1.234, day.replace(hour=9), False],
    ]
    assert read(workbook(data=rows)) == {
        "id": ["007", "120"],
        "x": [1.234, None],
        "typed": [2.5, 1.234],
        "day": [day, day.replace(hour=9)],
        "ok": [True, False],
    }


def test_a_merged_label_belongs_to_each_of_its_rows(read):
    rows = [["group", "x"], ["a", 1], [None, 2], ["b", 3]]
    content = workbook(lambda book: book["data"].merge_cells("A2:A3"), data=rows)
    assert read(content)["group"] == ["a", "a", "b"]


def test_sheets(read):
    assert read(workbook(blank=[], data=ROWS)) == XY
    hide = lambda book: setattr(book["old"], "sheet_state", "hidden")  # noqa: E731
    assert read(workbook(hide, data=ROWS, old=[["z"], [1]])) == XY
    with pytest.warns(UserWarning, match="'data' is read"):
        assert read(workbook(about=[["Made in spring"]], data=ROWS)) == XY
    both = workbook(old=[["z", "w"], [1, 2]], data=ROWS)
    assert read(both, sheet="data") == XY
    with pytest.raises(lr.DataError, match=r"\['old', 'data'\].*sheet="):
        read(both)
    with pytest.raises(lr.DataError, match=r"no sheet 'new'.*'old', 'data'"):
        read(both, sheet="new")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \n,,\n", "empty"),
        (workbook(data=[]), "empty"),
        (b"x,y\n", "no rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "neither plain text nor a workbook"),
        (workbook(data=ROWS)[:900], "cannot be opened as a workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "cannot be opened as a workbook"),
    ],
    ids=["nothing", "blanks", "blank sheet", "names only", "picture", "cut short", "bad xls"],
)
def test_files_without_a_table(read, content, cause):
    with pytest.raises(lr.DataError, match=f"^my file.csv: .*{cause}"):
        read(content)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(lr.DataError, match="no such file"):
        lr.read_table(tmp_path / "absent.csv")
    with pytest.raises(lr.DataError, match="folder"):
        lr.read_table(tmp_path)


def test_limits(read, monkeypatch):
    far = workbook(lambda book: book["data"].cell(1_000_000, 16_000, "stray"), data=ROWS)
    with pytest.raises(lr.DataError, match="limit"):
        read(far)
    monkeypatch.setattr(cells, "MAX_CELLS", 5)
    for content in ("x,y\n1,2\n3,4\n", workbook(data=ROWS)):
        with pytest.raises(lr.DataError, match="limit is 5 cells"):
            read(content)
    packed = workbook(data=ROWS)
    monkeypatch.setattr(cells, "MAX_BYTES", len(packed))
    for content in (packed, "x" * (len(packed) + 1)):
        with pytest.raises(lr.DataError, match="MB of data and the limit"):
            read(content)
