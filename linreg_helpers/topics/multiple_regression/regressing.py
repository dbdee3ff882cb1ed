"""Least squares with an intercept on bare arrays, light enough to run at every slider move."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats

NUMERIC = ["horsepower", "weight", "model_year", "displacement", "cylinders", "acceleration"]


def with_ones(y: ArrayLike, *columns: ArrayLike) -> Floats:
    return np.column_stack([np.ones(np.size(y)), *columns])


def coefficients(y: ArrayLike, *columns: ArrayLike) -> Floats:
    """The intercept, then one coefficient for each column.

    >>> coefficients([1, 3, 5], [0, 1, 2]).round(6).tolist()
    [1.0, 2.0]
    """
    return np.linalg.lstsq(with_ones(y, *columns), np.asarray(y, dtype=float))[0].astype(float)


def left_over(y: ArrayLike, *columns: ArrayLike) -> Floats:
    """The residuals of y on an intercept and the columns."""
    return np.asarray(y, dtype=float) - with_ones(y, *columns) @ coefficients(y, *columns)


def adjust(r_squared: ArrayLike, n: int, p: ArrayLike) -> Floats:
    """Adjusted R², where p counts the intercept."""
    return 1 - (1 - np.asarray(r_squared)) * (n - 1) / (n - np.asarray(p))
