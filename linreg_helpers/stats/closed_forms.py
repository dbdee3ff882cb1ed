"""The textbook formulas, written as they read. For real work use `fit`, which solves by QR."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError


def best_constant(y: ArrayLike) -> float:
    """ȳ = Σ yᵢ / n, the constant with the least squared loss.

    >>> best_constant([2, 4, 5, 4, 5])
    4.0
    """
    y = np.asarray(y, dtype=float)
    return float(y.sum() / y.size)


def standard_units(x: ArrayLike) -> Floats:
    """z = (x − x̄) / s_X, where s_X divides by n.

    >>> standard_units([10, 30]).tolist()
    [-1.0, 1.0]
    """
    x = np.asarray(x, dtype=float)
    if np.ptp(x) == 0:
        raise DataError("Every value is the same, so the SD is 0. Use a variable that varies.")
    return (x - x.mean()) / x.std()


def correlation(x: ArrayLike, y: ArrayLike) -> float:
    """Pearson's r: the mean product of x and y in standard units.

    >>> round(correlation([1, 2, 3, 4, 5], [2, 4, 5, 4, 5]), 4)
    0.7746
    """
    z_x, z_y = standard_units(x), standard_units(y)
    return float(np.vdot(z_x, z_y) / z_x.size)


def least_squares_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """(intercept, slope), with slope = r·s_Y/s_X and intercept = ȳ − slope·x̄.

    >>> np.round(least_squares_line([1, 2, 3, 4, 5], [2, 4, 5, 4, 5]), 6).tolist()
    [2.2, 0.6]
    """
    x, y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
    # A constant y has no r, but its line is flat.
    is_flat = np.ptp(y) == 0 and np.ptp(x) > 0
    slope = 0.0 if is_flat else correlation(x, y) * y.std() / x.std()
    return float(y.mean() - slope * x.mean()), float(slope)


def normal_equations(X: ArrayLike, y: ArrayLike) -> Floats:
    """The β that solves XᵀXβ = Xᵀy. X holds its own column of ones and has full column rank.

    >>> normal_equations([[1, 0], [1, 1], [1, 2]], [1, 3, 5]).round(6).tolist()
    [1.0, 2.0]
    """
    X, y = np.asarray(X, dtype=float), np.asarray(y, dtype=float)
    lengths = np.linalg.norm(X, axis=0)
    if not lengths.all() or np.linalg.matrix_rank(X / lengths) < X.shape[1]:
        raise DataError(
            "The columns of X are linearly dependent, so the normal equations have many "
            "solutions. Drop a redundant column; `fit` names it."
        )
    return np.linalg.solve(X.T @ X, X.T @ y).astype(float)
