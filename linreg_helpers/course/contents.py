"""What a learner has done and what comes next, for the contents page and the terminal."""

from dataclasses import dataclass
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from linreg_helpers.checking import records
from linreg_helpers.checking.records import Status
from linreg_helpers.course.lesson import Lesson, all_pages
from linreg_helpers.course.notebooks import assemble
from linreg_helpers.errors import CourseError

_DONE = (Status.SOLVED, Status.SOLVED_AFTER_SOLUTION)


@dataclass(frozen=True)
class Row:
    lesson: Lesson
    statuses: dict[str, Status]

    def labels(self, *wanted: Status) -> list[str]:
        names = (name for name, status in self.statuses.items() if status in wanted)
        return [self.lesson.exercise_label(name) for name in names]

    @property
    def done(self) -> str:
        return f"{len(self.labels(*_DONE))} of {len(self.statuses)}" if self.statuses else ""

    @property
    def helped(self) -> str:
        return ", ".join(self.labels(Status.SOLVED_AFTER_SOLUTION))

    @property
    def link(self) -> str:
        return f"[{self.lesson.title}]({self.lesson.stem}.ipynb)"


@dataclass(frozen=True, repr=False)
class Progress:
    rows: list[Row]

    def _next(self, *, linked: bool) -> str:
        for row in self.rows:
            if row.lesson.number and (left := row.labels(Status.NOT_STARTED, Status.TRIED)):
                return f"Next: exercise {left[0]} in {row.link if linked else row.lesson.title}."
        return "Every exercise is solved. For more, ask `lr.practice` for a fresh problem."

    def _repr_markdown_(self) -> str:
        lines = [
            f"| {row.link} | {row.lesson.question} | {row.done} | {row.helped} |"
            for row in self.rows
        ]
        header = "| Lesson | Question | Solved | After viewing the solution |\n|:--|:--|:--|:--|"
        return "\n".join([f"**{self._next(linked=True)}**\n", header, *lines])

    def __repr__(self) -> str:
        rows = [row for row in self.rows if row.statuses]
        width = max(len(row.lesson.title) for row in rows)
        lines = [
            f"{row.lesson.title:<{width}}  {row.done:>8} solved"
            + (f"  (after viewing the solution: {row.helped})" if row.helped else "")
            for row in rows
        ]
        return "\n".join([*lines, "", self._next(linked=False)])


def progress(folder: str | Path = ".") -> Progress:
    """The progress recorded in the learner's folder."""
    found = records.find_folder(Path(folder))
    if found is None:
        raise CourseError(
            f"{Path(folder).resolve()} is not a learner's folder. Name the one that holds your "
            "lessons, or make one with `linreg start`."
        )
    return Progress(
        [
            Row(page, {name: records.status(found, name) for name in page.exercise_names})
            for page in all_pages()
        ]
    )


def contents_notebook(folder: Path, news: list[str]) -> NotebookNode:
    introduction = (
        "# Linear regression\n\nEach lesson takes about an hour. These notebooks are your own "
        "copies: write in them freely. New to vectors, matrices or numpy? Do the refresher "
        "before lesson 03."
    )
    parts = [introduction, *(f"> {line}" for line in news), progress(folder)._repr_markdown_()]
    return assemble(
        [
            new_markdown_cell("\n\n".join(parts)),
            new_markdown_cell(
                "The table dates from when you last started the course. For your progress since, "
                "click the cell below and press Shift+Enter."
            ),
            new_code_cell("import linreg_helpers as lr\n\nlr.progress()"),
        ]
    )
