"""From one notebook to its marks.

A notebook is run with the inputs that learners see, and the errors of that run are safe to show.
Functions that survive are then tried on unseen inputs in a second process, none of whose text is
shown. That process lacks the course's statistics, unless the function used a part that it may.
"""

import builtins
import re
from dataclasses import dataclass, field
from typing import Any

from linreg_helpers.checking import Exercise, FunctionExercise
from linreg_helpers.checking.observing import BLANK, Arguments, Result
from linreg_helpers.checking.verdict import Outcome, Verdict
from linreg_helpers.grading.assignment import Assignment, Task
from linreg_helpers.grading.limits import Limits
from linreg_helpers.grading.own_data import on_own_rows
from linreg_helpers.grading.roster import Student
from linreg_helpers.grading.running import Run, run_notebook
from linreg_helpers.grading.sandbox.launcher import Sandbox
from linreg_helpers.grading.sandbox.stand_ins import LibraryWithheld

_UNSEEN = "It passes the check in your notebook, but not on further inputs."
_BORROWED = "The course's library did the work that this exercise is about, which earns no marks."


@dataclass(frozen=True)
class Answer:
    """`message` is our Markdown, and `error` is the student's text."""

    outcome: str
    message: str
    error: str = ""


@dataclass(frozen=True)
class Marks:
    answers: dict[str, Answer]
    cell_errors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def none(cls, assignment: Assignment, reason: str) -> "Marks":
        blank = Answer(Outcome.NOT_ATTEMPTED, "")
        return cls({task.name: blank for task in assignment.tasks}, notes=[reason])

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Marks":
        answers = {name: Answer(**fields) for name, fields in stored["answers"].items()}
        return cls(answers, stored["cell_errors"], stored["notes"])

    def points(self, task: Task) -> float:
        return task.points if self.answers[task.name].outcome == Outcome.RIGHT else 0


@dataclass(frozen=True)
class Observed:
    """`cells[0]` is the assignment's own set-up, so the student's cells count from 1."""

    cells: list[str]
    seen: Run
    unseen: dict[str, Run]
    student: Student | None


class Marker:
    """`observe` may be called from several threads; `judge` from one only."""

    def __init__(self, assignment: Assignment, sandbox: Sandbox, allowed: Limits) -> None:
        self._assignment, self._sandbox, self._allowed = assignment, sandbox, allowed
        self._seen = {task.name: task.exercise.inputs() for task in assignment.tasks}
        self._unseen = {
            task.name: [case for seed in assignment.seeds() for case in task.exercise.inputs(seed)]
            for task in assignment.tasks
        }

    def observe(self, notebook: list[str], student: Student | None = None) -> Observed:
        cells = [self._assignment.setup_code(student), *self._without_spare_blanks(notebook)]
        seen = run_notebook(self._sandbox, cells, self._seen, self._allowed)
        groups: dict[bool, dict[str, list[Arguments]]] = {True: {}, False: {}}
        for task in self._assignment.tasks:
            results = seen.results.get(task.name, [])
            if self._unseen[task.name] and _is_answered(results):
                groups[_may_keep_library(task.exercise, results)][task.name] = self._unseen[
                    task.name
                ]
        unseen: dict[str, Run] = {}
        for library, inputs in groups.items():
            run = run_notebook(
                self._sandbox, cells, inputs, self._allowed, library=library, earlier=seen
            )
            unseen |= dict.fromkeys(inputs, run)
        return Observed(cells, seen, unseen, student)

    def judge(self, observed: Observed) -> Marks:
        tasks = self._assignment.tasks
        errors = [_in_cell(index, error) for index, error in sorted(observed.seen.errors.items())]
        notes = []
        if not any(_defines(cell, task.name) for cell in observed.cells for task in tasks):
            notes.append("This notebook holds none of the exercises. Is it the wrong one?")
        return Marks({task.name: self._answer(task, observed) for task in tasks}, errors, notes)

    def _without_spare_blanks(self, notebook: list[str]) -> list[str]:
        """An untouched copy of an exercise's cell must not undo the answer given in another."""
        for task in self._assignment.tasks:
            blanks = (task.starter, task.answer_cell)
            kept = ["" if cell.strip() in blanks else cell for cell in notebook]
            if any(_defines(cell, task.name) for cell in kept):
                notebook = kept
        return notebook

    def _answer(self, task: Task, observed: Observed) -> Answer:
        name, seen = task.name, observed.seen
        if name in seen.stopped:
            return Answer(Outcome.WRONG, f"Your answer gave no result. {seen.stopped[name]}")
        exercise = on_own_rows(task.exercise, observed.student.rows if observed.student else {})
        results = seen.results[name]
        verdict = exercise.judge(results, self._seen[name])
        if verdict.outcome is Outcome.NOT_ATTEMPTED:
            for index, error in seen.errors.items():
                if _defines(observed.cells[index], name):
                    message = "The cell that holds this answer did not run to its end."
                    return Answer(Outcome.WRONG, message, _in_cell(index, error))
            missing = f"Nothing in the notebook is called `{name}`."
            return Answer(verdict.outcome, "" if results else missing)
        if verdict.outcome is Outcome.RIGHT and self._unseen[name]:
            return self._on_unseen_inputs(exercise, observed, verdict)
        return Answer(verdict.outcome, verdict.message, verdict.error)

    def _on_unseen_inputs(self, exercise: Exercise, observed: Observed, seen: Verdict) -> Answer:
        name = exercise.name
        run = observed.unseen.get(name, Run())
        if name in run.stopped:
            return Answer(Outcome.WRONG, f"{_UNSEEN} {run.stopped[name]}")
        results = run.results.get(name, [])
        verdict = exercise.judge(results, self._unseen[name])
        if verdict.outcome is Outcome.RIGHT:
            return Answer(seen.outcome, seen.message)
        error = next((result.error for result in results if result.error), "")
        if error.startswith(LibraryWithheld.__name__):
            return Answer(Outcome.WRONG, _BORROWED)
        message = verdict.message if verdict.outcome is Outcome.WRONG else ""
        return Answer(Outcome.WRONG, f"{_UNSEEN} {message}", _censored(error, observed.cells))


def _is_answered(results: list[Result]) -> bool:
    has_value = any(result.value != BLANK for result in results)
    return has_value and not any(result.error for result in results)


def _may_keep_library(exercise: Exercise, results: list[Result]) -> bool:
    allowed = set(exercise.may_use) if isinstance(exercise, FunctionExercise) else set()
    return any(allowed.intersection(result.library_calls) for result in results)


def _defines(cell: str, name: str) -> bool:
    return name in cell and bool(re.search(rf"\bdef\s+{name}\b|\b{name}\s*=(?!=)", cell))


def _in_cell(index: int, error: str) -> str:
    return f"Code cell {index}: {error}" if index else f"Set-up: {error}"


def _censored(error: str, cells: list[str]) -> str:
    """An error's kind and the student's line, but not its message, which may quote an input."""
    if not error:
        return ""
    kind, line = error.partition(":")[0], error.rpartition(":  ")[2]
    is_known = kind == "LinAlgError" or (kind.endswith("Error") and hasattr(builtins, kind))
    is_theirs = any(line == own.strip() for cell in cells for own in cell.splitlines())
    return (kind if is_known else "An error") + (f" at:  {line}" if is_theirs else "")
