"""From variables to the columns of a design: the same way when fitting and when predicting."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError, counted, listing
from linreg_helpers.stats.inputs import Table, as_table, column_of, gaps, keep_rows, require_finite
from linreg_helpers.stats.variables import Variable, read_categories, read_numbers

MAX_LEVELS = 2_000

Columns = dict[str, np.ndarray]
# Each variable's levels, or None if it is numeric.
Levels = dict[str, pd.Index | None]


def settle_levels(variables: Mapping[str, Variable]) -> tuple[dict[str, Variable], Levels]:
    """Forget the levels that no row has, and list those that remain."""
    settled: dict[str, Variable] = dict(variables)
    levels: Levels = dict.fromkeys(variables)
    for name, variable in variables.items():
        if not isinstance(variable, pd.Categorical):
            continue
        if not np.bincount(variable.codes, minlength=len(variable.categories)).all():
            settled[name] = variable = variable.remove_unused_categories()
        levels[name] = found = variable.categories
        if len(found) == 1:
            raise DataError(
                f"{name!r} is {listing(found)} in every row, so there is nothing to compare it "
                "with. Leave it out."
            )
        if len(found) > MAX_LEVELS or len(found) == len(variable) > 2:
            raise DataError(
                f"{name!r} has {len(found):,} different labels in {len(variable):,} rows, such as "
                f"{listing(found[:3])}. Each label costs a coefficient: leave the column out, or "
                f"merge its labels into a few groups (the limit is {MAX_LEVELS:,})."
            )
    return settled, levels


def with_dummies(variables: Mapping[str, Variable], intercept: bool) -> Columns:
    """K levels become K − 1 indicators; with no intercept, the first such variable keeps all K.

    >>> with_dummies({"g": pd.Categorical(["a", "b", "b"])}, intercept=True)
    {'g[T.b]': array([False,  True,  True])}
    """
    columns: Columns = {}
    has_baseline = intercept
    for name, variable in variables.items():
        if not isinstance(variable, pd.Categorical):
            columns[name] = variable
            continue
        for code, level in enumerate(variable.categories):
            if not has_baseline:
                columns[f"{name}[{level}]"] = variable.codes == code
            elif code > 0:
                columns[f"{name}[T.{level}]"] = variable.codes == code
        has_baseline = True
    return columns


@dataclass
class Encoder:
    """Remembers how a model's variables became its columns, to do the same to new rows."""

    levels: Levels
    expand: Callable[[Mapping[str, Variable]], Columns]
    has_names: bool = True

    def __call__(self, new: Any) -> tuple[Floats, pd.Index]:
        """The covariate columns of new rows (NaN where a value is missing), and their labels."""
        table = self._matched(new)
        variables = {name: self._read(name, column_of(table, name)) for name in self.levels}
        is_complete = ~gaps(variables, table.n)[0]
        columns = self.expand(keep_rows(variables, is_complete))
        require_finite(columns, table.labels[is_complete])
        matrix = np.full((table.n, len(columns)), np.nan, order="F")
        for j, values in enumerate(columns.values()):
            matrix[is_complete, j] = values
        return matrix, table.labels.view()

    def _matched(self, new: Any) -> Table:
        """Columns are matched by name if both sides have names, and otherwise by position."""
        names = list(self.levels)
        if isinstance(new, pd.Series) and names and set(names) <= set(map(str, new.index)):
            new = new.to_frame().T  # one row of a table
        table = as_table(new)
        absent = [name for name in names if name not in table.columns]
        if table.has_names and not absent:
            return table
        if table.has_names and self.has_names:
            raise DataError(
                f"The new data have no column {absent[0]!r}. The model needs {listing(names, 12)}, "
                f"and was given {listing(table.columns, 12)}."
            )
        if list(table.columns) == ["x"] and table.n == len(names) > 1:
            table = as_table([list(table.columns["x"])])  # one row, as a flat list
        if names and len(table.columns) != len(names):
            raise DataError(
                f"The model needs {counted(len(names), 'column')} ({listing(names, 12)}), but the "
                f"new data have {len(table.columns):,}. Give one row per prediction."
            )
        return Table(dict(zip(names, table.columns.values(), strict=False)), table.n, table.rows)

    def _read(self, name: str, values: Any) -> Variable:
        known = self.levels[name]
        if known is None:
            return read_numbers(name, values)
        given = read_categories(name, values).remove_unused_categories()
        positions = known.astype(str).get_indexer(given.categories.astype(str))
        positions = np.where(positions < 0, known.get_indexer(given.categories), positions)
        if (positions < 0).any():
            raise unseen_level_error(name, given.categories[positions < 0], known)
        return pd.Categorical.from_codes(np.append(positions, -1)[given.codes], known)


def unseen_level_error(name: str, unseen: Any, known: Any) -> DataError:
    return DataError(
        f"{name!r} has {listing(unseen)}, which the model never saw. "
        f"Use one of the levels that it knows: {listing(known, limit=12)}."
    )
