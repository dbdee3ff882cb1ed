"""Stopping at a table that may have been misread, to name the argument that settles it."""

import re
from collections.abc import Collection

import numpy as np

from linreg_helpers.datasets.cells import EDGE, Grid
from linreg_helpers.datasets.numerals import is_number, is_word, numeric_columns
from linreg_helpers.stats.errors import DataError, listing


def check_separator(names: list[str], body: Grid, notes: list[str]) -> None:
    """Stop if another separator splits every row too, as in "mass, kg;height, m" over "1,5;2"."""
    rows = ["".join(row) for row in body.take(slice(EDGE)).texts()]
    rivals = [mark for mark in ";\t" if mark != body.sep]
    if len(names) == 1 and all(any(map(is_number, row.split())) for row in rows):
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


def check_rows_are_split(names: list[str], body: Grid, header_line: int) -> None:
    """A spreadsheet that expects semicolons puts each row of a comma file into a single cell."""
    if len(names) == 1 and re.search(r",\S", names[0]):
        commas = {cell.count(",") for cell in [*names, *body.cells[:EDGE, 0]]}
        if len(commas) == 1:
            raise DataError(
                f"{body.quote(0)} is a whole row in one cell. Read the original file, or split "
                f"the cells with Text to Columns. If it is one value, pass header={header_line}."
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
    rows, gaps = top.texts(), top.after_gap()
    numeric = numeric_columns(rows)
    if re.fullmatch("[-–—=]{2,}", "".join(rows[0])):
        raise DataError(f"{top.quote(0)} holds only dashes. Pass skip_lines=[{top.lines[0]}].")
    if is_word(names[0]) and names[0] == rows[0][0] and body.sep is None:
        raise DataError(
            f"{top.quote(0)} is a second row of column names. Pass header={top.lines[0]} to use "
            f"it, or skip_lines=[{top.lines[0]}] to leave it out."
        )
    for i, row in enumerate(rows):
        cells = [row[j] for j in numeric if row[j] not in missing]
        words = sum(map(is_word, cells))
        starts_block = i == 0 or gaps[i]
        if words >= (1 if starts_block else 2) and not any(map(is_number, cells)):
            ending = f"last_line={top.lines[i - 1]} if the table ends above it, " * (i > 0)
            raise DataError(
                f"{top.quote(i)} has words in the columns of numbers. Pass {ending}"
                f"skip_lines=[{top.lines[i]}] to leave it out (a row of units, say), "
                f"header={top.lines[i]} if it holds the column names, or "
                f"missing={sorted(set(filter(is_word, cells)))[:3]} if the words mark gaps."
            )
    for i in np.flatnonzero(body.cells[:, 0] == names[0]).tolist():
        if len(names) > 1 and body.cells[i].tolist() == names:
            raise DataError(
                f"{body.quote(i)} repeats the column names. Pass skip_lines=[{body.lines[i]}]."
            )
