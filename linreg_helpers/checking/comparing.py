"""Whether two plain answers agree, and how to show one to a learner."""

from typing import Any

import numpy as np
import pandas as pd

from linreg_helpers.stats.arrays import Floats

# Below this, a difference is rounding noise around an exact zero.
_NOISE = 1e-9


def as_numbers(value: Any) -> Floats | None:
    """A plain value as an array, with (n, 1) the same as (n,); None if it is not all numbers."""
    try:
        array = np.array(value)
    except ValueError:
        return None
    return array.astype(float).squeeze() if array.dtype.kind in "biuf" else None


def agree(given: Any, expected: Any, tolerance: float) -> bool:
    """Equal shapes, and every entry within a relative `tolerance`."""
    wanted = as_numbers(expected)
    if wanted is not None:
        got = as_numbers(given)
        if got is None or got.shape != wanted.shape:
            return False
        scale = np.abs(wanted[np.isfinite(wanted)]).max(initial=1.0)
        return np.allclose(got, wanted, rtol=tolerance, atol=_NOISE * scale, equal_nan=True)
    if isinstance(expected, list):
        return (
            isinstance(given, list)
            and len(given) == len(expected)
            and all(agree(a, b, tolerance) for a, b in zip(given, expected, strict=True))
        )
    return bool(given == expected)


def agree_to_digits(given: float, expected: float, digits: int) -> bool:
    """Whether `given` is at least as close as `expected` rounded to that many digits can be.

    >>> agree_to_digits(24.5, 24.467, 3), agree_to_digits(24.4, 24.467, 3)
    (True, False)
    """
    if expected == 0:
        return abs(given) <= _NOISE
    last_place = 10 ** (np.floor(np.log10(abs(expected))) - digits + 1)
    return bool(abs(given - expected) <= 0.501 * last_place)


def describe_shape(array: Floats) -> str:
    if array.ndim == 0:
        return "a single number"
    if array.ndim == 1:
        return f"{array.size} numbers"
    return "a " + " × ".join(map(str, array.shape)) + " array"


def brief(value: Any) -> str:
    """A few lines at most, however large the value."""
    if isinstance(value, pd.DataFrame):
        return value.to_string(max_rows=8, max_cols=8)
    if isinstance(value, np.random.Generator):
        return "a random generator"
    array = as_numbers(value)
    if array is None:
        if isinstance(value, list | np.ndarray | pd.Series):
            items = list(value)
            return "[" + ", ".join(map(brief, items[:10])) + (", ...]" if items[10:] else "]")
        return repr(str(value) if isinstance(value, str) else value)[:200]
    return np.array2string(
        np.array(value, dtype=float),
        separator=", ",
        threshold=40,
        formatter={"float_kind": "{:.6g}".format},
    )
