"""nbval passes silently in several ways; these tests close them."""

import subprocess
import sys

import nbformat
import pytest
from click.testing import CliRunner

from linreg_helpers.cli import linreg
from linreg_helpers.course import build
from linreg_helpers.course.lesson import all_pages, find_lesson
from linreg_helpers.locations import LESSONS, ROOT, SOLUTIONS

STORED = [*sorted(LESSONS.glob("*.ipynb")), *sorted(SOLUTIONS.glob("*.ipynb"))]
LESSON = "02_least_squares_line.ipynb"


def test_every_notebook_is_built_from_its_current_source():
    assert len(STORED) == 2 * len(all_pages())
    result = CliRunner().invoke(linreg, ["build", "--check"])
    assert result.exit_code == 0, result.output


def test_a_notebook_edited_by_hand_is_stale(tmp_path, monkeypatch):
    notebook = nbformat.read(LESSONS / LESSON, 4)
    notebook.cells[0].source += "!"
    nbformat.write(notebook, tmp_path / LESSON)
    monkeypatch.setattr(build, "LESSONS", tmp_path)
    assert build.stale([find_lesson(2)]) == [tmp_path / LESSON]


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_cell_was_run_cleanly_and_is_compared(path):
    expected = "Right." if path.parent == SOLUTIONS else "Not attempted."
    for cell in nbformat.read(path, 4).cells:
        assert "nbval" not in (cell.source + str(cell.metadata)).lower()
        if cell.cell_type == "code":
            assert cell.execution_count
            assert not any(
                o.output_type == "error" or o.get("name") == "stderr" for o in cell.outputs
            )
            if "exercise" in cell.metadata:
                assert expected in cell.outputs[-1].data["text/plain"]


def test_nbval_fails_when_a_printed_number_or_a_caption_changes(tmp_path):
    stored = (LESSONS / LESSON).read_text(encoding="utf-8")
    changed = stored.replace("r = -0.7784", "r = -0.7785").replace("has RSS 609", "has RSS 610")
    (tmp_path / LESSON).write_text(changed, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-c", "pyproject.toml", tmp_path / LESSON]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, check=False)
    assert b"2 failed" in run.stdout
