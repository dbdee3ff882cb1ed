import nbformat
import pytest

from linreg_helpers.checking import records
from linreg_helpers.course import workspace
from linreg_helpers.course.lesson import all_pages
from linreg_helpers.errors import CourseError
from linreg_helpers.locations import LESSONS

LESSON = "02_least_squares_line.ipynb"


@pytest.fixture
def folder(tmp_path):
    place = tmp_path / "mes leçons"
    assert workspace.prepare(place) == []
    return place


def edit(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook)
    nbformat.write(notebook, path)
    return path.read_bytes()


def write_in(notebook):
    notebook.cells[-1].source += "\nmy own work"


def test_every_page_is_copied_without_outputs_and_linked(folder):
    contents = (folder / "contents.ipynb").read_text(encoding="utf-8")
    for page in all_pages():
        cells = nbformat.read(folder / f"{page.stem}.ipynb", 4).cells
        assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
        assert f"({page.stem}.ipynb)" in contents


def test_work_is_kept_and_a_deleted_lesson_comes_back(folder):
    kept = {name: edit(folder / name, write_in) for name in (LESSON, "contents.ipynb")}
    (folder / "01_constant_model.ipynb").unlink()
    assert workspace.prepare(folder) == []
    assert {name: (folder / name).read_bytes() for name in kept} == kept
    assert (folder / "01_constant_model.ipynb").exists()


def test_a_changed_lesson_is_offered_beside_the_learners(folder):
    theirs = edit(folder / LESSON, lambda nb: nb.metadata.linreg.update(edition="00000000"))
    (news,) = workspace.prepare(folder)
    (offered,) = folder.glob("02_*.new-*.ipynb")
    assert "has changed" in news
    assert offered.name in (folder / "contents.ipynb").read_text(encoding="utf-8")
    also_theirs = edit(offered, write_in)
    workspace.prepare(folder)
    assert ((folder / LESSON).read_bytes(), offered.read_bytes()) == (theirs, also_theirs)
    offered.replace(folder / LESSON)
    assert workspace.prepare(folder) == []


def test_a_damaged_notebook_is_left_alone(folder):
    for name in (LESSON, "contents.ipynb"):
        (folder / name).write_bytes(b'{"cells": [')
    (news,) = workspace.prepare(folder)
    assert "damaged" in news
    assert (folder / LESSON).read_bytes() == (folder / "contents.ipynb").read_bytes()


def test_the_contents_page_shows_progress_at_each_start(folder, monkeypatch):
    monkeypatch.chdir(folder)
    records.note_outcome("fit_line", records.Outcome.RIGHT)
    workspace.prepare(workspace.default_folder())
    assert "| 1 of 9 |" in (folder / "contents.ipynb").read_text(encoding="utf-8")


def test_the_originals_are_not_a_place_to_work():
    with pytest.raises(CourseError, match="another folder"):
        workspace.prepare(LESSONS)
