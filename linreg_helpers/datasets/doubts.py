"""Stopping at a table that may have been misread, to name the argument that settles it."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from linreg_helpers.datasets.cells import EDGE, Grid
from linreg_helpers.datasets.numerals import is_number, is_word, numeric_columns
from linreg_helpers.stats.errors import DataError, listing

SUMMARY = re.compile(
    r"((grand|sub) ?)?(totals?|totale|totaal|sum|summe|suma|gesamt|mean|average|avg|median"
    r"|mittelwert|moyenne|итого|合计|合計)( ?[:(].*)?",
    re.IGNORECASE,
)


def check_separator(names: list[str], body: Grid, notes: list[str]) -> None:
    """Stop if another separator splits every row too, as in "mass, kg;height, m" over "1,5;2"."""
    rows = ["".join(row) for row in body.take(slice(EDGE)).texts()]
    rivals = [mark for mark in ";\t" if mark != body.sep]
    if len(names) == 1 and all(is_word(row) and any(map(is_number, row.split())) for row in rows):
        columns = {len(row.split()) for row in [*rows, *filter(None, names)]}
        rivals += [" "] if len(columns) == 1 else []
    for rival in rivals:
        if rows and all(rival in row for row in [*rows, "".join(names) or rival]):
            raise DataError(
                f"{body.quote(0)} could be split at {rival!r} or at {body.sep!r}. "
                f"Pass sep={rival!r} or sep={body.sep!r}."
            )
    # "mass, kg" over "1,5" is how a spreadsheet with decimal commas saves a single column.
    is_spaced = body.sep == "," and len(names) == 2 and names[1].startswith(" ")
    if is_spaced and rows and all(map(str.isdigit, body.cells[:EDGE, 1])) and is_number(rows[0]):
        notes.append(
            f"{body.quote(0)} is read as two numbers. If it is one, with a decimal comma, pass "
            'sep="\\t"; sep="," confirms two.'
        )


def note_unproven_names(names: list[str], body: Grid, notes: list[str]) -> None:
    """Names show by standing over numbers. Among words alone, a title or a row looks the same."""
    if not numeric_columns(body.take(slice(EDGE)).texts()):
        notes.append(
            f"No column holds numbers, so the names are a guess: {listing(names, 3)}. Pass their "
            "line, as in header=1, or header=None if there are none."
        )


def check_no_second_header(names: list[str], body: Grid, missing: Collection[str]) -> None:
    """Stop at a row of words in the columns of numbers: units, or the names of a second table."""
    top = body.take(slice(EDGE))
    rows = top.texts()
    numeric = numeric_columns(rows)
    if re.fullmatch("[-–—=]{2,}", "".join(rows[0])):
        raise DataError(f"{top.quote(0)} holds only dashes. Pass skip_lines=[{top.lines[0]}].")
    for i, row in enumerate(rows):
        cells = [row[j] for j in numeric if row[j] not in missing]
        words = sum(map(is_word, cells))
        starts_block = i == 0 or top.after_gap()[i]
        if words >= (1 if starts_block else 2) and not any(map(is_number, cells)):
            raise DataError(
                f"{top.quote(i)} has words in the columns of numbers. Pass "
                f"skip_lines=[{top.lines[i]}] to leave it out (a row of units, say), "
                f"header={top.lines[i]} if it holds the column names, or "
                f"missing={sorted(set(filter(is_word, cells)))[:3]} if the words mark gaps."
            )
    for i in np.flatnonzero(body.cells[:, 0] == names[0]).tolist():
        if len(names) > 1 and body.cells[i].tolist() == names:
            raise DataError(
                f"{body.quote(i)} repeats the column names. Pass skip_lines=[{body.lines[i]}]."
            )


def check_no_totals(table: pd.DataFrame, body: Grid) -> None:
    """Stop at a total or an average, which a fit would take for one more observation."""
    _check_last_labels(body)
    _check_no_subtotals(table, body)
    _check_last_row_is_no_sum(table, body)


def _check_last_labels(body: Grid) -> None:
    bottom = body.take(slice(-EDGE, None))
    rows = bottom.texts()
    labels = [next((cell for cell in row if is_word(cell)), "") for row in rows]
    for i in range(max(1, len(rows) - 5), len(rows)):
        once = labels.count(labels[i]) == 1
        if once and SUMMARY.fullmatch(labels[i]) and any(map(is_number, rows[i])):
            raise _summary_error(bottom, i)


def _check_no_subtotals(table: pd.DataFrame, body: Grid) -> None:
    """Stop at rows labelled "Subtotal" or, as Excel writes them, "East Total" beside "East"."""
    for _, column in table.select_dtypes(exclude=["number", "bool", "datetime"]).items():
        labels = {label for label in column.unique().tolist() if isinstance(label, str)}
        groups = {"sub", "sub-", *map(str.lower, labels)}
        endings = (label for label in labels if label.lower().endswith("total"))
        if found := [label for label in endings if label.lower()[:-5].strip() in groups]:
            rows = np.flatnonzero(column.isin(found))
            raise DataError(
                f"{body.quote(rows[0])} looks like a subtotal. Leave such rows out with "
                f"skip_lines={body.lines[rows[:50]].tolist()}, or pass "
                f"last_line={body.lines[-1]} if they are data."
            )


def _check_last_row_is_no_sum(table: pd.DataFrame, body: Grid) -> None:
    """Catch a row of totals whatever its label: each of its numbers is its column's sum."""
    values = table.select_dtypes("number").to_numpy(dtype=float)
    if len(values) < 4:
        return
    given = np.isfinite(values[-1]) & (values[-1] != 0)
    above = np.nan_to_num(values[:-1, given], posinf=0, neginf=0)
    sums = np.isclose(above.sum(axis=0), values[-1, given], rtol=1e-9, atol=0)
    sums &= np.count_nonzero(above, axis=0) > 2
    if sums.any() and sums.all():
        raise _summary_error(body, len(values) - 1)


def _summary_error(body: Grid, row: int) -> DataError:
    return DataError(
        f"{body.quote(row)} looks like a total or an average of the rows above it. Pass "
        f"last_line={body.lines[row - 1]} to end the table before it, or "
        f"last_line={body.lines[-1]} if it is data."
    )
