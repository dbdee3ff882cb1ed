"""Ridge regression: least squares with a charge for large slopes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import EPSILON, Floats
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.plain_data import (
    as_columns,
    as_new_rows,
    as_pairs,
    column_names,
    one_number,
)


@dataclass(frozen=True)
class Ridge:
    """The intercept and slopes are in the data's own units."""

    intercept: float
    slopes: Floats
    names: list[Any] | None

    def predict(self, X: ArrayLike) -> Floats:
        return self.intercept + as_new_rows(X, self.names, len(self.slopes)) @ self.slopes


def ridge(X: ArrayLike, y: ArrayLike, penalty: float) -> Ridge:
    """Minimise ‖y − ȳ − Zb‖² + λ‖b‖², where Z is X in standard units and λ is the penalty.

    X needs no column of ones: the intercept is added, and is not charged for.

    >>> model = ridge([1, 2, 3, 4, 5], [2, 4, 5, 4, 5], penalty=5)
    >>> round(model.intercept, 6), model.slopes.round(6).tolist()
    (3.1, [0.3])
    """
    matrix, y = as_pairs(X, y)
    slopes = ridge_path(matrix, y, [one_number(penalty, "penalty")])[0] / _spreads(matrix)
    return Ridge(float(y.mean() - matrix.mean(axis=0) @ slopes), slopes, column_names(X))


def ridge_path(X: ArrayLike, y: ArrayLike, penalties: ArrayLike) -> Floats:
    """b = (ZᵀZ + λI)⁻¹Zᵀ(y − ȳ), in units of y per SD, as one row for each penalty λ.

    With Z = U·diag(s)·Vᵀ this is V·diag(s/(s² + λ))·Uᵀ(y − ȳ), so one factorisation serves all.

    >>> ridge_path([-1, 1], [0, 6], penalties=[0, 2, 4]).round(6).tolist()
    [[3.0], [1.5], [1.0]]
    """
    X, y = as_pairs(X, y)
    penalties = as_columns(penalties, "penalties", 1)
    if penalties.min() < 0:
        raise DataError(f"A penalty must be 0 or more, but one is {penalties.min():g}.")
    U, s, Vt = np.linalg.svd((X - X.mean(axis=0)) / _spreads(X), full_matrices=False)
    is_real = s > s[0] * max(X.shape) * EPSILON
    if penalties.min() == 0 and is_real.sum() < X.shape[1]:
        raise DataError(
            "The columns of X and the intercept are linearly dependent, so a penalty of 0 has "
            "many solutions. Use a penalty above 0, or drop a redundant column."
        )
    U, s, Vt = U[:, is_real], s[is_real], Vt[is_real]
    return s / (s**2 + penalties) * (U.T @ (y - y.mean())) @ Vt


def _spreads(X: Floats) -> Floats:
    """Each column's SD. A constant column's is infinite, which gives it a slope of 0."""
    return np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), np.inf)
