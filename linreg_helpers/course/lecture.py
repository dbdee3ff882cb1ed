"""A lesson's lecture as a notebook, which the lecturer may edit. docs/lecturer.md has the rules."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from linreg_helpers.checking import Prediction
from linreg_helpers.course.lesson import Lesson, tags
from linreg_helpers.course.notebooks import assemble, offer_beside, save
from linreg_helpers.errors import CourseError

_SECTION = re.compile(r"^#{2,3} (?:\d+\. )?(.+)", re.MULTILINE)
_NOTES = re.compile(r"\*\*Notes(?:,? *(\d+(?:\.\d+)?) *min\w*)?[.:]?\*\*[.:]?\s*", re.IGNORECASE)
_POLL_STEP = re.compile(r"([\w.]+)\.(ask|reveal)\(\)")


def lecture_notebook(lesson: Lesson) -> NotebookNode:
    if not lesson.number:
        raise CourseError(f"{lesson.title} has no lecture. Give a lesson's number.")
    title = new_markdown_cell(f"# {lesson.title}\n\nLinear regression", metadata=_as("slide"))
    return assemble(
        [new_code_cell(lesson.setup_code, metadata=_as("skip")), title, *_cells(lesson)]
    )


def deliver(lesson: Lesson, folder: Path) -> tuple[Path, str]:
    """The lecturer's own notebook, and a sentence if they edited it and ours has changed since."""
    notebook = lecture_notebook(lesson)
    notebook.metadata.linreg.as_delivered = _fingerprint(notebook)
    folder.mkdir(parents=True, exist_ok=True)
    theirs = folder / f"{lesson.stem}.lecture.ipynb"
    if not theirs.exists():
        save(notebook, theirs)
    held = read_lecture(theirs)
    stamp = held.metadata.get("linreg", {})
    if stamp.get("edition") == notebook.metadata.linreg.edition:
        return theirs, ""
    if stamp.pop("as_delivered", None) == _fingerprint(held):
        save(notebook, theirs)
        return theirs, ""
    beside = offer_beside(notebook, theirs)
    return theirs, (
        f"The course's lecture has changed since you got {theirs.name}. Yours is untouched, and is "
        f"the one shown. The new one is beside it: {beside.name}."
    )


def read_lecture(path: Path) -> NotebookNode:
    try:
        return nbformat.reads(path.read_text(encoding="utf-8-sig"), 4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise CourseError(
            f"{path} is not a notebook that can be read. Mend it, or move it away to get a new one."
        ) from error


def read_notes(cell: NotebookNode) -> tuple[float, str] | None:
    """The minutes and text of a cell of speaker notes."""
    if cell.cell_type != "markdown":
        return None
    if found := _NOTES.match(cell.source):
        return float(found[1] or 0), cell.source[found.end() :]
    return (0, cell.source) if _slide_type(cell) == "notes" else None


def is_skipped(cell: NotebookNode) -> bool:
    return _slide_type(cell) == "skip"


def heading_and_code(source: str) -> tuple[str, str]:
    """A comment on the first line of a code cell is the slide's heading."""
    first, _, rest = source.partition("\n")
    return (first.lstrip("# "), rest) if first.startswith("#") else ("", source)


def poll_step(code: str, names: dict[str, Any]) -> tuple[str, Prediction] | None:
    """For code such as `predictions.name.ask()`, "ask" or "reveal" and the prediction."""
    found = _POLL_STEP.fullmatch(code.strip())
    return (found[2], eval(found[1], names)) if found else None


def _fingerprint(notebook: NotebookNode) -> str:
    """Unlike an edition, this notices any edit, such as a slide set to be skipped."""
    return hashlib.sha256(json.dumps(notebook, sort_keys=True).encode()).hexdigest()[:16]


def _cells(lesson: Lesson) -> Iterator[NotebookNode]:
    section = lesson.question
    for cell in lesson.cells:
        kinds = {*tags(cell)}
        if "notes" in kinds:
            notes = f"**Notes, {cell.metadata['minutes']} min.** {cell.source}"
            yield new_markdown_cell(notes, metadata=_as("notes"))
        elif "slide" in kinds:
            yield new_markdown_cell(cell.source, metadata=_as("slide"))
        elif kinds & {"figure", "explorer"}:
            code = f"# {section}\n{cell.source}"
            yield new_code_cell(code, metadata=_as("slide") | {"tags": tags(cell)})
        elif kinds & {"predict", "reveal"}:
            yield new_code_cell(cell.source, metadata=_as("slide") | {"tags": tags(cell)})
        elif cell.cell_type == "markdown":
            section = [section, *_SECTION.findall(cell.source)][-1]


def _as(slide_type: str) -> dict[str, Any]:
    return {"slideshow": {"slide_type": slide_type}}


def _slide_type(cell: NotebookNode) -> str:
    return str(cell.metadata.get("slideshow", {}).get("slide_type"))
