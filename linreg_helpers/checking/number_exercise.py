"""An exercise whose answer is one number, found from a data set."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import pandas as pd

from linreg_helpers.checking.comparing import agree_to_digits, as_numbers
from linreg_helpers.checking.exercise import ADD_BRACKETS, UNCALLED, Exercise, Mistake
from linreg_helpers.checking.observing import Arguments, Result
from linreg_helpers.checking.verdict import Outcome, Verdict
from linreg_helpers.datasets.bundled import load


@dataclass(frozen=True, kw_only=True, repr=False)
class NumberExercise(Exercise):
    """`reference` and each mistake take the table, so a student can be set their own `data`."""

    dataset: str
    reference: Callable[[pd.DataFrame], float]
    mistakes: Sequence[Mistake]
    digits: int = 3
    data: pd.DataFrame | None = None

    def instructions(self) -> str:
        return f"Give the computed value, or at least {self.digits} significant digits of it."

    def _judge_attempt(self, results: Sequence[Result], inputs: Sequence[Arguments]) -> Verdict:
        data = load(self.dataset) if self.data is None else self.data
        slips = ((mistake.wrong(data.copy()), mistake.message) for mistake in self.mistakes)
        expected = self.reference(data.copy())
        return judge_number(results[0], expected, slips, self.digits, self.takeaway)


def judge_number(
    result: Result,
    expected: float,
    slips: Iterable[tuple[float, str]],
    digits: int,
    takeaway: str = "",
) -> Verdict:
    """Compare a number with the right one, then with each (wrong value, sentence) in `slips`."""
    if isinstance(result.value, str) and re.search(UNCALLED, result.value):
        return Verdict(Outcome.WRONG, ADD_BRACKETS)
    number = as_numbers(result.value)
    if isinstance(result.value, list) and (number is None or number.ndim):
        return Verdict(
            Outcome.WRONG, "That is several values. Pick out the single number asked for."
        )
    if number is None:
        return Verdict(Outcome.WRONG, "The answer is a single number, without quotes or units.")
    given = float(number)
    if agree_to_digits(given, expected, digits):
        return Verdict(Outcome.RIGHT, takeaway)
    for value, message in slips:
        if agree_to_digits(given, value, digits):
            return Verdict(Outcome.WRONG, message)
    if agree_to_digits(-given, expected, digits):
        return Verdict(Outcome.WRONG, "The size is right but the sign is not.")
    if agree_to_digits(given, expected, digits - 1):
        return Verdict(
            Outcome.WRONG,
            f"Close, but not to {digits} significant digits. If you rounded on the way, carry "
            "every digit to the last step.",
        )
    side = "high" if given > expected else "low"
    return Verdict(Outcome.WRONG, f"{given:.6g} is too {side}. Check each step and its units.")
