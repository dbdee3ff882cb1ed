"""A lesson as its source describes it. docs/writing-lessons.md has the conventions."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from linreg_helpers.checking import Exercise
from linreg_helpers.checking.sources import read_cells, source_paths
from linreg_helpers.errors import CourseError

# nbformat takes over a second to import, which a practice problem should not wait for.
if TYPE_CHECKING:
    from nbformat import NotebookNode


@dataclass(frozen=True)
class Lesson:
    """A numbered lesson, or a reference page such as the refresher."""

    source: Path

    @property
    def stem(self) -> str:
        return self.source.stem

    @property
    def number(self) -> str:
        """Two digits, or nothing for a reference page."""
        return self.stem[:2] if self.stem[:2].isdigit() else ""

    @property
    def topic_name(self) -> str:
        return self.stem.removeprefix(f"{self.number}_")

    @property
    def cells(self) -> list[NotebookNode]:
        return read_cells(self.source)

    @property
    def title(self) -> str:
        return str(self.cells[0].source.splitlines()[0].removeprefix("# "))

    @property
    def question(self) -> str:
        if "question" not in self.cells[0].metadata:
            raise self._lacks('`question="…?"` in the marker of its first cell')
        return str(self.cells[0].metadata["question"])

    @property
    def exercise_names(self) -> list[str]:
        named = (cell.metadata.get("exercise") for cell in self.cells)
        return [name for name in dict.fromkeys(named) if name]

    @property
    def exercises(self) -> list[Exercise]:
        return [self.exercise(name) for name in self.exercise_names]

    def exercise(self, name: str) -> Exercise:
        module = self.topic("exercises")
        if not hasattr(module, name):
            raise self._lacks(f"the exercise `{name}` in {module.__name__}")
        return getattr(module, name)

    def exercise_label(self, name: str) -> str:
        """Such as "2.3", or "R.3" in the refresher."""
        prefix = self.number.lstrip("0") or self.stem[0].upper()
        return f"{prefix}.{self.exercise_names.index(name) + 1}"

    def topic(self, part: str) -> ModuleType:
        module = f"linreg_helpers.topics.{self.topic_name}.{part}"
        try:
            return import_module(module)
        except ModuleNotFoundError as error:
            if error.name not in (module, module.rpartition(".")[0]):
                raise
            raise self._lacks(f"the file {module.replace('.', '/')}.py") from error

    def _lacks(self, what: str) -> CourseError:
        return CourseError(f"{self.source.name} needs {what}. See docs/writing-lessons.md.")

    def tagged(self, tag: str) -> list[NotebookNode]:
        return [cell for cell in self.cells if tag in tags(cell)]

    @property
    def setup_code(self) -> str:
        return "\n\n".join(cell.source for cell in self.tagged("setup"))

    @cached_property
    def namespace(self) -> dict[str, Any]:
        """The names that the set-up cell defines, which is all that a tagged cell may use."""
        names: dict[str, Any] = {"__name__": "__main__"}
        exec(self.setup_code, names)
        return names

    def evaluate(self, tag: str) -> dict[str, Any]:
        """What each "explorer" or "figure" cell shows, by the cell's code."""
        return {cell.source: eval(cell.source, self.namespace) for cell in self.tagged(tag)}


def tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def all_pages() -> list[Lesson]:
    """The lessons in order, then the reference pages."""
    return [Lesson(path) for path in source_paths()]


def all_lessons() -> list[Lesson]:
    return [page for page in all_pages() if page.number]


def find_lesson(name: str | int) -> Lesson:
    """The page called 2, "02", "least_squares_line" or "02_least_squares_line.ipynb"."""
    wanted = Path(str(name)).stem.lower().zfill(2)
    for page in all_pages():
        if wanted in (page.number, page.stem, page.topic_name):
            return page
    known = ", ".join(page.number or page.stem for page in all_pages())
    raise CourseError(f"There is no lesson {str(name)!r}. Choose from {known}.")
