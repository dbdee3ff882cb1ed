"""Titles, names, ragged rows, notes and totals."""

import pytest

import linreg_helpers as lr

pytestmark = pytest.mark.filterwarnings("error")
NAMES, ROWS = "g,x,y\n", "a,1,2\nb,3,5\nc,4,9\n"
TABLE = {"g": ["a", "b", "c"], "x": [1, 3, 4], "y": [2, 5, 9]}


@pytest.mark.parametrize(
    "above",
    [
        "\n\n",
        "My data\n",
        "My data,,\n,,\n",
        "# made by an instrument\n# version 2\n",
        "Results, spring term\n\n",
        "Exported,2024-05-01\nRows,3\n\n",
        ",Measurements,\n",
    ],
)
def test_what_stands_above_the_names_is_left_out(read, above):
    assert read(above + NAMES + ROWS) == TABLE


def test_a_title_as_wide_as_the_table(read):
    assert read("Results, spring\n\nx,y\n1,2\n3,4\n") == {"x": [1, 3], "y": [2, 4]}
    words = "Class list\n\nstudent\nstudent-a\nstudent-b\n"
    with pytest.raises(lr.DataError, match=r"Line 1 .*header=3"):
        read(words)
    assert read(words, header=3) == {"student": ["student-a", "student-b"]}


def test_a_blank_line_after_every_row(read):
    assert read("s,t\r\r\na,b\r\r\nc,d\r\r\n", as_text=True) == {"s": ["a", "c"], "t": ["b", "d"]}
    assert read((NAMES + ROWS).replace("\n", "\r\r\n")) == TABLE


def test_empty_rows_and_columns_are_left_out(read):
    assert read(",g,,x,y\n\n,a,,1,2\n  \n,b,,3,5\n,,,,\n,c,,4,9\n\n") == TABLE


@pytest.mark.parametrize(
    ("text", "line", "argument", "value"),
    [
        (NAMES + ",cm,kg\n" + ROWS, 2, "skip_lines", [2]),
        (NAMES + ",-,-\n" + ROWS, 2, "skip_lines", [2]),
        ("Results, spring term\n" + NAMES + ROWS, 2, "header", 2),
        ("who,size,size\n" + NAMES + ROWS, 2, "header", 2),
        (NAMES + "z,1,5,2\n" + ROWS, 2, "skip_lines", [2]),
        (NAMES + ROWS + "z,1\n", 5, "skip_lines", [5]),
        (NAMES + ROWS + NAMES, 5, "skip_lines", [5]),
        (NAMES + ROWS + "Total,8,16\n", 5, "last_line", 4),
        (NAMES + ROWS + "\nMean:,2.7,5.3\n", 6, "last_line", 4),
        (NAMES + ROWS + ",8,16\n", 5, "last_line", 4),
        (NAMES + ROWS + "Class average,2.7,5.3\n", 5, "last_line", 4),
        (NAMES + ROWS + "Keskiarvo,2.667,5.333\n", 5, "last_line", 4),
        (NAMES + ROWS + ",2.7,5.3\n", 5, "last_line", 4),
        (NAMES + ROWS + "\nn,3,3\nMean,2.7,5.3\n" + "Min,1,2\n" * 6, 6, "last_line", 4),
        (NAMES + ROWS + "\nslope,2.2,\nintercept,-0.6,\n", 6, "last_line", 4),
        (NAMES + ROWS + "\nh,u,v\nd,7,8\n", 6, "last_line", 4),
        (NAMES + "World,8,16\n" + ROWS, 2, "skip_lines", [2]),
    ],
)
def test_a_doubtful_row_is_named_with_an_argument_that_works(read, text, line, argument, value):
    with pytest.raises(lr.DataError, match=f"Line {line} ") as error:
        read(text)
    assert f"{argument}={value}" in str(error.value)
    assert read(text, **{argument: value}) == TABLE


def test_workings_beside_a_table_do_not_become_its_names(read):
    text = "x,y,,,\n1,2,,,\n3,5,,slope,intercept\n4,7,,1.5,0.8\n"
    with pytest.raises(lr.DataError, match=r"Line 1 .*header=1"):
        read(text)
    with pytest.warns(UserWarning, match="no name|stays text"):
        assert read(text, header=1)["x"] == [1, 3, 4]


def test_a_missing_name_is_not_blamed_on_a_title(read):
    with pytest.raises(lr.DataError, match="Mend line 1 if it lacks a name"):
        read("x\ty\na\t1\t2\nb\t3\t5\n")


@pytest.mark.parametrize(
    "text",
    [
        "a,b,y\n10,10,20.5\n10,30,42.6\n30,10,38.1\n30,30,61.3\n20,20,40.6\n",
        "a,y\n1,2\n5,4\n2,4\n4,2\n3,3\n",
    ],
    ids=["a centre point", "ratings"],
)
def test_an_observation_may_lie_at_the_means(read, text):
    assert len(read(text)["y"]) == 5


def test_names_repeated_far_down(read):
    with pytest.raises(lr.DataError, match=r"Line 92 .*repeats the column names"):
        read((NAMES + ROWS * 30) * 2)


def test_a_last_row_that_only_looks_like_a_total(read):
    assert read(NAMES + ROWS + "Total,8,16\n", last_line=5)["x"] == [1, 3, 4, 8]
    assert read("x\n1\n2\n3\n") == {"x": [1, 2, 3]}


@pytest.mark.parametrize("label", ["Subtotal", "sub-total", "a Total"])
def test_a_subtotal_far_above_the_end(read, label):
    text = f"{NAMES}{ROWS}{label},8,16\n{ROWS * 3}"
    with pytest.raises(lr.DataError, match=r"Line 5 .*subtotal.*skip_lines=\[5\]"):
        read(text)
    assert read(text, skip_lines=[5])["x"] == [1, 3, 4] * 4
    assert read(text.replace(label, "Colgate Total"))["x"][3] == 8


def test_no_names(read):
    with pytest.raises(lr.DataError, match=r"Line 1 .*header=None"):
        read(ROWS)
    assert read(ROWS, header=None) == {f"column_{j}": v for j, v in enumerate(TABLE.values(), 1)}
    with pytest.raises(lr.DataError, match=r"Line 1 .*header=None"):
        read("a,?\nb,3\nc,4\n")
    assert list(read(ROWS, header=1)) == ["a", "1", "2"]


def test_numbers_as_names(read):
    assert list(read("g,2020,2021\n" + ROWS)) == ["g", "2020", "2021"]
    assert list(read("g,1,y\n" + ROWS)) == ["g", "1", "y"]


def test_empty_and_repeated_names(read):
    assert read(",x\n0,5\n1,7\n") == {"column_1": [0, 1], "x": [5, 7]}
    with pytest.warns(UserWarning, match="Column 2 has values but no name"):
        assert list(read("g,,y\n" + ROWS)) == ["g", "column_2", "y"]
    with pytest.warns(UserWarning, match="Column 2 repeats the name 'x'"):
        assert list(read("x,x,x_2\n" + ROWS)) == ["x", "x_3", "x_2"]


def test_one_column(read):
    assert read("x\n1.5\n2\n") == {"x": [1.5, 2]}
    with pytest.warns(UserWarning, match="names are a guess"):
        assert read("full name\nstudent a\nstudent b\n") == {
            "full name": ["student a", "student b"]
        }
    for text, values in [("x\n1,5\n2,5\n", [1.5, 2.5]), ("x\na, b\nc, d\n", ["a, b", "c, d"])]:
        with pytest.raises(lr.DataError, match=r'sep="\\t" if the file is one column'):
            read(text)
        assert read(text, sep="\t", header=1) == {"x": values}


def test_one_column_with_a_comma_in_its_name_and_its_numbers(read):
    text = "mass, kg\n1,5\n2,25\n"
    with pytest.warns(UserWarning, match=r"Line 2 .*two numbers.*sep="):
        read(text)
    assert read(text, sep="\t") == {"mass, kg": [1.5, 2.25]}
    assert read(text, sep=",") == {"mass": [1, 2], "kg": [5, 25]}
    assert read("x, y\n1, 5\n2, 25\n") == {"x": [1, 2], "y": [5, 25]}


@pytest.mark.parametrize(
    ("text", "header", "first_column"),
    [
        ("Cars\nmake\nford\nfiat\n", 2, ["ford", "fiat"]),
        ("Cars, spring\nmake,origin\nford,usa\nfiat,europe\n", 2, ["ford", "fiat"]),
        ("ford,usa\nfiat,europe\n", None, ["ford", "fiat"]),
    ],
)
def test_names_over_words_alone_are_not_taken_in_silence(read, text, header, first_column):
    with pytest.warns(UserWarning, match="names are a guess.*header="):
        read(text)
    assert next(iter(read(text, header=header).values())) == first_column


def test_a_title_over_two_tabbed_columns_of_words(read):
    assert read("Class list\ns\tt\na\tb\n", as_text=True) == {"s": ["a"], "t": ["b"]}


def test_a_note_is_left_out_with_a_warning(read):
    with pytest.warns(UserWarning, match="Line 6 .*last_line=7"):
        assert read(NAMES + ROWS + "\nSource: a survey\nAll rights kept\n") == TABLE
    with pytest.warns(UserWarning, match="Line 4 "):
        assert read("x,y\n1,2\n3,4\nestimated\n") == {"x": [1, 3], "y": [2, 4]}


def test_a_last_row_with_a_label_alone_is_data(read):
    assert read(NAMES + ROWS + "d,,\n")["g"] == ["a", "b", "c", "d"]
