"""`linreg assign`: handouts, own data and private exercises."""

import json
import re
import shlex
from pathlib import Path

import nbformat
import pytest

from linreg_helpers.errors import CourseError
from linreg_helpers.grading.assignment import read_assignment
from linreg_helpers.grading.roster import Roster, read_roster
from linreg_helpers.grading.submissions import Sender
from linreg_helpers.grading.tasks import choose_tasks

GUIDE = Path(__file__).parents[2] / "docs" / "instructor.md"


def code_of(path):
    cells = nbformat.read(path, 4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


@pytest.fixture
def personal(run, tmp_path):
    """Homework in `hw` with own data, for students a and b."""
    (tmp_path / "roster.csv").write_text("student\na\nb\n", encoding="utf-8")
    run("assign", "02", "--out", "hw", "--roster", "roster.csv")
    return tmp_path / "hw"


def test_choices_and_points():
    tasks = choose_tasks(["2", "fit_line=2.5", "2.3=0"])
    points = {task.name: task.points for task in tasks}
    assert (points["fit_line"], points["line_rss"], "what_r_says" in points) == (2.5, 1, False)


@pytest.mark.parametrize("choice", ["2.99", "99", "fitline", "02=x", "02=-1", "02=nan", "02=0"])
def test_a_bad_choice_is_refused(choice):
    with pytest.raises(CourseError):
        choose_tasks([choice])


def test_a_handout_holds_no_answer_and_offers_no_solution(personal, capsys):
    assignment = read_assignment(personal / "assignment.json")
    handout = personal / "handouts" / "a.ipynb"
    nbformat.validate(nbformat.read(handout, 4))
    code, text = "\n".join(code_of(handout)), handout.read_text("utf-8")
    assert not [task for task in assignment.tasks if task.solution in code]
    for private in (assignment.secret, *map(str, assignment.seeds()), "solution"):
        assert private not in text
    names = {}
    exec(code, names)
    questions = names["exercises"]
    capsys.readouterr()
    for _ in range(5):
        questions.fit_line.hint()
    questions.fit_line.check(lambda x, y: names["lr"].fit(x, y).coefficients)
    shown = capsys.readouterr().out
    assert "earns no marks" in shown
    assert "solution" not in shown
    for letter in "abcd":
        questions.what_r_says.check(letter)
    assert len(set(capsys.readouterr().out.splitlines())) == 1


def test_each_student_is_marked_on_their_own_data(personal, grade, notebook, tmp_path):
    solution = choose_tasks(["power_at_35_mpg"])[0].solution
    of_a = code_of(personal / "handouts" / "a.ipynb")
    notebook([*of_a, solution], tmp_path / "in" / "a.ipynb")
    notebook([*of_a, solution], tmp_path / "in" / "nickname.ipynb")
    notebook([*of_a, "cars = lr.load('mpg')", solution], tmp_path / "in" / "b.ipynb")
    rows = grade(assignment="hw/assignment.json")
    assert {name: row["score"] for name, row in rows.items()} == {
        "a": "1",
        "b": "0",
        "nickname": "1",
    }
    assert "another student's handout" in rows["b"]["notes"]
    assert "not found on the roster" in rows["nickname"]["notes"]
    assert "whole data set" in (tmp_path / "out" / "feedback" / "b.html").read_text("utf-8")


def test_the_secret_decides_the_data_and_a_latecomer_changes_nobodys(personal, run, tmp_path):
    before = read_assignment(personal / "assignment.json")
    (tmp_path / "roster.csv").write_text("student\nc\nb\na\n", encoding="utf-8")
    for out in ("hw", "other"):
        run("assign", "02", "--out", out, "--roster", "roster.csv")
    after, other = (read_assignment(tmp_path / out / "assignment.json") for out in ("hw", "other"))
    assert (after.secret, after.students[:2]) == (before.secret, before.students)
    assert len({str(student.rows) for student in after.students + other.students}) == 6


def test_homework_that_is_out_is_never_changed(personal, run):
    before = (personal / "assignment.json").read_bytes()
    assert "other exercises" in run("assign", "fit_line", "--out", "hw", fails=True)
    assert "would change" in run("assign", "02=2", "--out", "hw", fails=True)
    assert (personal / "assignment.json").read_bytes() == before


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}', '{"format": 2}'])
def test_a_damaged_or_newer_assignment_file_is_refused(tmp_path, text):
    (tmp_path / "hw.json").write_text(text, encoding="utf-8")
    with pytest.raises(CourseError, match=r"hw\.json"):
        read_assignment(tmp_path / "hw.json")


@pytest.mark.parametrize(
    ("text", "sender", "label"),
    [
        (
            "Student,ID,SIS User ID,Section\n  Points Possible,,,\n"
            '"A, Student",11,12,1\n"B, Student",12,11,1\n',
            Sender("renamed_12", "renamed", "canvas", "12"),
            "B, Student",
        ),
        (
            "First name;Last name;ID number;Email address\n"
            "Student;A;7;a@example.org\nÉlève;B;8;b@example.org\n",
            Sender("Eleve B_7", "Eleve B", "moodle", "7"),
            "b@example.org",
        ),
        ("Name,Email\nSame,a@example.org\nSame,b@example.org\n", Sender("B", "B"), "b@example.org"),
        ("name\nStudent A\nStudent B\n", Sender("bstudent_7", "bstudent", "canvas"), "Student B"),
        ('name\n"A, Student"\n"B, Student"\n', Sender("Student B_7", "Student B"), "B, Student"),
        ("id,name\n1,A B\n2,B A\n", Sender("B A_7", "B A", "moodle", "7"), "2"),
    ],
)
def test_a_sender_is_found_on_the_roster(tmp_path, text, sender, label):
    (tmp_path / "roster.csv").write_text(text, encoding="utf-8")
    roster = Roster(read_roster(tmp_path / "roster.csv"))
    assert len(roster.students) == 2
    assert roster.find(sender.label, sender.aliases).label == label
    assert roster.find("Same", ["same"]) is None


@pytest.mark.parametrize(("text", "told"), [("student\na\nA\n", "repeats"), ("a\nb\n", "headed")])
def test_a_roster_must_tell_students_apart(tmp_path, text, told):
    (tmp_path / "roster.csv").write_text(text, encoding="utf-8")
    with pytest.raises(CourseError, match=told):
        read_roster(tmp_path / "roster.csv")


def test_the_guides_private_exercise(run, grade, notebook, tmp_path):
    guide = GUIDE.read_text("utf-8")
    (source,) = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    (command,) = re.findall(r"^linreg (assign .*origin_slope\.py.*)$", guide, re.MULTILINE)
    (tmp_path / "origin_slope.py").write_text(source, encoding="utf-8")
    run(*shlex.split(command))
    (tmp_path / "origin_slope.py").unlink()
    (handout,) = tmp_path.glob("hw2/handouts/*.ipynb")
    assert "x @ y" not in handout.read_text("utf-8")
    cells = code_of(handout)
    exec("\n".join(cells), {})
    answers = {"a": "sum(x * y) / sum(x * x)", "b": "np.polyfit(x, y, 1)[0]"}
    for name, answer in answers.items():
        filled = cells[-1].replace("return ...", f"return {answer}")
        notebook([*cells[:-1], filled], tmp_path / "in" / f"{name}.ipynb")
    rows = grade(assignment="hw2/assignment.json")
    assert [row["origin_slope"] for row in rows.values()] == ["3", "0"]
    assert "has an intercept" in (tmp_path / "out" / "feedback" / "b.html").read_text("utf-8")
    assert json.loads((tmp_path / "hw2" / "assignment.json").read_bytes())["format"] == 1


@pytest.mark.parametrize(("source", "told"), [("x = 1", "must define"), ("\n1 / 0", "line 2")])
def test_a_faulty_private_exercise_is_explained(run, tmp_path, source, told):
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    assert told in run("assign", "mine.py", "--out", "hw", fails=True)


def test_personal_handouts_are_not_marked_on_the_whole_data_unawares(
    run, personal, notebook, tmp_path, read_csv
):
    command = ["grade", "hw/handouts", "--lesson", "02", "--out", "out"]
    assert "--assignment" in run(*command, fails=True)
    assert not (tmp_path / "out" / "grades.csv").exists()
    notebook(["x = 1"], tmp_path / "hw" / "handouts" / "b.ipynb")
    run(*command)
    stray, plain = read_csv(tmp_path / "out" / "grades.csv")
    assert "its own data" in stray["notes"]
    assert "its own data" not in plain["notes"]


@pytest.mark.parametrize("text", ["name\nA, Student\nB, Student\n", "id,email\na,a@b.org\nb\n"])
def test_a_ragged_roster_gets_a_remedy_that_needs_no_python(tmp_path, text):
    (tmp_path / "roster.csv").write_text(text, encoding="utf-8")
    with pytest.raises(CourseError, match=r"^roster\.csv: Line \d[^=]*quotation marks[^=]*$"):
        read_roster(tmp_path / "roster.csv")
