"""`fit_formula`: least squares on the columns that a formula such as "y ~ x + g" describes."""

import re
import warnings
from collections.abc import Collection, Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from formulaic import ModelSpec
from formulaic.errors import DataMismatchWarning, FormulaicError
from pandas.api.types import union_categoricals

from linreg_helpers.stats.design import INTERCEPT
from linreg_helpers.stats.encoding import Columns, Encoder, settle_levels
from linreg_helpers.stats.errors import DataError, listing
from linreg_helpers.stats.fitting import fit_table, solve_columns
from linreg_helpers.stats.formula_syntax import (
    columns_in,
    columns_used,
    parse,
    unknown_column_error,
)
from linreg_helpers.stats.inputs import Table, as_table, column_of, drop_incomplete, keep_rows
from linreg_helpers.stats.model import LinearModel, Source
from linreg_helpers.stats.variables import Variable, read_categories, read_numbers, read_variable

# Beside formulaic's own log, exp, C, I, poly, bs, center, scale and np.
FUNCTIONS = {"sqrt": np.sqrt, "sin": np.sin, "cos": np.cos, "exp10": partial(np.power, 10.0)}


def fit_formula(formula: str, data: Any) -> LinearModel:
    """Fit the model that a formula describes, on the columns of a table.

    `a + b` adds terms, `a:b` multiplies them, `a * b` is `a + b + a:b`, and `- 1` removes the
    intercept. `I(x**2)` and `log(x)` calculate; `C(x)` treats numbers as categories. A name
    with spaces goes in backticks.

    >>> data = {"x": [1, 2, 3, 4], "y": [2, 5, 10, 17]}
    >>> fit_formula("y ~ I(x**2)", data).coefficients.round(6).to_dict()
    {'Intercept': 1.0, 'I(x ** 2)': 1.0}
    """
    if not isinstance(formula, str) or isinstance(data, str):
        raise DataError('Give the formula and then a table: fit_formula("y ~ x", data).')
    table = as_table(data, "data")
    if not table.has_names:
        raise DataError("A formula needs named columns. Pass a DataFrame, or use fit(X, y).")
    left, right = parse(formula, table.columns)
    outcomes, covariates = columns_used(left, table.columns), columns_used(right, table.columns)
    intercept = any(str(term) == "1" for term in right)

    if all(_is_a_column(term) or str(term) == "1" for term in [*left, *right]):
        # Nothing to calculate, so the columns are read where they lie.
        y = read_numbers(outcomes[0], column_of(table, outcomes[0]))
        X = Table({name: table.columns[name] for name in covariates}, table.n, table.rows)
        return fit_table(X, outcomes[0], y, table.labels, intercept)

    labels = _only_inside_C([*left, *right], table.columns)
    variables = {
        name: (read_categories if name in labels else read_variable)(name, column_of(table, name))
        for name in dict.fromkeys(covariates + outcomes)
    }
    if _is_a_column(left[0]):
        variables[outcomes[0]] = read_numbers(outcomes[0], variables[outcomes[0]])
    variables, rows = drop_incomplete(variables, table.labels)
    variables, levels = settle_levels(variables)

    outcome, y = _outcome(left, {name: variables[name] for name in outcomes}, table)
    used = {name: variables[name] for name in covariates}
    columns, spec = _evaluate(ModelSpec(right, na_action="ignore"), used, table.columns)
    solution = solve_columns(columns, outcome, y, rows, intercept)
    checked = np.arange(0, len(rows), 1 + len(rows) // 500)
    expand = partial(_expand, spec, keep_rows(used, checked), keep_rows(columns, checked))
    encoder = Encoder({name: levels[name] for name in covariates}, expand)
    return LinearModel(solution, Source(outcome, rows, table.n - len(rows), encoder, table))


def _is_a_column(term: Any) -> bool:
    return [factor.eval_method.value for factor in term.factors] == ["lookup"]


def _only_inside_C(terms: list[Any], names: Collection[str]) -> set[str]:
    """The columns that appear as C(name) and in no other way: their entries are just labels."""
    labels: set[str] = set()
    others: set[str] = set()
    for factor in (factor for term in terms for factor in term.factors):
        for name in columns_in(factor, names):
            is_label = re.match(rf"C\(`?{re.escape(name)}`?[,)]", factor.expr)
            (labels if is_label else others).add(name)
    return labels - others


def _outcome(left: Any, variables: dict[str, Variable], table: Table) -> tuple[str, np.ndarray]:
    if _is_a_column(left[0]):
        columns: Any = variables
    else:
        columns, _ = _evaluate(ModelSpec(left, na_action="ignore"), variables, table.columns)
    if len(columns) != 1:
        raise DataError(f"The outcome {str(left[0])!r} must be one column of numbers.")
    return next(iter(columns.items()))


def _expand(
    spec: ModelSpec,
    old: Mapping[str, Variable],
    old_columns: Mapping[str, Variable],
    new: Mapping[str, Variable],
) -> Columns:
    """The columns for new rows, worked out beside some old rows, which must come out as before.

    They do not if a term such as I(x - x.mean()) takes a new meaning from the rows around it.
    """
    both = {
        name: union_categoricals([values, new[name]])
        if isinstance(values, pd.Categorical)
        else np.concatenate([values, new[name]])
        for name, values in old.items()
    }
    columns, _ = _evaluate(spec, both, both)
    for name, before in old_columns.items():
        again, columns[name] = np.split(columns[name], [len(before)])
        if np.abs(again - before).max() > 1e-9 * np.ptp(before) + 1e-14 * np.abs(before).max():
            raise DataError(
                f"The term {name!r} depends on other rows, so it would mean something else for "
                "new data. Use center(x) or scale(x), or calculate the column before fitting."
            )
    return columns


def _evaluate(
    spec: ModelSpec, variables: Mapping[str, Variable], names: Collection[str]
) -> tuple[Columns, ModelSpec]:
    """The columns of the terms, and a spec that remembers their levels, means and knots."""
    # Arithmetic on integers would overflow without a word.
    frame = pd.DataFrame(
        {
            name: values if isinstance(values, pd.Categorical) else np.asarray(values, dtype=float)
            for name, values in variables.items()
        },
        copy=False,
    )
    try:
        with np.errstate(all="ignore"), warnings.catch_warnings():
            warnings.simplefilter("error", DataMismatchWarning)
            matrix = spec.get_model_matrix(frame, context=FUNCTIONS)
        columns = {
            str(name): np.asarray(values, dtype=float)
            for name, values in matrix.items()
            if name != INTERCEPT
        }
    except DataMismatchWarning as warning:
        raise _unseen_level_error(spec, warning) from warning
    except (FormulaicError, ValueError, TypeError) as error:
        raise _evaluation_error(error, variables, names) from error
    return columns, matrix.model_spec


def _unseen_level_error(spec: ModelSpec, warning: Warning) -> DataError:
    unseen = re.search(r"\{(.*)\}", str(warning))
    known = "; ".join(
        f"{factor} has {listing(state['categories'], limit=12)}"
        for factor, (_, state) in spec.encoder_state.items()
        if "categories" in state
    )
    shown = re.sub(r"np\.\w+\((.*?)\)", r"\1", unseen[1]) if unseen else "some"
    return DataError(
        f"The data have a level that the model does not know: {shown}. "
        f"Use the known levels{': ' if known else ''}{known}."
    )


def _evaluation_error(
    error: Exception, variables: Mapping[str, Variable], names: Collection[str]
) -> DataError:
    cause = error.__cause__
    if isinstance(cause, NameError) and cause.name:
        if f"{cause.name}(" in str(error):
            return DataError(
                f"A formula knows no function {cause.name!r}. Use numpy's, as in np.tanh(x), "
                "or calculate the column first."
            )
        return unknown_column_error(cause.name, names)
    text = [name for name, values in variables.items() if isinstance(values, pd.Categorical)]
    hint = f" Text columns ({listing(text)}) allow no arithmetic." if text else ""
    return DataError(f"Cannot calculate a term of the formula. {error}{hint}")
