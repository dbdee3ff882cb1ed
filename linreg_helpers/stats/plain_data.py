"""Checks for the methods that take plain numbers: no categories and no missing values."""

from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError, counted


def finite_numbers(values: ArrayLike, name: str) -> Floats:
    try:
        if np.asarray(values).dtype.kind in "cmM":
            raise TypeError("it holds dates, durations or complex numbers")
        numbers = np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise DataError(f"{name} must hold only real numbers: {error}.") from error
    if not np.isfinite(numbers).all():
        raise DataError(f"{name} holds missing or infinite values. Drop those rows first.")
    return numbers


def as_columns(values: ArrayLike, name: str, width: int | None = None) -> Floats:
    """A matrix of finite numbers with a row for each case. A flat list is one column."""
    matrix = finite_numbers(values, name)
    if matrix.ndim > 2 or matrix.size == 0:
        raise DataError(f"{name} must be a column or a table, but its shape is {matrix.shape}.")
    matrix = matrix.reshape(-1, 1) if matrix.ndim < 2 else matrix
    if width is not None and matrix.shape[1] != width:
        raise DataError(
            f"{name} must have {counted(width, 'column')}, with a row for each case, "
            f"but its shape is {matrix.shape}."
        )
    return matrix


def as_pairs(X: ArrayLike, y: ArrayLike, width: int | None = None) -> tuple[Floats, Floats]:
    """X as a matrix and y as a vector, once their rows are known to match."""
    matrix, outcome = as_columns(X, "X", width), as_columns(y, "y", 1)[:, 0]
    if len(matrix) != len(outcome):
        raise DataError(
            f"X has {counted(len(matrix), 'row')} but y has {len(outcome):,}. "
            "Take both from the same table."
        )
    labels = [data.index for data in (X, y) if isinstance(data, pd.Series | pd.DataFrame)]
    if len(labels) == 2 and not labels[0].equals(labels[1]):
        raise DataError("X and y label their rows differently. Take both from the same table.")
    return matrix, outcome


def column_names(X: Any) -> list[Any] | None:
    return list(X.columns) if isinstance(X, pd.DataFrame) else None


def as_new_rows(X: Any, names: list[Any] | None, width: int) -> Floats:
    """Rows to predict at. If the fit's columns had names, a DataFrame's are picked by name."""
    if names and isinstance(X, pd.DataFrame) and column_names(X) != names:
        if absent := [name for name in names if name not in X.columns]:
            raise DataError(f"The model needs the column {absent[0]!r}. Add it to the new rows.")
        X = X[names]
    return as_columns(X, "X", width)


def whole_number(value: Any, name: str, least: int) -> int:
    if not isinstance(value, Real) or not least <= float(value) < np.inf or value % 1:
        raise DataError(f"{name} must be a whole number, {least} or more; it is {value!r}.")
    return int(float(value))


def one_number(value: Any, name: str) -> float:
    if not isinstance(value, Real) or not np.isfinite(float(value)):
        raise DataError(f"{name} must be one finite number; it is {value!r}.")
    return float(value)
