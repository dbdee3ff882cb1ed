"""A practice problem: fresh numbers, a check, and a worked answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from linreg_helpers.checking.exercise import NOT_ATTEMPTED
from linreg_helpers.checking.number_exercise import judge_number
from linreg_helpers.checking.observing import observe
from linreg_helpers.checking.verdict import Note, Verdict

DIGITS = 3


@dataclass(frozen=True, kw_only=True, repr=False)
class Problem:
    """`question` and `working` are Markdown; `slips` pairs a wrong value with its sentence."""

    question: str
    answer: float
    working: str
    slips: Sequence[tuple[float, str]]

    def assess(self, answer: Any) -> Verdict:
        if answer is ...:
            return NOT_ATTEMPTED
        return judge_number(observe(answer, [])[0], self.answer, self.slips, DIGITS)

    def check(self, answer: Any) -> None:
        """Say whether `answer` is right and, if not, why."""
        Note(self.assess(answer).markdown()).show()

    def solution(self) -> None:
        """Show the worked answer."""
        Note(self.working).show()

    def _repr_markdown_(self) -> str:
        return f"{Note(self.question).markdown}\n\nGive at least {DIGITS} significant digits."

    def __repr__(self) -> str:
        return repr(Note(self._repr_markdown_()))
