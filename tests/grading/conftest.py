"""One sandbox for all the tests, since starting it costs more than grading a class of ten."""

import csv
import json
import sys
from contextlib import nullcontext

import pytest
from click.testing import CliRunner

from linreg_helpers.cli import linreg
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.limits import Limits
from linreg_helpers.grading.marking import Marker
from linreg_helpers.grading.sandbox import launcher
from linreg_helpers.grading.tasks import choose_tasks

CHOICES = ["to_standard_units", "line_rss=2", "what_r_says", "power_at_35_mpg"]


@pytest.fixture(scope="session")
def sandbox():
    if sys.platform != "linux":
        pytest.skip("Containment needs Linux.")
    with launcher.Sandbox() as shared:
        yield shared


@pytest.fixture(scope="session")
def homework():
    """Two functions, a choice and a number, for 5 points."""
    return Assignment("Homework", choose_tasks(CHOICES), secret="kept-by-the-instructor")


@pytest.fixture
def solved(homework):
    """The solved cells, by exercise."""
    return {task.name: task.solution for task in homework.tasks}


@pytest.fixture
def mark(sandbox, homework):
    def marks_for(cells, assignment=homework, seconds=10):
        marker = Marker(assignment, sandbox, Limits(seconds, megabytes=300))
        return marker.judge(marker.observe(list(cells)))

    return marks_for


@pytest.fixture
def notebook():
    """Write code cells as a notebook, and give its text."""

    def write(cells, path=None):
        code = [{"cell_type": "code", "source": cell} for cell in cells]
        text = json.dumps({"cells": code, "nbformat": 4})
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return text

    return write


@pytest.fixture
def run(sandbox, tmp_path, monkeypatch):
    """Run `linreg` in `tmp_path`, on the shared sandbox, and give what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launcher, "Sandbox", lambda **_: nullcontext(sandbox))

    def invoke(*arguments, fails=False):
        result = CliRunner().invoke(linreg, [*map(str, arguments)], catch_exceptions=False)
        assert bool(result.exit_code) == fails, result.output
        return result.output

    return invoke


@pytest.fixture
def read_csv():
    def rows(path):
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return rows


@pytest.fixture
def grade(run, homework, tmp_path, read_csv):
    """Grade the homework into `out`, and give the rows of grades.csv by student."""
    (tmp_path / "assignment.json").write_text(homework.to_json(), encoding="utf-8")

    def rows(download="in", *options, assignment="assignment.json", out="out"):
        rows.output = run("grade", download, "--assignment", assignment, "--out", out, *options)
        return {row["student"]: row for row in read_csv(tmp_path / out / "grades.csv")}

    return rows
