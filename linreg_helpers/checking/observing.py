"""Run a learner's answer and record, as plain data, what it did.

Nothing here knows the right answer, so a grader can observe in one process and judge in another.
"""

import copy
import inspect
import io
import numbers
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

import numpy as np
import pandas as pd

Arguments = tuple[Any, ...]

BLANK = "..."
MOST_VALUES = 1_000_000
_LIBRARY = ("linreg_helpers.stats.", "linreg_helpers.topics.")


@dataclass(frozen=True)
class Result:
    """One call of a function, or one value. Every field survives a trip through JSON."""

    value: Any = None
    error: str = ""
    printed: bool = False
    changed_input: bool = False
    library_calls: list[str] = field(default_factory=list)


def observe(answer: Any, inputs: Sequence[Arguments]) -> list[Result]:
    """One result per input, or a single one when the exercise asks for a value."""
    if not inputs or answer is ...:
        return [_describe(answer)]
    if not callable(answer):
        return [Result(error="Pass the function itself, without brackets after its name.")]
    return [call(answer, arguments) for arguments in inputs]


def call(function: Callable[..., Any], arguments: Arguments) -> Result:
    """Call `function` on copies of `arguments`, whatever it then does."""
    copies = copy.deepcopy(arguments)
    output = io.StringIO()
    try:
        with (
            redirect_stdout(output),
            warnings.catch_warnings(action="ignore"),
            _watching_library() as library_calls,
        ):
            value = function(*copies)
        return Result(
            value=plain(value),
            printed=bool(output.tell()),
            changed_input=not all(map(_is_unchanged, arguments, copies)),
            library_calls=sorted(library_calls),
        )
    except (Exception, SystemExit) as error:
        return Result(error=_learners_line(error, function))


def plain(value: Any) -> Any:
    """Numbers, text, None and nested lists of them, whichever container the learner chose."""
    if value is ...:
        return BLANK
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, numbers.Real | np.bool_):
        return float(value)
    if isinstance(value, np.ndarray | pd.Series | pd.DataFrame | pd.Index):
        array = np.asarray(value)
        _refuse_if_huge(array.size)
        is_numeric = array.dtype.kind in "biuf"
        return array.astype(float).tolist() if is_numeric else plain(array.tolist())
    if isinstance(value, Mapping):
        return plain(list(value.values()))
    if isinstance(value, list | tuple | range | pd.api.extensions.ExtensionArray):
        _refuse_if_huge(len(value))
        return [plain(item) for item in value]
    return f"<a {type(value).__name__}>"


def _describe(value: Any) -> Result:
    try:
        return Result(plain(value))
    except (ValueError, OverflowError, RecursionError) as error:
        return Result(error=str(error))


def _refuse_if_huge(size: int) -> None:
    if size > MOST_VALUES:
        raise ValueError(f"the result holds {size:,} values, far more than was asked for")


def _is_unchanged(original: Any, used: Any) -> bool:
    if isinstance(original, pd.DataFrame | pd.Series):
        return bool(original.equals(used))
    if isinstance(original, np.ndarray):
        return original.shape == used.shape and original.tobytes() == used.tobytes()
    return not isinstance(original, list) or repr(original) == repr(used)


@contextmanager
def _watching_library() -> Iterator[set[str]]:
    """Collect the names of the course's functions that the learner's code calls directly."""
    names: set[str] = set()
    entered: FrameType | None = None

    def watch(frame: FrameType, event: str, _: Any) -> None:
        nonlocal entered
        if entered is not None:
            if event == "return" and frame is entered:
                entered = None
        elif event == "call" and str(frame.f_globals.get("__name__")).startswith(_LIBRARY):
            entered = frame
            names.add(frame.f_code.co_name)

    previous = sys.getprofile()
    sys.setprofile(watch)
    try:
        yield names
    finally:
        sys.setprofile(previous)
        names.discard("<module>")


def _learners_line(error: BaseException, function: Callable[..., Any]) -> str:
    """The error, and the last line of the learner's own code that ran."""
    summary = f"{type(error).__name__}: {error}"[:500]
    own_globals = getattr(inspect.unwrap(function), "__globals__", None)
    frames = [
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is own_globals
    ]
    if not frames:
        return summary
    last = traceback.StackSummary.extract(iter(frames[-1:]))[0]
    return f"{summary}\nin {last.name}, line {last.lineno}:  {last.line}"
