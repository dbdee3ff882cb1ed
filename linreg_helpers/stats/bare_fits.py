"""Least squares on bare arrays: unchecked, and light enough to run at every slider move."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.closed_forms import least_squares_line


def with_ones(first: ArrayLike, *others: ArrayLike) -> Floats:
    """A design: the ones, and then each column or block of columns.

    >>> with_ones([2, 3], [[4, 6], [5, 7]]).tolist()
    [[1.0, 2.0, 4.0, 6.0], [1.0, 3.0, 5.0, 7.0]]
    """
    return np.column_stack([np.ones(np.shape(first)[0]), first, *others])


def powers(x: Floats, degree: int) -> Floats:
    """A design with columns 1, x, x² and so on."""
    return np.vander(x, degree + 1, increasing=True)


def least_squares(X: Floats, y: ArrayLike) -> Floats:
    """The best coefficients, or the shortest of them if the columns are dependent.

    >>> least_squares(with_ones([0, 1, 2]), [1, 3, 5]).round(6).tolist()
    [1.0, 2.0]
    """
    return np.linalg.lstsq(X, np.asarray(y, dtype=float))[0].astype(float)


def residuals(X: Floats, y: ArrayLike) -> Floats:
    return np.asarray(y, dtype=float) - X @ least_squares(X, y)


def least_rss(X: Floats, y: ArrayLike) -> float:
    return float(np.sum(residuals(X, y) ** 2))


def df_residual(X: Floats) -> int:
    return len(X) - X.shape[1]


def noise_variance(X: Floats, y: ArrayLike) -> float:
    """σ̂² = RSS/(n − p).

    >>> round(noise_variance(with_ones([1, 2, 3, 4, 5]), [2, 4, 5, 4, 5]), 6)
    0.8
    """
    return least_rss(X, y) / df_residual(X)


def line_slope(x: ArrayLike, y: ArrayLike) -> float:
    return least_squares_line(x, y)[1]


def slope_sd(x: Floats, sigma: float) -> float:
    """σ/(√n·s_X), the SD of a line's slope over samples that share this x.

    >>> slope_sd(np.array([0.0, 0, 2, 2]), sigma=3)
    1.5
    """
    return float(sigma / (np.sqrt(x.size) * x.std()))
