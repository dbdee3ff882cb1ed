import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

import linreg_helpers as lr
from linreg_helpers.checking import records
from linreg_helpers.checking.records import Status
from linreg_helpers.cli import linreg
from linreg_helpers.course.lesson import all_lessons
from linreg_helpers.topics.least_squares_line import exercises

QUESTION = exercises.what_r_says


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / records.PROGRESS).mkdir(parents=True)
    (tmp_path / "notes").mkdir()
    monkeypatch.chdir(tmp_path / "notes")
    return tmp_path


def test_a_check_is_recorded_and_success_is_never_undone(folder):
    seen = []
    for answer in (..., "?", QUESTION.right_letter, "?"):
        QUESTION.check(answer)
        seen.append(records.status(folder, QUESTION.name))
    QUESTION.solution()
    QUESTION.check(QUESTION.right_letter)
    seen.append(records.status(folder, QUESTION.name))
    assert seen == [Status.NOT_STARTED, Status.TRIED, *[Status.SOLVED] * 3]


def test_the_report_tells_what_was_solved_after_the_solution_and_what_is_next(folder):
    for name in all_lessons()[0].exercise_names:
        records.note_outcome(name, records.Outcome.RIGHT)
    QUESTION.solution()
    QUESTION.check(QUESTION.right_letter)
    report = CliRunner().invoke(linreg, ["progress", str(folder)]).output
    assert "1 of 9 solved  (after viewing the solution: 2.3)" in report
    assert "Next: exercise 2.1 in 02" in report
    assert "| 1 of 9 | 2.3 |" in lr.progress()._repr_markdown_()


def test_format_1_still_opens(folder):
    fact = folder / records.PROGRESS / "fit_line.solved.json"
    fact.write_text('{"format": 1, "after_solution": true}')
    assert records.status(folder, "fit_line") is Status.SOLVED_AFTER_SOLUTION


@pytest.mark.parametrize("damage", [b"", b"\xff\x00{", b"[1]", b'{"form'])
def test_a_damaged_file_costs_one_fact_and_mends_itself(folder, damage):
    fact = folder / records.PROGRESS / f"{QUESTION.name}.solved.json"
    fact.write_bytes(damage)
    assert records.status(folder, QUESTION.name) is Status.NOT_STARTED
    QUESTION.check(QUESTION.right_letter)
    assert json.loads(fact.read_text())["format"] == 1


def test_a_file_that_cannot_be_written_does_not_stop_the_check(folder, capsys):
    (folder / records.PROGRESS / f"{QUESTION.name}.solved.json").mkdir()
    QUESTION.check(QUESTION.right_letter)
    shown = capsys.readouterr().out
    assert "Right." in shown
    assert "Progress was not saved" in shown


def test_two_notebooks_at_once_lose_nothing(folder):
    code = (
        "import sys; from linreg_helpers.checking.records import *\n"
        "for i in range(200): note_outcome(f'shared{i}', Outcome(sys.argv[1]))"
    )
    both = [subprocess.Popen([sys.executable, "-c", code, said]) for said in ("right", "wrong")]
    assert [process.wait() for process in both] == [0, 0]
    assert {records.status(folder, f"shared{i}") for i in range(200)} == {Status.SOLVED}


def test_outside_a_learners_folder_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    QUESTION.check(QUESTION.right_letter)
    assert list(tmp_path.iterdir()) == []
    result = CliRunner().invoke(linreg, ["progress", str(tmp_path)])
    assert result.exit_code == 1
    assert "linreg start" in result.output
