"""`linreg grade`, from the download to the upload."""

import csv
import zipfile

import pytest

WORKSHEET = (
    "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)\n"
    "Participant 7,Student A,Submitted,,100.00,Yes,-\n"
    "Participant 8,Student B,Submitted,55.00,100.00,Yes,-\n"
    "Participant 9,Student C,No submission,,100.00,Yes,-\n"
)
GERMAN = (
    "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert (Bewertung)\n"
    "Teilnehmer/in7;Student A;Abgegeben;;10,00;Ja;-\n"
    "Teilnehmer/in8;Student B;Abgegeben;;10,00;Ja;-\n"
)


@pytest.fixture
def hand_in(notebook, solved, tmp_path):
    """Write a notebook with its first so many exercises solved: 1, 3, 4 or 5 points."""
    return lambda name, count=4: notebook([*solved.values()][:count], tmp_path / "in" / name)


def edit(path, student, separator=",", **cells):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        row |= cells if row["student"] == student else {}
        row["student"] = row["student"].lstrip("0")
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, [*(rows[0] | cells)], delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)


def test_every_student_gets_a_row_whatever_the_batch(grade, hand_in, tmp_path):
    hand_in("a.ipynb"), hand_in("b.ipynb", 2)
    (tmp_path / "in" / "c.docx").write_bytes(b"PK")
    (tmp_path / "roster.csv").write_text("student\nA\nb\nd\n", encoding="utf-8")
    rows = grade("in", "--roster", "roster.csv", "--workers", 3)
    assert [*rows["a"]][:3] == ["student", "score", "max_score"]
    assert {name: row["score"] for name, row in rows.items()} == {
        "a": "5",
        "b": "3",
        "c": "0",
        "d": "0",
    }
    assert "not a Jupyter notebook" in rows["c"]["notes"]
    assert rows["d"]["notes"] == "No submission."
    assert grade("in/b.ipynb", "--workers", 1, out="alone") == {"b": rows["b"]}
    pages = [tmp_path / out / "feedback" / "b.html" for out in ("out", "alone")]
    assert pages[0].read_bytes() == pages[1].read_bytes()


def test_only_changed_notebooks_are_run_again(grade, hand_in):
    hand_in("a.ipynb"), hand_in("b.ipynb", 1)
    grade()
    hand_in("b.ipynb", 3)
    assert grade()["b"]["score"] == "4"
    assert "1 kept" in grade.output


def test_grading_latecomers_keeps_the_others(grade, hand_in):
    hand_in("a.ipynb")
    grade()
    hand_in("late/b.ipynb", 1)
    assert [row["score"] for row in grade("in/late").values()] == ["5", "1"]
    assert "kept as they were: a" in grade.output


@pytest.mark.parametrize("separator", [",", ";"])
def test_edits_outlive_reruns_and_reach_the_upload(grade, hand_in, tmp_path, read_csv, separator):
    hand_in("a_1_1_hw.ipynb", 1), hand_in("b_2_2_hw.ipynb", 1), hand_in("007.ipynb", 1)
    grade()
    edit(tmp_path / "out" / "grades.csv", "a_1", score="2,5", comment="oral exam")
    edit(tmp_path / "out" / "grades.csv", "b_2", separator, what_r_says="0.5")
    hand_in("a_1_1_hw.ipynb", 4), hand_in("b_2_2_hw.ipynb", 2), hand_in("007.ipynb", 4)
    for _ in range(2):
        rows = grade("in", "--canvas-column", "HW 1 (42)")
        assert [row["score"] for row in rows.values()] == ["5", "2,5", "3.5"]
        assert rows["a_1"]["comment"] == "oral exam"
        assert "score is 2,5, not 5" in grade.output
    upload = read_csv(tmp_path / "out" / "canvas.csv")
    assert [*upload[0]] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "HW 1 (42)"]
    assert [(row["ID"], row["HW 1 (42)"]) for row in upload] == [
        ("", "5"),
        ("1", "2.5"),
        ("2", "3.5"),
    ]
    assert "<b>3.5</b>" in (tmp_path / "out" / "feedback" / "b_2.html").read_text("utf-8")


def test_an_edit_that_the_grader_once_agreed_with_is_still_kept(grade, hand_in, tmp_path):
    hand_in("a.ipynb", 1)
    grade()
    edit(tmp_path / "out" / "grades.csv", "a", score="5")
    for count in (4, 2):
        hand_in("a.ipynb", count)
        assert grade()["a"]["score"] == "5"


@pytest.mark.parametrize("name", ["grades.csv", "canvas.csv"])
def test_a_file_that_is_not_ours_is_left_alone(run, hand_in, tmp_path, name):
    hand_in("a_1_1_hw.ipynb")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text("student,score\na,3\n", encoding="utf-8")
    assert name in run("grade", "in", "--lesson", "02", "--out", "out", fails=True)
    assert (tmp_path / "out" / name).read_text("utf-8") == "student,score\na,3\n"


def test_another_assignments_marks_are_left_alone(grade, run, hand_in):
    hand_in("a.ipynb")
    grade()
    assert "left alone" in run("grade", "in", "--lesson", "02", "--out", "out", fails=True)


def test_moodles_worksheet_is_filled_in(grade, hand_in, tmp_path, read_csv):
    hand_in("Student A_7_assignsubmission_file/hw.ipynb", 2)
    hand_in("Student B_8_assignsubmission_file/hw.ipynb")
    (tmp_path / "sheet.csv").write_text(WORKSHEET, encoding="utf-8-sig")
    assert grade("in", "--worksheet", "sheet.csv")["Student C_9"]["notes"] == "No submission."
    expected = WORKSHEET.replace("A,Submitted,,", "A,Submitted,60.00,")
    assert (tmp_path / "out" / "moodle.csv").read_text("utf-8") == expected
    assert "keeps the 55.00" in grade.output
    (tmp_path / "sheet.csv").write_text(GERMAN, encoding="utf-8")
    grade("in", "--worksheet", "sheet.csv")
    assert [row["Bewertung"] for row in read_csv(tmp_path / "out/moodle.csv")] == ["6,00", "10,00"]


@pytest.mark.parametrize(
    ("text", "told"),
    [("name,mark\na,1\n", "not a Moodle"), (WORKSHEET.replace("100.00", "Pass"), "Point")],
)
def test_a_wrong_worksheet_is_refused_before_grading(run, hand_in, tmp_path, text, told):
    hand_in("a.ipynb")
    (tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
    command = "grade in --lesson 02 --out out --worksheet sheet.csv"
    assert told in run(*command.split(), fails=True)
    assert not (tmp_path / "out").exists()


def test_names_and_errors_stay_text_and_inside_the_folder(grade, notebook, tmp_path):
    text = notebook(["raise ValueError('<script>alert(1)</script>')"])
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        for name in ("=1+1", "<img src=x>", "../escaped", f"{tmp_path}/rooted"):
            archive.writestr(f"{name}.ipynb", text)
    for _ in range(2):
        assert {*grade("in.zip")} == {"'=1+1", "<img src=x>", "escaped", "rooted"}
        assert "edit" not in grade.output
    assert {path.name for path in tmp_path.iterdir()} == {"assignment.json", "in.zip", "out"}
    pages = [path.read_text("utf-8") for path in (tmp_path / "out").rglob("*.html")]
    assert len(pages) == 5
    assert not [page for page in pages if "<script" in page or "<img" in page]
    assert sum("&lt;script&gt;" in page for page in pages) == 4


def test_the_report_counts_mistakes(grade, notebook, tmp_path):
    for name, answer in zip("abc", (1, 2, 1000), strict=True):
        notebook([f"power_at_35_mpg = {answer}"], tmp_path / "in" / f"{name}.ipynb")
    grade()
    report = (tmp_path / "out" / "report.html").read_text("utf-8")
    order = ["too low", 'aria-label="2 wrong. "', "too high", 'aria-label="1 wrong. "']
    assert sorted(order, key=report.index) == order


def test_unlikely_scores_are_pointed_out(grade, hand_in, tmp_path):
    hand_in("a.ipynb", 0)
    grade()
    assert "Nobody has any points" in grade.output
    hand_in("B.ipynb")
    edit(tmp_path / "out" / "grades.csv", "a", score="45")
    assert [(name, row["score"]) for name, row in grade().items()] == [("a", "45"), ("B", "5")]
    assert "a: 45 is not between 0 and 5" in grade.output
    assert "Nobody" not in grade.output
    assert "score of B" not in grade.output
