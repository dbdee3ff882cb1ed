"""What every kind of exercise shares: check, hint and solution."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from linreg_helpers.checking import records
from linreg_helpers.checking.observing import BLANK, Arguments, Result, observe
from linreg_helpers.checking.verdict import Note, Outcome, Verdict, fenced

NOT_ATTEMPTED = Verdict(Outcome.NOT_ATTEMPTED, "Replace the `...` and run the cell again.")
# How a function or method that was never called shows in a value or an error.
UNCALLED = r"(<a |')(builtin_function_or_method|method|function)[>']"
ADD_BRACKETS = "A function is named but never called. Add its brackets: `y.mean()`, not `y.mean`."


@dataclass(frozen=True)
class Mistake:
    """A small wrong implementation, and the sentence that a learner who wrote it should read."""

    wrong: Callable[..., Any]
    message: str


@dataclass(frozen=True, kw_only=True, repr=False)
class Exercise(ABC):
    """`name` is the variable that holds the learner's answer. It is unique across the course."""

    name: str
    title: str
    hints: Sequence[str]
    takeaway: str = ""
    _hints_asked: "count[int]" = field(default_factory=count, init=False, repr=False)

    def inputs(self, seed: int = 0) -> list[Arguments]:
        """What a function is tried on. Learners see seed 0; a grader adds others."""
        return []

    def instructions(self) -> str:
        """Markdown that follows the lesson's own wording of the exercise."""
        return ""

    def judge(self, results: Sequence[Result], inputs: Sequence[Arguments]) -> Verdict:
        """Decide from plain data alone."""
        if all(result.value == BLANK for result in results):
            return NOT_ATTEMPTED
        return self._judge_attempt(results, inputs)

    @abstractmethod
    def _judge_attempt(self, results: Sequence[Result], inputs: Sequence[Arguments]) -> Verdict: ...

    def assess(self, answer: Any, seed: int = 0) -> Verdict:
        """The verdict on an answer, with nothing shown or recorded."""
        inputs = self.inputs(seed)
        return self.judge(observe(answer, inputs), inputs)

    def check(self, answer: Any) -> None:
        """Say whether `answer` is right and, if not, why."""
        verdict = self.assess(answer)
        records.note_outcome(self.name, verdict.outcome)
        text = verdict.markdown()
        if verdict.outcome is not Outcome.RIGHT:
            text += f"\n\nFor a nudge, run `exercises.{self.name}.hint()`."
        Note(text).show()

    def hint(self) -> None:
        """Show one more hint each time."""
        lines = self.first_hints(next(self._hints_asked) + 1)
        is_last = len(lines) == len(self.hints)
        lines.append(self._after_last_hint() if is_last else "Run this again for another.")
        Note("\n\n".join(lines)).show()

    def first_hints(self, how_many: int) -> list[str]:
        shown = enumerate(self.hints[:how_many], 1)
        return [f"**Hint {number} of {len(self.hints)}.** {hint}" for number, hint in shown]

    def solution(self) -> None:
        """Show a solution. Your progress page notes that you looked."""
        records.note_solution_viewed(self.name)
        Note(self.solution_markdown()).show()

    def solution_markdown(self) -> str:
        from linreg_helpers.checking.sources import solution_code

        return f"{fenced(solution_code(self.name), 'python')}\n\n{self.takeaway}"

    def _after_last_hint(self) -> str:
        return f"Still stuck? Run `exercises.{self.name}.solution()`."

    def __repr__(self) -> str:
        return f"Exercise “{self.title}”: call .check({self.name}), .hint() or .solution()"
