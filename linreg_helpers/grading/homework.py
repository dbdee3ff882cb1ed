"""The `exercises` of a homework notebook: the lessons' checks and hints, but no solutions."""

from collections.abc import Sequence
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from linreg_helpers.checking import ChoiceExercise, Exercise
from linreg_helpers.checking.exercise import NOT_ATTEMPTED
from linreg_helpers.checking.verdict import Note, Outcome
from linreg_helpers.grading.own_data import Rows, on_own_rows


class Question:
    """`exercise` is None for a private one, of which only the instructor's computer knows."""

    def __init__(self, exercise: Exercise | None) -> None:
        self._exercise = exercise
        self._hints_shown = 0

    def check(self, answer: Any) -> None:
        """Say whether `answer` is right, unless that would give the answer away."""
        exercise = self._exercise
        if answer is ...:
            text = NOT_ATTEMPTED.markdown()
        elif exercise is None:
            text = (
                "This answer is checked only when it is graded, so try it on an example of your "
                "own. A function that hands its work to the course's library earns no marks."
            )
        elif isinstance(exercise, ChoiceExercise) and exercise.chosen(answer):
            text = "Your choice is in the right form. It is marked when you hand it in."
        else:
            text = exercise.assess(answer).markdown()
        Note(text).show()

    def hint(self) -> None:
        """Show one more hint each time."""
        self._hints_shown += 1
        lines = self._exercise.first_hints(self._hints_shown) if self._exercise else []
        Note("\n\n".join(lines) or "This exercise has no hints.").show()

    def solution(self) -> None:
        Note("Homework has no solutions to show.").show()

    def require(self, answer: Any, seeds: Sequence[int]) -> None:
        """The check for graders, such as nbgrader, that give marks unless a cell raises."""
        if self._exercise is None:
            raise AssertionError("This exercise's check is not in the notebook.")
        for seed in (0, *seeds):
            verdict = self._exercise.assess(answer, seed)
            if verdict.outcome is not Outcome.RIGHT:
                raise AssertionError(f"{verdict.message}\n{'' if seed else verdict.error}".strip())


def homework(topics: dict[str, str | None], rows: Rows | None = None) -> SimpleNamespace:
    """`topics` gives each exercise's lesson, and `rows` the student's own data."""
    questions = SimpleNamespace()
    for name, topic in topics.items():
        exercise = None
        if topic:
            module = import_module(f"linreg_helpers.topics.{topic}.exercises")
            exercise = on_own_rows(getattr(module, name), rows or {})
        setattr(questions, name, Question(exercise))
    return questions
