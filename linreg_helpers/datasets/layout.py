"""Which rows of a grid are the table.

The readers that find a header unaided all take a title saved by Excel for the column names
(benchmarks/misreads.py), so this is not left to a library.
"""

import re
import unicodedata
from collections.abc import Collection
from typing import Literal

import numpy as np

from linreg_helpers.datasets.cells import EDGE, Grid
from linreg_helpers.datasets.numerals import is_number, is_word, numeric_columns
from linreg_helpers.stats.errors import DataError

Header = int | Literal["auto"] | None


def find_table(
    grid: Grid, header: Header, last_line: int | None, skip_lines: Collection[int]
) -> tuple[list[str], int, Grid]:
    """The column names, their line, and the rows below them that are not empty."""
    filled = grid.filled()
    keep = filled.any(axis=1) & ~np.isin(grid.lines, list(skip_lines))
    if last_line is not None:
        keep &= grid.lines <= last_line
    rows = np.flatnonzero(keep)
    if not rows.size:
        raise DataError("It is empty. Save the table again, or check that this is the right file.")
    if header == "auto":
        rows = rows[_header_row(grid.take(rows[:EDGE])) :]
    elif header is not None:
        if header not in grid.lines[rows]:
            raise DataError(
                f"header={header} names no line with text on it. Lines count from 1, and the "
                f"first with text is line {grid.lines[rows[0]]}."
            )
        rows = rows[grid.lines[rows] >= header]
    _check_widths(grid, rows, filled, header)
    used = np.flatnonzero(filled[rows].any(axis=0))
    columns = slice(None) if len(used) == filled.shape[1] else used
    names = [""] * len(used) if header is None else grid.cells[rows[0], columns].tolist()
    body = rows if header is None else rows[1:]
    # A slice copies nothing, and most files have no empty row inside the table.
    unbroken = body.size and body[-1] - body[0] == body.size - 1
    table = grid.take(slice(body[0], body[-1] + 1) if unbroken else body, columns)
    return names, int(grid.lines[rows[0]]), table


def _header_row(top: Grid) -> int:
    """The first row that fills over half of the table's width, unless it is a title itself."""
    rows, filled = top.texts(), top.filled()
    counts = filled.sum(axis=1)
    width = np.sort(counts)[len(counts) * 3 // 4]
    # pandas and R leave the first column, of row labels, without a name.
    corner = (counts == width - 1) & ~filled[:, filled.any(axis=0).argmax()]
    found = int(np.argmax((counts > width / 2) | corner))
    gaps = top.after_gap()
    for i in range(found + 1, len(rows) - 1):
        if gaps[i] and counts[:i].max() <= 2 and not any(map(is_number, rows[i])):
            over_numbers = any(is_word(rows[i][j]) for j in numeric_columns(rows[i + 1 :]))
            if counts[i] > 2 or (over_numbers and i == found + 1):
                found = i
            elif i == found + 1 and counts[i] >= counts[found]:
                raise DataError(
                    f"{top.quote(found)} could be a title or the column names. Pass "
                    f"header={top.lines[i]} if it is a title, or else header={top.lines[found]}."
                )
    start = found
    while start and not gaps[start] and counts[start - 1] > 1:
        start -= 1
    if start < found and any(map(is_number, rows[found])):
        # Workings beside a table make some of its rows wider than its names.
        raise DataError(
            f"{top.quote(start)} could be the column names, but line {top.lines[found]} is wider. "
            f"Pass header={top.lines[start]} or header={top.lines[found]}."
        )
    numeric = numeric_columns(rows[found + 1 :] or rows[found:])
    names = [rows[found][j] for j in numeric]
    years = len(names) > 1 and all(re.fullmatch(r"(19|20)\d\d", name) for name in names)
    # One column whose values hold the separator looks like a title above a wider table.
    under_one_cell = (
        found
        and top.sep != "\t"
        and top.widths[found - 1] == 1
        and top.lines[found - 1] + 1 == top.lines[found]
    )
    one_column = 'sep="\\t" if the file is one column, or ' if under_one_cell else ""
    like_values = any(is_number(name) or name in ("?", "NA") for name in names)
    if like_values and not any(map(is_word, names)) and not years:
        raise DataError(
            f"{top.quote(found)} has numbers where the column names should be. Pass {one_column}"
            f"header=None if the table has no names, or header={top.lines[found]} if these are "
            "the names."
        )
    if under_one_cell and width == 2 and not numeric:
        raise DataError(
            f"{top.quote(found - 1)} could be a title or a column's name. Pass "
            f"{one_column}header={top.lines[found]} if it is a title."
        )
    return found


def _check_widths(grid: Grid, rows: np.ndarray, filled: np.ndarray, header: Header) -> None:
    """A row with a cell too many or too few puts its values under the wrong names."""
    first, widths = rows[0], grid.widths[rows]
    named = np.flatnonzero(filled[first])[-1] + 1
    room = grid.widths[first]
    long = filled[rows, room:].any(axis=1)
    short = widths < named
    if header is not None:
        short[len(rows) - _count_notes(grid.take(rows[1:][-EDGE:])) :] = False
    if (long | short).any():
        row = rows[np.argmax(long | short)]
        line = grid.lines[row]
        above = ""
        if header is not None and row == rows[1] and grid.widths[row] > room:
            above = (
                f"Mend line {grid.lines[first]} if it lacks a name (R leaves out the first). "
                if any(map(is_number, grid.take(rows[1:2]).texts()[0]))
                else f"Pass header={line} if line {grid.lines[first]} is a title. "
            )
        raise DataError(
            f"{grid.quote(row)} has {grid.widths[row]} cell(s) when split at {grid.sep!r}, but "
            f"line {grid.lines[first]} has {room}. {above}Mend line {line} (a value that holds "
            f"{grid.sep!r} needs quotation marks), or leave it out with skip_lines=[{line}]. If "
            "the column names are elsewhere or the separator is another, pass header= or sep=."
        )


def _count_notes(bottom: Grid) -> int:
    """How many last rows are a lone remark, below a gap or in a column of numbers."""
    rows, filled, gaps = bottom.texts(), bottom.filled(), bottom.after_gap()
    start = len(rows)
    while start and filled[start - 1].sum() == 1 and is_word("".join(rows[start - 1])):
        start -= 1
    if not start:
        return 0
    numeric = numeric_columns(rows[:start])
    for i in range(start, len(rows)):
        set_apart = gaps[i] and " " in "".join(rows[i])
        if set_apart or (filled[i].argmax() in numeric and filled[:start].sum(axis=1).max() > 1):
            return len(rows) - i
    return 0


def without_notes(body: Grid, notes: list[str]) -> Grid:
    """Leave out remarks below the table."""
    if count := _count_notes(body.take(slice(-EDGE, None))):
        notes.append(
            f"{body.quote(-count)} and anything below it is left out as a note. "
            f"If it is data, pass last_line={body.lines[-1]}."
        )
        body = body.take(slice(-count))
    return body


def distinct_names(names: list[str], notes: list[str]) -> list[str]:
    """Tidy names, with "column_3" for an empty third and "x_2" for a second "x"."""
    tidy = [unicodedata.normalize("NFC", " ".join(name.split())) for name in names]
    given = set(tidy)
    result: dict[str, None] = {}
    for position, name in enumerate(tidy, 1):
        stem = new = name or f"column_{position}"
        copy = 1
        while new in result or (new != name and new in given):
            copy += 1
            new = f"{stem}_{copy}"
        if name and new != name:
            notes.append(f"Column {position} repeats the name {name!r}, so it is called {new!r}.")
        if not name and position > 1 and given != {""}:
            notes.append(f"Column {position} has values but no name, so it is called {new!r}.")
        result[new] = None
    return list(result)
