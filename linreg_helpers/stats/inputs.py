"""Turning whatever a user passes as X and y into named columns on the same rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from linreg_helpers.stats.errors import DataError, counted, listing, rows_named, warn
from linreg_helpers.stats.labels import numbered_names, row_numbers
from linreg_helpers.stats.variables import Variable, is_numeric


@dataclass
class Table:
    """Columns by name. `rows` is None if the rows came without labels."""

    columns: dict[str, Any]
    n: int
    rows: pd.Index | None = None
    has_names: bool = True
    matrix: np.ndarray | None = None  # the same columns as one numeric array, if they came so

    @property
    def labels(self) -> pd.Index:
        return row_numbers(self.n) if self.rows is None else self.rows


def as_table(data: Any, role: str = "X") -> Table:
    """Name the columns of a DataFrame, Series, dict, array or list, without copying them.

    >>> list(as_table([[1, 2], [3, 4]]).columns), list(as_table([1, 2]).columns)
    (['x1', 'x2'], ['x'])
    """
    if type(data) is np.ndarray and not data.dtype.names:
        return _from_array(data, role)
    if isinstance(data, pd.Series):
        name = role.lower() if data.name is None else str(data.name)
        # y is always copied. A view of X makes pandas 3 copy before the user's next edit.
        column = data if role == "y" else data.copy(deep=False)
        return Table({name: column}, len(data), data.index, data.name is not None)
    if isinstance(data, pd.DataFrame):
        return _from_frame(data, data.index, role)
    if (frame := _as_frame(data, role)) is not None:
        is_labelled = isinstance(data, Mapping) and any(
            isinstance(column, pd.Series) for column in data.values()
        )
        return _from_frame(frame, frame.index if is_labelled else None, role)
    return _from_array(_as_array(data, role), role)


def _from_array(array: np.ndarray, role: str) -> Table:
    stem = role.lower()
    if array.ndim > 2:
        raise DataError(f"{role} has shape {array.shape}. Give it as rows and columns.")
    if array.ndim < 2 or (role == "y" and array.shape[1] == 1):
        array = array.reshape(-1, 1)
        columns = {stem: array[:, 0]}
    else:
        columns = dict(zip(numbered_names(stem, array.shape[1]), array.T, strict=False))
    return Table(columns, len(array), None, False, array if is_numeric(array.dtype) else None)


def _as_frame(data: Any, role: str) -> pd.DataFrame | None:
    """A DataFrame, if the data come in another form that names its columns."""
    if hasattr(data, "to_pandas"):
        return pd.DataFrame(data.to_pandas())
    is_records = isinstance(data, list) and bool(data) and isinstance(data[0], Mapping)
    if is_records or (isinstance(data, np.ndarray) and data.dtype.names):
        return pd.DataFrame(data)
    if not isinstance(data, Mapping):
        return None
    is_one_row = all(np.ndim(value) == 0 for value in data.values())
    try:
        return pd.DataFrame([dict(data)] if is_one_row else dict(data))
    except ValueError as error:
        sizes = ", ".join(f"{name!r} has {np.size(value)}" for name, value in data.items())
        raise DataError(
            f"The columns of {role} must be flat and of one length, but {sizes}."
        ) from error


def _from_frame(frame: pd.DataFrame, rows: pd.Index | None, role: str) -> Table:
    names = [str(label) for label in frame.columns.tolist()]
    is_small = frame.size <= 100_000 and len(set(names)) == len(names)
    if role == "X" and is_small and all(map(is_numeric, frame.dtypes.values)):
        # One conversion is far quicker than a Series for each column.
        matrix = frame.to_numpy(dtype=float)
        return Table(dict(zip(names, matrix.T, strict=True)), len(matrix), rows, True, matrix)
    columns: dict[str, Any] = {}
    for name, (_, column) in zip(names, frame.items(), strict=True):
        # A repeated name is an error only if the model uses it, so it is kept as a frame.
        columns[name] = pd.concat([columns[name], column], axis=1) if name in columns else column
    return Table(columns, len(frame), rows)


def _as_array(data: Any, role: str) -> np.ndarray:
    if isinstance(data, np.ma.MaskedArray):
        data = np.ma.filled(data.astype(float), np.nan)
    elif hasattr(data, "toarray"):
        data = data.toarray()
    try:
        array = np.asarray(data)
    except ValueError as error:
        raise DataError(f"The rows of {role} differ in length. Give each the same.") from error
    if array.dtype.kind == "U" and not isinstance(data, np.ndarray):
        array = np.asarray(data, dtype=object)  # or NaN among labels would become "nan"
    return array


def column_of(table: Table, name: str) -> Any:
    """The one column with this name."""
    column = table.columns[name]
    if isinstance(column, pd.DataFrame):
        raise DataError(
            f"The column {name!r} is repeated. Drop one copy, or give each its own name."
        )
    return column


def pair_rows(X: Table, y: Table) -> tuple[str, Any, pd.Index]:
    """y's name, its values in the order of X's rows, and the labels of those rows."""
    if len(y.columns) != 1:
        raise DataError(
            f"y must be one column, but it has {len(y.columns):,}. The order is fit(X, y), "
            "with the covariates first."
        )
    (name,) = y.columns
    values = column_of(y, name)
    if X.rows is not None and y.rows is not None and not X.rows.equals(y.rows):
        is_unique = X.rows.is_unique and y.rows.is_unique
        unmatched = X.rows.symmetric_difference(y.rows, sort=False)
        if len(unmatched) or not is_unique:
            cause = f"only one has {rows_named(unmatched)}" if len(unmatched) else "some repeat"
            raise DataError(
                f"X ({counted(X.n, 'row')}) and y ({counted(y.n, 'row')}) cannot be paired by "
                f"their row labels: {cause}. Take both from the same table, or pass y.to_numpy() "
                "to pair them by position."
            )
        values = values.reindex(X.rows)
    elif X.n != y.n:
        raise DataError(
            f"X has {counted(X.n, 'row')} and y has {y.n:,}. Give both one row per observation; "
            "to put columns side by side, use np.column_stack."
        )
    return name, values, y.labels if X.rows is None else X.rows


def gaps(variables: Mapping[str, Variable], n: int) -> tuple[np.ndarray, dict[str, int]]:
    """Which rows lack a value, and how many values each column lacks."""
    is_incomplete, counts = np.zeros(n, dtype=bool), {}
    for name, variable in variables.items():
        is_missing = pd.isna(variable)
        if is_missing.any():
            is_incomplete |= is_missing
            counts[name] = int(is_missing.sum())
    return is_incomplete, counts


def drop_incomplete(
    variables: dict[str, Variable], rows: pd.Index
) -> tuple[dict[str, Variable], pd.Index]:
    """Leave out the rows that lack a value, with one warning that says so."""
    is_incomplete, counts = gaps(variables, len(rows))
    if not counts:
        return variables, rows
    where = ", ".join(f"{name!r} ({count:,})" for name, count in counts.items())
    if is_incomplete.all():
        raise DataError(
            f"No row is complete: values are missing in {where}. Leave out the emptiest column."
        )
    warn(
        f"Left out {is_incomplete.sum():,} of {counted(len(rows), 'row')} "
        f"for missing values in {where}."
    )
    return keep_rows(variables, ~is_incomplete), rows[~is_incomplete]


def keep_rows(variables: Mapping[str, Variable], kept: np.ndarray) -> dict[str, Variable]:
    return {name: variable[kept] for name, variable in variables.items()}


def require_finite(columns: Mapping[str, np.ndarray], rows: pd.Index) -> None:
    for name, values in columns.items():
        if not (is_finite := np.isfinite(values)).all():
            raise DataError(
                f"{name!r} is infinite or undefined in {rows_named(rows[~is_finite])} "
                f"({listing(np.unique(values[~is_finite]))}). Correct or drop those rows; a log "
                "of zero or less, or a division by zero, is the usual cause."
            )
