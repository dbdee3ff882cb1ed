"""Stopping at totals, averages and workings, which a fit would take for observations."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from linreg_helpers.datasets.cells import EDGE, Grid
from linreg_helpers.datasets.numerals import is_number, is_word
from linreg_helpers.stats.errors import DataError

TOTAL = r"((grand|sub) ?)?(totals?|totale|totaal|sum|summe|suma|gesamt|итого|合计|合計)"
AVERAGE = r"((class|overall) )?(means?|averages?|avg|median|mittelwert|durchschnitt|moyenne|ø)"
OTHER = r"overall|std?\.? ?dev|standard deviation"  # not SD, which is also South Dakota
SUMMARY = re.compile(rf"({TOTAL}|{AVERAGE}|{OTHER})\.?( ?[:(=].*)?", re.IGNORECASE)


def check_no_summaries(table: pd.DataFrame, body: Grid, missing: Collection[str]) -> None:
    """Each error offers `last_line`, which turns these checks off."""
    bottom = body.take(slice(-EDGE, None))
    gaps = bottom.after_gap()
    last_block = max(np.flatnonzero(gaps).tolist(), default=0)
    _check_labels(bottom, last_block)
    if last_block:
        _check_last_block(bottom, last_block, missing)
    _check_no_subtotals(table, body)
    values = table.select_dtypes("number").to_numpy(dtype=float)
    if len(values) > 3:
        filled = bottom.filled()
        stands_out = gaps[-1] or (filled[:-1].all(axis=0) & ~filled[-1]).any()
        is_mean = _chance_of_means(values[-1], values[:-1]) < (0.1 if stands_out else 0.001)
        if is_mean or _is_sum(values[-1], values[:-1]):
            raise _summary_error(body, len(values) - 1)
        if _is_sum(values[0], values[1:]) and any(map(is_word, body.take(slice(1)).texts()[0])):
            raise _inner_total_error(body, np.array([0]))


def _check_labels(bottom: Grid, last_block: int) -> None:
    rows = bottom.texts()
    labels = [next((cell for cell in row if is_word(cell)), "") for row in rows]
    for i in range(max(1, min(len(rows) - 5, last_block or len(rows))), len(rows)):
        once = labels.count(labels[i]) == 1
        if once and SUMMARY.fullmatch(labels[i]) and any(map(is_number, rows[i])):
            raise _summary_error(bottom, last_block if 0 < last_block <= i < last_block + 3 else i)


def _check_last_block(bottom: Grid, start: int, missing: Collection[str]) -> None:
    """Below an empty row, stop if no row has numbers in all the columns that were full of them."""
    rows = bottom.texts()
    full = [j for j in range(len(rows[0])) if all(is_number(row[j]) for row in rows[:start])]

    def fits(row: list[str]) -> bool:
        return all(row[j] and (row[j] in missing or not is_word(row[j])) for j in full)

    if start > 2 and not any(map(fits, rows[start:])):
        raise _summary_error(bottom, start)


def _check_no_subtotals(table: pd.DataFrame, body: Grid) -> None:
    """Stop at rows labelled "Subtotal" or, as Excel writes them, "East Total" beside "East"."""
    for _, column in table.select_dtypes(exclude=["number", "bool", "datetime"]).items():
        labels = {label for label in column.unique().tolist() if isinstance(label, str)}
        groups = {"sub", "sub-", *map(str.lower, labels)}
        endings = (label for label in labels if label.lower().endswith("total"))
        if found := [label for label in endings if label.lower()[:-5].strip() in groups]:
            raise _inner_total_error(body, np.flatnonzero(column.isin(found)))


def _is_sum(row: np.ndarray, others: np.ndarray) -> bool:
    """Whether each number in the row is its column's sum, whatever the row is called."""
    given = np.isfinite(row) & (row != 0)
    terms = np.nan_to_num(others[:, given], posinf=0, neginf=0)
    sums = np.isclose(terms.sum(axis=0), row[given], rtol=1e-9, atol=0)
    sums &= np.count_nonzero(terms, axis=0) > 2
    return bool(sums.any() and sums.all())


def _chance_of_means(row: np.ndarray, others: np.ndarray) -> float:
    """Roughly how often an observation would match the column means as well as this row does."""
    chance = 1.0
    for value, column in zip(row.tolist(), others.T, strict=True):
        column = column[np.abs(column) < 1e150]
        if not np.isfinite(value) or len(column) < 3:
            continue
        if value == (column.min() + column.max()) / 2 and len(set(column)) <= len(column) / 2:
            return 1.0  # the centre point of a designed experiment
        decimals = np.format_float_positional(value, 10, fractional=False).partition(".")[2]
        last_digit = 10.0 ** -len(decimals)
        if abs(value - column.mean()) > last_digit * 0.501:
            return 1.0
        # The share of the column that lies as near, or that would if it were spread evenly.
        as_near = np.mean(np.abs(column - value) <= last_digit / 2)
        chance *= max(as_near, last_digit / max(np.ptp(column), last_digit))
    return float(chance)


def _summary_error(body: Grid, row: int) -> DataError:
    return DataError(
        f"{body.quote(row)} looks like a total, an average or other workings. Pass "
        f"last_line={body.lines[row - 1]} to end the table before it, or "
        f"last_line={body.lines[-1]} if it is data."
    )


def _inner_total_error(body: Grid, rows: np.ndarray) -> DataError:
    return DataError(
        f"{body.quote(rows[0])} looks like a total or subtotal. Leave such rows out with "
        f"skip_lines={body.lines[rows[:50]].tolist()}, or pass "
        f"last_line={body.lines[-1]} if they are data."
    )
