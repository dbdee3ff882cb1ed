"""`fit`: least squares on arrays, Series or DataFrames."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from linreg_helpers.stats.design import INTERCEPT, Design
from linreg_helpers.stats.encoding import Columns, Encoder, settle_levels, with_dummies
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.inputs import (
    Table,
    as_table,
    column_of,
    drop_incomplete,
    pair_rows,
    require_finite,
)
from linreg_helpers.stats.model import LinearModel, Source
from linreg_helpers.stats.solver import NotFiniteError, Solution, solve
from linreg_helpers.stats.variables import read_numbers, read_variable


def fit(X: Any, y: Any, *, intercept: bool = True) -> LinearModel:
    """The least-squares fit of y on the columns of X: β̂ minimises ‖y − Xβ‖².

    A column of ones is added unless `intercept=False`. Text columns become dummies. Rows with a
    missing value are left out, with a warning. Labelled rows are paired by label.

    >>> fit([1, 2, 3, 4, 5], [2, 4, 5, 4, 5]).coefficients.round(6).to_dict()
    {'Intercept': 2.2, 'x': 0.6}
    """
    if isinstance(X, str) or isinstance(y, str):
        raise DataError(
            'fit takes the data themselves, as in fit(data[["x"]], data["y"]). '
            'To name the columns, use fit_formula("y ~ x", data).'
        )
    table = as_table(X)
    outcome, values, rows = pair_rows(table, as_table(y, "y"))
    return fit_table(table, outcome, read_numbers(outcome, values), rows, bool(intercept))


def fit_table(
    table: Table, outcome: str, y: np.ndarray, rows: pd.Index, intercept: bool
) -> LinearModel:
    """Fit y on every column of a table."""
    variables, is_numeric = table.columns, True
    if table.matrix is None:
        variables = {name: read_variable(name, column_of(table, name)) for name in variables}
        is_numeric = not any(isinstance(values, pd.Categorical) for values in variables.values())
    expand = partial(with_dummies, intercept=intercept)

    if is_numeric:
        # Most data are complete, and solving finds that out without a pass of its own.
        columns = list(variables.values()) if table.matrix is None else table.matrix.T
        try:
            solution = solve(_design(list(variables), columns, table.n, intercept), y)
        except NotFiniteError:
            pass
        else:
            encoder = Encoder(dict.fromkeys(variables), expand, table.has_names)
            return LinearModel(solution, Source(outcome, rows, 0, encoder, table))

    key = f"{outcome} (the outcome)" if outcome in variables else outcome
    variables, kept = drop_incomplete(variables | {key: y}, rows)
    y = np.asarray(variables.pop(key))
    variables, levels = settle_levels(variables)
    solution = solve_columns(expand(variables), outcome, y, kept, intercept)
    encoder = Encoder(levels, expand, table.has_names)
    return LinearModel(solution, Source(outcome, kept, len(rows) - len(kept), encoder, table))


def solve_columns(
    columns: Columns, outcome: str, y: np.ndarray, rows: pd.Index, intercept: bool
) -> Solution:
    """Solve for complete rows, naming any value that is not finite."""
    try:
        return solve(_design(list(columns), list(columns.values()), len(rows), intercept), y)
    except NotFiniteError:
        require_finite({outcome: y}, rows)
        require_finite(columns, rows)
        raise


def _design(names: list[str], columns: Any, n: int, intercept: bool) -> Design:
    if intercept and INTERCEPT in names:
        raise DataError(
            f"X already has a column called {INTERCEPT!r}, which repeats the one that is added. "
            "Drop or rename it, or fit with intercept=False."
        )
    return Design(names, columns, n, intercept)
