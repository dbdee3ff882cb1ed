"""Least squares by walking downhill on the empirical risk."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.plain_data import as_columns, as_pairs, one_number, whole_number

MAX_PATH = 50_000_000  # steps × coefficients


def step_limit(X: ArrayLike) -> float:
    """n / s², where s is the largest singular value of X. Any smaller step size converges.

    >>> round(step_limit([[1, -2], [1, 2]]), 6)
    0.25
    """
    X = as_columns(X, "X")
    if not X.any():
        raise DataError("X is all zeros, so the risk is flat. Give it a column that is not.")
    return float(len(X) / np.linalg.norm(X, 2) ** 2)


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    step_size: float,
    steps: int,
    *,
    start: ArrayLike | None = None,
    may_diverge: bool = False,
) -> Floats:
    """Repeat β ← β + step_size·(2/n)·Xᵀ(y − Xβ). Row t of the result is β after t steps.

    X holds its own column of ones, and `start` is zeros unless given. A step size that cannot
    converge is refused, unless `may_diverge` asks to watch it fail.

    >>> gradient_descent([1, 1], [6, 10], step_size=0.25, steps=3).tolist()
    [[0.0], [4.0], [6.0], [7.0]]
    """
    X, y = as_pairs(X, y)
    n, p = X.shape
    steps, limit = whole_number(steps, "steps", 0), step_limit(X)
    if steps * p > MAX_PATH:
        raise DataError(f"The path would not fit in memory. Take at most {MAX_PATH // p:,} steps.")
    if one_number(step_size, "step_size") <= 0:
        raise DataError(f"step_size must be above 0; it is {step_size}.")
    if step_size >= limit and not may_diverge:
        raise DataError(
            f"A step size of {step_size:g} never settles on these columns. Keep it below "
            f"{limit:.3g}, or put the covariates in standard units."
        )
    first = np.zeros(p) if start is None else as_columns(start, "start", 1)[:, 0]
    if len(first) != p:
        raise DataError(f"start needs a number for each column of X: {p}, not {len(first)}.")
    path = np.tile(first, (steps + 1, 1))
    with np.errstate(over="ignore", invalid="ignore"):
        for t in range(steps):
            path[t + 1] = path[t] + step_size * 2 / n * (X.T @ (y - X @ path[t]))
    if not np.isfinite(path[-1]).all():
        raise DataError(f"The path overflowed. Take fewer steps, or steps below {limit:.3g}.")
    return path
