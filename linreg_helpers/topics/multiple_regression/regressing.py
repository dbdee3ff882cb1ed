"""Fits with an intercept, written outcome first, as lesson 05 speaks of them."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import least_squares, residuals, with_ones

NUMERIC = ["horsepower", "weight", "model_year", "displacement", "cylinders", "acceleration"]


def coefficients(y: ArrayLike, *columns: ArrayLike) -> Floats:
    """The intercept, then one coefficient for each column.

    >>> coefficients([1, 3, 5], [0, 1, 2]).round(6).tolist()
    [1.0, 2.0]
    """
    return least_squares(with_ones(*columns), y)


def left_over(y: ArrayLike, *columns: ArrayLike) -> Floats:
    """The residuals of y on an intercept and the columns."""
    return residuals(with_ones(*columns), y)


def adjust(r_squared: ArrayLike, n: int, p: ArrayLike) -> Floats:
    """Adjusted R², where p counts the intercept."""
    return 1 - (1 - np.asarray(r_squared)) * (n - 1) / (n - np.asarray(p))
