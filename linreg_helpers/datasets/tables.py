"""Reading a table of your own. docs/reading-tables.md has the rules."""

import os
import warnings
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from linreg_helpers.datasets import doubts, layout, summaries
from linreg_helpers.datasets.cells import read_cells
from linreg_helpers.datasets.columns import Converter
from linreg_helpers.stats.errors import DataError


def read_table(
    path: str | os.PathLike[str],
    *,
    sheet: str | None = None,
    header: layout.Header = "auto",
    last_line: int | None = None,
    skip_lines: Collection[int] = (),
    sep: str | None = None,
    decimal: str | None = None,
    dayfirst: bool | None = None,
    encoding: str | None = None,
    missing: Collection[str | float] = (),
    as_text: bool | Collection[str] = False,
) -> pd.DataFrame:
    """A CSV, TSV or Excel file as a DataFrame.

    The path is usually enough. Where a file can be read in two ways, a DataError names the line
    and the argument that settles it. Lines count from 1, as in an editor or a spreadsheet.

    sheet       the name of the workbook's sheet
    header      the line with the column names, or None if there are none
    last_line   the line on which the table ends
    skip_lines  lines to leave out, such as [2] for a row of units
    sep         the character between cells
    decimal     the decimal mark, "." or ","
    dayfirst    True if 01/02/2024 is 1 February, False if it is 2 January
    encoding    for text that is neither Unicode nor Windows-1252, such as "cp1250"
    missing     further marks for a missing value, such as [-999, "unknown"]
    as_text     True, or a list of columns, to get the cells as written, "" where empty

    >>> from linreg_helpers.locations import DATA
    >>> read_table(DATA / "penguins.csv").shape
    (344, 8)
    """
    _check_arguments(path, header, last_line, skip_lines, sep, decimal, dayfirst)
    file = Path(path).expanduser()
    marks = {str(mark) for mark in _listed(missing)}
    notes: list[str] = []
    try:
        grid = read_cells(file, sheet, sep, encoding, notes)
        written, header_line, body = layout.find_table(grid, header, last_line, _listed(skip_lines))
        if sep is None and grid.sep:
            doubts.check_separator(written, body, notes)
        names = layout.distinct_names(written, notes)
        text_columns = names if as_text is True else _listed(as_text or ())
        if unknown := [name for name in text_columns if name not in names]:
            raise DataError(f"as_text names {unknown}, but the columns are {names}.")
        find_footer = last_line is None and as_text is not True
        if find_footer:
            body = layout.without_notes(body, notes)
        if as_text is not True:
            if not body.lines.size:
                raise DataError(f"It has the column names {names} but no rows of data below them.")
            doubts.check_no_second_header(written, body, marks)
            if header == "auto" and sep in (None, ","):
                doubts.check_rows_are_split(written, body, header_line)
            if header == "auto":
                doubts.note_unproven_names(names, body, notes)
        table = Converter(body, decimal, dayfirst, marks, notes).convert(names, text_columns)
        if find_footer:
            summaries.check_no_summaries(table, body, marks)
    except DataError as error:
        raise DataError(f"{file.name}: {error}") from None
    for note in notes:
        warnings.warn(f"{file.name}: {note}", stacklevel=2)
    return table


def _listed(value: object) -> list:
    """A list, also of a single value: missing="?" means missing=["?"]."""
    return list(value) if isinstance(value, Collection) and not isinstance(value, str) else [value]


def _check_arguments(
    path: object,
    header: object,
    last_line: object,
    skip_lines: object,
    sep: object,
    decimal: object,
    dayfirst: object,
) -> None:
    def is_line(value: object) -> bool:
        return pd.api.types.is_integer(value) and value >= 1  # type: ignore[operator]

    line = "a line number, counted from 1"
    one_character = isinstance(sep, str) and len(sep) == 1 and sep not in '"\r\n'
    for name, value, valid, wanted in [
        ("path", path, isinstance(path, str | os.PathLike), "a file's name, in quotes"),
        ("header", header, header in ("auto", None) or is_line(header), f"None or {line}"),
        ("last_line", last_line, last_line is None or is_line(last_line), line),
        ("skip_lines", skip_lines, all(map(is_line, _listed(skip_lines))), "a list such as [2]"),
        ("sep", sep, sep is None or one_character, 'one character, such as ";"'),
        ("decimal", decimal, decimal in (None, ".", ","), '"." or ","'),
        ("dayfirst", dayfirst, dayfirst in (None, True, False), "True or False"),
    ]:
        if not valid:
            raise DataError(f"{name} must be {wanted}, not {value!r:.60}.")
