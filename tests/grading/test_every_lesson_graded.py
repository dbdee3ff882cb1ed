"""What must hold when any lesson is set as homework."""

import shutil

import pytest

from linreg_helpers.checking import NumberExercise
from linreg_helpers.course.lesson import all_pages
from linreg_helpers.grading.assignment import Assignment, whole_lesson
from linreg_helpers.grading.handouts import handout
from linreg_helpers.grading.own_data import Sampler, on_own_rows
from linreg_helpers.grading.roster import Student
from linreg_helpers.locations import LESSONS, SOLUTIONS

pytestmark = pytest.mark.parametrize("stem", [p.stem for p in all_pages() if p.exercise_names])


def test_the_solution_gets_full_marks_and_the_untouched_lesson_none(run, read_csv, tmp_path, stem):
    (tmp_path / "in").mkdir()
    for name, folder in [("solved", SOLUTIONS), ("untouched", LESSONS)]:
        shutil.copy(folder / f"{stem}.ipynb", tmp_path / "in" / f"{name}.ipynb")
    run("grade", "in", "--lesson", stem, "--out", "out")
    solved, untouched = read_csv(tmp_path / "out" / "grades.csv")
    assert (solved["score"], untouched["score"]) == (solved["max_score"], "0")
    for page in (tmp_path / "out" / "feedback").iterdir():
        assert "<pre>" not in page.read_text("utf-8")


def test_each_number_can_be_worked_out_on_a_students_own_rows(stem):
    tasks = [task for task in whole_lesson(stem).tasks if isinstance(task.exercise, NumberExercise)]
    sampler = Sampler([task.exercise for task in tasks])
    for seed in range(3):
        student = Student("student-a", rows=sampler.rows(seed))
        for task in tasks:
            names = {}
            exec(handout(Assignment("", [task]), student).cells[1].source, names)
            exec(task.solution, names)
            verdict = on_own_rows(task.exercise, student.rows).assess(names[task.name])
            assert verdict.outcome == "right", task.name
