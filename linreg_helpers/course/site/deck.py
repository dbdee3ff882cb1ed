"""A lecture notebook as a deck of slides. The site and the live lecture show the same deck."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup
from nbconvert.filters.markdown_mistune import InvalidNotebook
from nbformat import NotebookNode

from linreg_helpers.course.lecture import heading_and_code, is_skipped, read_notes
from linreg_helpers.course.lesson import Lesson
from linreg_helpers.course.site.markup import markdown
from linreg_helpers.course.site.rendering import render


@dataclass
class Slide:
    heading: str
    body: Markup
    notes: list[str] = field(default_factory=list)
    minutes: float = 0


def deck(
    lesson: Lesson,
    notebook: NotebookNode,
    show: Callable[[str], Markup],
    folder: Path | None = None,
) -> str:
    """Each cell is a slide, unless it is skipped or holds notes. `show` gives what code shows.

    A live lecture has a `folder`, which may hold the lecturer's own pictures.
    """
    slides: list[Slide] = []
    for cell in notebook.cells:
        if notes := read_notes(cell):
            if slides:
                slides[-1].minutes += notes[0]
                slides[-1].notes.append(notes[1])
            continue
        if cell.cell_type == "code":
            heading, code = heading_and_code(cell.source)
            slide = Slide(heading, show(code))
        else:
            slide = Slide("", _prose(cell, folder))
        if cell.source.strip() and not is_skipped(cell):
            slides.append(slide)
    return render("deck", lesson=lesson, slides=slides, live=folder is not None)


def _prose(cell: NotebookNode, folder: Path | None) -> Markup:
    if folder is None:
        return markdown(cell.source)
    pasted = cell.get("attachments", {})
    try:
        return markdown(cell.source, embed_images=True, path=str(folder), attachments=pasted)
    except InvalidNotebook as error:
        return Markup("<p>Paste this slide's picture again: {}.</p>").format(error)
