"""An exercise whose answer is a function."""

import copy
import inspect
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from linreg_helpers.checking.comparing import agree, as_numbers, brief, describe_shape
from linreg_helpers.checking.exercise import ADD_BRACKETS, UNCALLED, Exercise, Mistake
from linreg_helpers.checking.observing import Arguments, Result, call, plain
from linreg_helpers.checking.verdict import Outcome, Verdict
from linreg_helpers.stats.arrays import Floats


@dataclass(frozen=True, kw_only=True, repr=False)
class FunctionExercise(Exercise):
    """The learner's function must match `reference` on every input that `cases` makes.

    `cases` lists a small, readable input first, because feedback shows the first that fails.
    `unfixed` behaves like the faulty starter of a find-the-bug exercise.
    `may_use` names the library functions that are building blocks here, not the task itself.
    `alike(given, expected, arguments)` replaces equality where right answers can differ, as
    simulations do; it is only called with arrays of the same shape.
    """

    reference: Callable[..., Any]
    cases: Callable[[np.random.Generator], Sequence[Arguments]]
    mistakes: Sequence[Mistake]
    unfixed: Callable[..., Any] | None = None
    may_use: Sequence[str] = ()
    tolerance: float = 1e-6
    alike: Callable[[Floats, Floats, Arguments], bool] | None = None

    def inputs(self, seed: int = 0) -> list[Arguments]:
        return list(self.cases(np.random.default_rng(seed)))

    def _judge_attempt(self, results: Sequence[Result], inputs: Sequence[Arguments]) -> Verdict:
        if len(results) != len(inputs):
            return Verdict(Outcome.WRONG, "This exercise asks for a function.", results[0].error)
        for result, arguments in zip(results, inputs, strict=True):
            expected = plain(self.reference(*copy.deepcopy(arguments)))
            if result.error or not self._same(result.value, expected, arguments):
                return self._diagnose(results, inputs, result, expected, arguments)
        return self._judge_method(results)

    def _judge_method(self, results: Sequence[Result]) -> Verdict:
        """The values are right; what is left is how they were reached."""
        borrowed = {name for result in results for name in result.library_calls} - {*self.may_use}
        if borrowed:
            return Verdict(
                Outcome.WRONG,
                "The values are right, but the course's library did the work that this exercise "
                "is about, and that earns no marks. Write the computation out with numpy.",
                f"Called: {', '.join(sorted(borrowed))}",
            )
        if any(result.changed_input for result in results):
            return Verdict(
                Outcome.WRONG,
                "The values are right, but your function changes its input, so the caller's data "
                "are no longer what they were. `x -= 1` and `x[0] = 1` edit an array in place; "
                "`x = x - 1` and `x.copy()` make a new one.",
            )
        return Verdict(Outcome.RIGHT, self.takeaway)

    def _diagnose(
        self,
        results: Sequence[Result],
        inputs: Sequence[Arguments],
        failed: Result,
        expected: Any,
        arguments: Arguments,
    ) -> Verdict:
        if self.unfixed and self._behaves_like(self.unfixed, results, inputs):
            return Verdict(
                Outcome.NOT_ATTEMPTED,
                "This still behaves like the faulty version. Mend it and run the cell again.",
            )
        named = (m.message for m in self.mistakes if self._behaves_like(m.wrong, results, inputs))
        message = next(named, None) or _general_advice(results, failed, expected)
        shown = dict(zip(inspect.signature(self.reference).parameters, arguments, strict=False))
        if not failed.error:
            shown["yours"] = failed.value
        shown["expected"] = expected
        return Verdict(Outcome.WRONG, message, failed.error, _table(shown))

    def _behaves_like(
        self, wrong: Callable[..., Any], results: Sequence[Result], inputs: Sequence[Arguments]
    ) -> bool:
        for result, arguments in zip(results, inputs, strict=True):
            known = call(wrong, arguments)
            if result.error or known.error:
                if _error_kind(result) != _error_kind(known):
                    return False
            elif not self._same(result.value, known.value, arguments):
                return False
        return True

    def _same(self, given: Any, expected: Any, arguments: Arguments) -> bool:
        if self.alike is None:
            return agree(given, expected, self.tolerance)
        got, wanted = as_numbers(given), as_numbers(expected)
        if got is None or wanted is None or got.shape != wanted.shape:
            return False
        with np.errstate(all="ignore"):
            return bool(self.alike(got, wanted, arguments))


def _error_kind(result: Result) -> list[str]:
    """An error's type and first words: enough to tell slips apart, whatever the shapes or names."""
    return re.findall(r"[A-Za-z]+", result.error.partition("\n")[0])[:4]


def _general_advice(results: Sequence[Result], failed: Result, expected: Any) -> str:
    """What to say about a slip that any exercise can meet."""
    if re.search(UNCALLED, failed.error or str(failed.value)[:50]):
        return ADD_BRACKETS
    if failed.error:
        return "Your function stopped with an error."
    if failed.value is None:
        if failed.printed:
            return "Your function prints its result, so its caller gets `None`. Use `return`."
        return "Your function gives back `None`. End it with `return` and the result."
    if len(results) > 1 and all(agree(other.value, failed.value, 0) for other in results):
        return (
            "Your function gives the same result whatever it is passed. Does it use a variable "
            "from the notebook, or a fixed number, in place of its arguments?"
        )
    got, wanted = as_numbers(failed.value), as_numbers(expected)
    if wanted is None:
        return "Your result differs from the expected one."
    if got is None and isinstance(failed.value, list) and failed.value:
        return (
            f"The result should be {describe_shape(wanted)}, and yours is a bundle of "
            f"{len(failed.value)} things. If a function gave you several, pick one, as with `[0]`."
        )
    if got is None or got.shape != wanted.shape:
        yours = "something else" if got is None else describe_shape(got)
        return f"The result should be {describe_shape(wanted)}, and yours is {yours}."
    if not np.isfinite(got).all() and np.isfinite(wanted).all():
        return "Your result holds NaN or infinity. Look for a division by zero or a negative root."
    if agree(-got, wanted, 1e-6):
        return "The size is right but the sign is not. Check the order of a subtraction."
    if any(np.array_equal(got, wanted.round(places)) for places in range(1, 7)):
        return "Your result is rounded. Return it in full, and round only when you print."
    return "Your result differs from the expected one."


def _table(values: dict[str, Any]) -> str:
    width = max(map(len, values))
    return "\n".join(
        f"{name:>{width}} = {textwrap.indent(brief(value), ' ' * (width + 3)).lstrip()}"
        for name, value in values.items()
    )
