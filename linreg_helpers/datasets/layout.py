"""Which rows of a grid are the table. A row that may or may not be data is the user's call."""

import re
import unicodedata
from collections.abc import Collection
from typing import Literal

import numpy as np
import pandas as pd

from linreg_helpers.datasets.cells import Grid
from linreg_helpers.datasets.numerals import is_number, is_word
from linreg_helpers.stats.errors import DataError

Header = int | Literal["auto"] | None
EDGE = 50  # rows at the top and bottom in which to look for titles, units, notes and totals
SUMMARY = re.compile(
    r"((grand|sub) ?)?(totals?|totale|totaal|sum|summe|suma|gesamt|mean|average|avg|median"
    r"|mittelwert|moyenne|итого|合计|合計)( ?[:(].*)?",
    re.IGNORECASE,
)


def find_table(
    grid: Grid, header: Header, last_line: int | None, skip_lines: Collection[int]
) -> tuple[list[str], Grid]:
    """The column names, and the rows below them that are not empty."""
    filled = _filled(grid)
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
    return names, grid.take(slice(body[0], body[-1] + 1) if unbroken else body, columns)


def _filled(grid: Grid) -> np.ndarray:
    stripped = map(str.strip, grid.cells.flat)
    return np.fromiter(stripped, bool, grid.cells.size).reshape(grid.cells.shape)


def _texts(grid: Grid) -> list[list[str]]:
    return [[cell.strip() for cell in row] for row in grid.cells.tolist()]


def _after_gap(grid: Grid) -> list[bool]:
    """Which rows are set apart from the one above. Some files have a blank after every row."""
    steps = np.diff(grid.lines)
    return [False, *(steps > steps.min(initial=2**31)).tolist()]


def _numeric_columns(rows: list[list[str]]) -> list[int]:
    return [
        j
        for j, column in enumerate(zip(*rows, strict=True))
        if sum(map(is_number, column)) >= max(1, sum(map(is_word, column)))
    ]


def _header_row(top: Grid) -> int:
    """The first row that fills over half of the table's width, unless it is a title itself."""
    rows, filled = _texts(top), _filled(top)
    counts = filled.sum(axis=1)
    width = np.sort(counts)[len(counts) * 3 // 4]
    # pandas and R leave the first column, of row labels, without a name.
    corner = (counts == width - 1) & ~filled[:, filled.any(axis=0).argmax()]
    found = int(np.argmax((counts > width / 2) | corner))
    gaps = _after_gap(top)
    for i in range(found + 1, len(rows) - 1):
        if gaps[i] and counts[:i].max() <= 2 and not any(map(is_number, rows[i])):
            over_numbers = any(is_word(rows[i][j]) for j in _numeric_columns(rows[i + 1 :]))
            if counts[i] > 2 or (over_numbers and i == found + 1):
                found = i
            elif i == found + 1 and counts[i] >= counts[found]:
                raise DataError(
                    f"{top.quote(found)} could be a title or the column names. Pass "
                    f"header={top.lines[i]} if it is a title, or else header={top.lines[found]}."
                )
    numeric = _numeric_columns(rows[found + 1 :] or rows[found:])
    names = [rows[found][j] for j in numeric]
    years = len(names) > 1 and all(re.fullmatch(r"(19|20)\d\d", name) for name in names)
    # One column whose values hold the separator looks like a title above a wider table.
    under_one_cell = (
        found and top.widths[found - 1] == 1 and top.lines[found - 1] + 1 == top.lines[found]
    )
    one_column = ' If the file is one column, pass sep="\\t".' if under_one_cell else ""
    if any(map(is_number, names)) and not any(map(is_word, names)) and not years:
        raise DataError(
            f"{top.quote(found)} has numbers where the column names should be. Pass header=None "
            f"if the table has no names, or header={top.lines[found]} if these are the names."
            + one_column
        )
    if under_one_cell and width == 2 and not numeric:
        raise DataError(
            f"{top.quote(found - 1)} could be a title or a column's name. Pass "
            f"header={top.lines[found]} if it is a title.{one_column}"
        )
    return found


def check_separator(names: list[str], body: Grid) -> None:
    """Stop if another separator splits every row too, as in "mass, kg;height, m" over "1,5;2"."""
    rows = ["".join(row) for row in _texts(body.take(slice(EDGE)))]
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
        raise DataError(
            f"{grid.quote(row)} has {grid.widths[row]} cell(s) when split at {grid.sep!r}, but "
            f"line {grid.lines[first]} has {room}. Mend the line (a value that holds {grid.sep!r} "
            f"needs quotation marks), or leave it out with skip_lines=[{line}]. If the column "
            "names are on another line or the separator is another, pass header= or sep=."
        )


def _count_notes(bottom: Grid) -> int:
    """How many last rows are a lone remark, below a gap or in a column of numbers."""
    rows, filled = _texts(bottom), _filled(bottom)
    start = len(rows)
    while start and filled[start - 1].sum() == 1 and is_word("".join(rows[start - 1])):
        start -= 1
    if not start:
        return 0
    numeric = _numeric_columns(rows[:start])
    for i in range(start, len(rows)):
        set_apart = _after_gap(bottom)[i] and " " in "".join(rows[i])
        if set_apart or (filled[i].argmax() in numeric and filled[:start].sum(axis=1).max() > 1):
            return len(rows) - i
    return 0


def without_footer(body: Grid, notes: list[str]) -> Grid:
    """Leave out remarks below the table, and stop at a row of totals."""
    if count := _count_notes(body.take(slice(-EDGE, None))):
        notes.append(
            f"{body.quote(-count)} and anything below it is left out as a note. "
            f"If it is data, pass last_line={body.lines[-1]}."
        )
        body = body.take(slice(-count))
    bottom = body.take(slice(-EDGE, None))
    rows = _texts(bottom)
    labels = [next((cell for cell in row if is_word(cell)), "") for row in rows]
    for i in range(max(1, len(rows) - 5), len(rows)):
        once = labels.count(labels[i]) == 1
        if once and SUMMARY.fullmatch(labels[i]) and any(map(is_number, rows[i])):
            raise _summary_error(bottom, i)
    return body


def check_last_row_is_no_sum(table: pd.DataFrame, body: Grid) -> None:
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


def check_no_subtotals(table: pd.DataFrame, body: Grid) -> None:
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


def _summary_error(body: Grid, row: int) -> DataError:
    return DataError(
        f"{body.quote(row)} looks like a total or an average of the rows above it. Pass "
        f"last_line={body.lines[row - 1]} to end the table before it, or "
        f"last_line={body.lines[-1]} if it is data."
    )


def check_no_second_header(names: list[str], body: Grid, missing: Collection[str]) -> None:
    """Stop at a row of words in the columns of numbers: units, or the names of a second table."""
    top = body.take(slice(EDGE))
    rows = _texts(top)
    numeric = _numeric_columns(rows)
    if re.fullmatch("[-–—=]{2,}", "".join(rows[0])):
        raise DataError(f"{top.quote(0)} holds only dashes. Pass skip_lines=[{top.lines[0]}].")
    for i, row in enumerate(rows):
        cells = [row[j] for j in numeric if row[j] not in missing]
        words = sum(map(is_word, cells))
        starts_block = i == 0 or _after_gap(top)[i]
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
