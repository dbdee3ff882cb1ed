"""One lesson's part of the site: its page, its deck, its frames and its notebooks."""

from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup
from bs4.filter import SoupStrainer
from markupsafe import Markup
from nbconvert import TemplateExporter
from nbformat import NotebookNode

from linreg_helpers.checking import ChoiceExercise
from linreg_helpers.course.lecture import lecture_notebook, poll_step
from linreg_helpers.course.lesson import Lesson, tags
from linreg_helpers.course.notebooks import answer_code, edition, lesson_notebook
from linreg_helpers.course.practice import practice
from linreg_helpers.course.site.deck import deck
from linreg_helpers.course.site.panels import draw_panel
from linreg_helpers.course.site.rendering import FILTERS, TEMPLATES, part, render
from linreg_helpers.errors import CourseError
from linreg_helpers.locations import LESSONS

PRACTICE_SEEDS = (1, 2, 3)
_BEST_FIRST = ["text/html", "text/markdown", "image/png", "text/latex", "text/plain"]


def write_lesson(lesson: Lesson, before: Lesson | None, after: Lesson | None, site: Path) -> None:
    notebook = stored_notebook(lesson)
    shown = _figures(notebook)
    for number, (code, explorer) in enumerate(lesson.evaluate("explorer").items(), 1):
        shown[code] = part("explorer", draw_panel(explorer, site, f"frames/{lesson.stem}/{number}"))

    def on_slide(code: str) -> Markup:
        if step := poll_step(code, lesson.namespace):
            return part(f"hall_{step[0]}", step[1])
        return shown.get(code, Markup())

    body = _body(lesson, notebook, shown)
    written = {
        f"{lesson.stem}.html": render(
            "page",
            lesson=lesson,
            before=before,
            after=after,
            body=body,
            sections=BeautifulSoup(body, "html.parser", parse_only=SoupStrainer("h2")).find_all(
                "h2"
            ),
            problems=[practice(lesson.number, seed) for seed in PRACTICE_SEEDS if lesson.number],
        ),
        # Not run, so that no output gives a prediction away.
        f"notebooks/{lesson.stem}.ipynb": nbformat.writes(lesson_notebook(lesson, solved=False)),
    }
    if lesson.number:
        slides = deck(lesson, lecture_notebook(lesson), on_slide)
        written[f"{lesson.stem}.slides.html"] = slides
    (site / "notebooks").mkdir(exist_ok=True)
    for name, text in written.items():
        (site / name).write_text(text, encoding="utf-8", newline="")


def stored_notebook(lesson: Lesson) -> NotebookNode:
    """The executed lesson, without the practice and links that the page makes for itself."""
    path = LESSONS / f"{lesson.stem}.ipynb"
    if path.exists():
        notebook = nbformat.read(path, 4)
        notebook.cells = _teaching(notebook)
        if edition(notebook.cells) == edition(_teaching(lesson_notebook(lesson, solved=False))):
            return notebook
    raise CourseError(f"{path.name} is behind its source. Run `linreg build`, then export again.")


def _teaching(notebook: NotebookNode) -> list[NotebookNode]:
    return [cell for cell in notebook.cells if not {"practice", "links"} & {*tags(cell)}]


def _figures(notebook: NotebookNode) -> dict[str, Markup]:
    figures = {}
    for cell in notebook.cells:
        if "figure" in tags(cell):
            output = cell.outputs[-1]
            description = output.metadata["image/png"]["alt"]
            figures[cell.source] = part("figure", output.data["image/png"], description)
    return figures


def _body(lesson: Lesson, notebook: NotebookNode, shown: dict[str, Markup]) -> Markup:
    """nbconvert lays out ordinary cells. Those that need a kernel get a stand-in."""

    def stand_in(cell: NotebookNode) -> Markup | None:
        if name := cell.metadata.get("exercise"):
            if cell.cell_type == "code":
                return Markup()
            exercise = lesson.exercise(name)
            if isinstance(exercise, ChoiceExercise):
                wording = cell.source.removesuffix(exercise.instructions())
                return part("concept_question", exercise, wording)
            return part(
                "exercise", exercise, cell.source, answer_code(lesson, exercise, solved=False)
            )
        if {"predict", "reveal"} & {*tags(cell)}:
            step: Any = poll_step(cell.source, lesson.namespace)
            return part(*step)
        return shown.get(cell.source)

    exporter = TemplateExporter(
        template_name="basic",
        template_file="cells.html.j2",
        extra_template_paths=[str(TEMPLATES)],
        filters=FILTERS | {"stand_in": stand_in, "best_type": _best_type},
    )
    return Markup(exporter.from_notebook_node(notebook)[0])


def _best_type(data: dict[str, Any]) -> str:
    return next(kind for kind in _BEST_FIRST if kind in data)
