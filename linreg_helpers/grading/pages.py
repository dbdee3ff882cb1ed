"""A feedback page for each student, and the report on the class. Both stand alone, offline."""

import re
import statistics
from collections import Counter
from functools import lru_cache
from pathlib import Path

import jinja2
import mistune
from markupsafe import Markup

from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.files import write_atomically
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.batch import Graded
from linreg_helpers.grading.marksheet import Row, Sheet, figure, number
from linreg_helpers.grading.names import file_stem

_MISTAKES_SHOWN = 15
_MOST_BARS = 20


class Pages:
    """Writes each feedback page as its marks arrive, and keeps only counts for the report."""

    def __init__(self, out: Path, assignment: Assignment) -> None:
        self._out, self._assignment = out, assignment
        self._outcomes: dict[str, Counter[str]] = {t.name: Counter() for t in assignment.tasks}
        self._mistakes: Counter[tuple[str, str]] = Counter()
        self._pages: dict[str, str] = {}
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader("linreg_helpers.grading"),
            autoescape=True,
            auto_reload=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        to_html = mistune.create_markdown(escape=True)
        self._templates.filters["markdown"] = lru_cache(1000)(lambda text: Markup(to_html(text)))
        self._templates.filters["figure"] = figure
        (out / "feedback").mkdir(exist_ok=True)

    def add(self, graded: Graded, edited: Row) -> None:
        label, marks, tasks = graded.submission.sender.label, graded.marks, self._assignment.tasks
        for task in tasks:
            answer = marks.answers[task.name]
            self._outcomes[task.name][answer.outcome] += 1
            if answer.outcome == Outcome.WRONG:
                self._mistakes[task.name, _without_own_number(answer.message)] += 1
        points = {task.name: edited.get(task.name, figure(marks.points(task))) for task in tasks}
        total = figure(sum(number(cell) or 0 for cell in points.values()))
        self._pages[label] = f"feedback/{file_stem(label)}.html"
        self._write(
            self._pages[label],
            "feedback.html",
            label=label,
            marks=marks,
            notes=[*marks.notes, *graded.submission.notes],
            points=points,
            score=edited.get("score", total),
            is_adjusted=any(name in edited for name in ("score", *points)),
        )

    def write_report(self, sheet: Sheet, remarks: list[str], *, contained: bool) -> None:
        marked = (number(sheet.rows[label]["score"]) for label in self._pages)
        scores = [score for score in marked if score is not None] or [0]
        by_difficulty = sorted(
            self._assignment.tasks, key=lambda task: self._outcomes[task.name][Outcome.RIGHT]
        )
        commonest = sorted(self._mistakes.items(), key=lambda item: (-item[1], item[0]))
        self._write(
            "report.html",
            "report.html",
            rows=sheet.rows,
            pages=self._pages,
            remarks=remarks,
            contained=contained,
            mean=statistics.fmean(scores),
            median=statistics.median(scores),
            histogram=_histogram(scores, self._assignment.max_score),
            exercises=[(task, self._outcomes[task.name]) for task in by_difficulty],
            mistakes=commonest[:_MISTAKES_SHOWN],
        )

    def _write(self, path: str, template: str, **values: object) -> None:
        page = self._templates.get_template(template).render(assignment=self._assignment, **values)
        write_atomically(self._out / path, page)


def _without_own_number(message: str) -> str:
    """So that "61.2 is too high" and "64 is too high" count as one mistake."""
    return re.sub(r"^\S+ is too (high|low)\..*", r"The number is too \1.", message)


def _histogram(scores: list[float], max_score: float) -> list[tuple[str, int]]:
    """Each bar's lowest score, and how many students it holds."""
    width = 1 if 2 <= max_score <= _MOST_BARS else max_score / 10
    last = int(max_score / width + 1e-9)
    counts = Counter(min(max(int(score / width + 1e-9), 0), last) for score in scores)
    return [(f"{bar * width:.4g}", counts[bar]) for bar in range(last + 1)]
