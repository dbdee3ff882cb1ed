"""The lecture notebook, the lecturer's copy of it, and what their own cells become."""

import socket

import nbformat
import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from linreg_helpers.cli import linreg
from linreg_helpers.course.lecture import deliver, lecture_notebook, read_notes
from linreg_helpers.course.lecture_show import Show
from linreg_helpers.course.lesson import Lesson, all_lessons, find_lesson

LESSON = find_lesson("02")


def show_of(tmp_path, *cells):
    path = tmp_path / "mine.ipynb"
    nbformat.write(new_notebook(cells=list(cells)), path)
    show = Show(LESSON, path)
    return show, BeautifulSoup(show.html, "html.parser").select(".slide")


@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.stem)
def test_a_lecture_has_the_slides_and_timed_notes_of_its_source(lesson):
    notebook = lecture_notebook(lesson)
    nbformat.validate(notebook)
    notes = [(cell.metadata["minutes"], cell.source) for cell in lesson.tagged("notes")]
    kinds = [cell.metadata.slideshow.slide_type for cell in notebook.cells]
    assert kinds == ["skip", "slide", *["slide", "notes"] * len(notes)]
    assert [read_notes(cell) for cell in notebook.cells[3::2]] == notes


def test_an_edited_lecture_is_kept_and_a_new_edition_goes_beside_it(tmp_path):
    path, _ = deliver(LESSON, tmp_path)
    notebook = nbformat.read(path, 4)
    notebook.cells[1].source = "# My own title"
    nbformat.write(notebook, path)
    edited = path.read_bytes()
    assert deliver(LESSON, tmp_path) == (path, "")
    assert path.read_bytes() == edited

    notebook.metadata.linreg.edition = "older"
    nbformat.write(notebook, path)
    edited = path.read_bytes()
    shown, news = deliver(LESSON, tmp_path)
    (beside,) = set(tmp_path.iterdir()) - {path}
    assert shown == path
    assert path.read_bytes() == edited
    assert beside.name in news


@pytest.mark.parametrize("skipped", [False, True])
def test_only_an_unedited_copy_follows_the_course(tmp_path, skipped):
    path, _ = deliver(LESSON, tmp_path)
    if skipped:
        notebook = nbformat.read(path, 4)
        notebook.cells[1].metadata.slideshow.slide_type = "skip"
        nbformat.write(notebook, path)
    newer = tmp_path / LESSON.source.name
    newer.write_text(LESSON.source.read_text("utf-8").replace("## Recap", "## Encore"), "utf-8")
    deliver(Lesson(newer), tmp_path)
    assert ("Encore" in path.read_text("utf-8")) != skipped


def test_a_lecturers_pictures_are_embedded(tmp_path):
    (tmp_path / "crest.png").write_bytes(b"abc")
    pasted = {"photo.png": {"image/png": "ZGVm"}}
    _, (both, lost) = show_of(
        tmp_path,
        new_markdown_cell("![a](crest.png) ![b](attachment:photo.png)", attachments=pasted),
        new_markdown_cell("![c](attachment:gone.png)"),
    )
    assert [img["src"][-11:] for img in both.select("img")] == ["base64,YWJj", "base64,ZGVm"]
    assert "gone.png" in lost.text


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"{}", b"\xff\xfe", b'{"nbformat": 4}'])
def test_a_damaged_lecture_is_named_and_left_alone(tmp_path, content):
    path, _ = deliver(LESSON, tmp_path)
    path.write_bytes(content)
    result = CliRunner().invoke(linreg, ["lecture", "02", str(tmp_path), "--no-browser"])
    assert "move it away" in result.output
    assert path.read_bytes() == content


@pytest.mark.parametrize(("name", "why"), [("99", "Choose from"), ("refresher", "has no lecture")])
def test_only_a_lesson_can_be_presented(tmp_path, name, why):
    result = CliRunner().invoke(linreg, ["lecture", name, str(tmp_path / "new")])
    assert why in result.output
    assert not (tmp_path / "new").exists()


def test_a_port_in_use_is_a_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(linreg, ["lecture", "02", str(tmp_path), "--port", port])
    assert f"Cannot use port {port}" in result.output


def test_a_lecturers_own_cells_become_slides(tmp_path):
    skip = {"slideshow": {"slide_type": "skip"}}
    show, slides = show_of(
        tmp_path,
        new_code_cell("import pandas as pd\nx = 21", metadata=skip),
        new_code_cell("# Twice\nprint('<b>', 2 * x)"),
        new_markdown_cell("**notes, 1.5 minutes:** Ask first."),
        new_code_cell("1 / 0"),
        new_code_cell("pd.DataFrame({'a': [x]})"),
        new_code_cell(""),
    )
    printed, failed, table = slides
    assert (printed.h2.text, printed["data-minutes"]) == ("Twice", "1.5")
    assert printed.select_one(".output").text == "<b> 42\n"
    assert "ZeroDivisionError" in failed.text
    assert show.faults == ["The cell `1 / 0` failed. ZeroDivisionError: division by zero"]
    assert table.td.text == "21"


def test_a_new_sample_is_drawn_live(tmp_path):
    show, (slide,) = show_of(
        tmp_path,
        new_code_cell(
            "from linreg_helpers.topics.least_squares_line import explorers\n"
            "explorers.shape_the_cloud()"
        ),
    )
    stops = [int(dial["value"]) for dial in slide.select(".dial")]
    assert show.frame(0, stops, 0)["picture"] == slide.img["src"]
    assert show.frame(0, stops, 1)["picture"] != slide.img["src"]
