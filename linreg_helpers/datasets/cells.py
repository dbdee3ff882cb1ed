"""A file as a grid of text. chardet decodes it, CleverCSV finds the separator, calamine opens
workbooks."""

import csv
import io
import re
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from linreg_helpers.stats.errors import DataError

MAX_BYTES = 100_000_000
MAX_CELLS = 20_000_000
# Among all the encodings it knows, chardet misreads half of small Windows-1252 files.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
EDGE = 50  # rows at the top and bottom in which to look for titles, units, notes and totals
SEPARATORS = ",;\t|"
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Grid:
    """The cells of a file, with each row's place in it."""

    cells: np.ndarray  # rows × columns of str objects, short rows padded with ""
    lines: np.ndarray  # the line of the file, or row of the sheet, counted from 1
    widths: np.ndarray  # the cells that each row had before padding
    sep: str | None = None  # None for a workbook
    stored_as_number: np.ndarray | None = None  # a workbook's cells that need no interpreting

    def take(self, rows: np.ndarray | slice, columns: np.ndarray | slice = slice(None)) -> "Grid":
        """The same grid with only these rows and columns."""
        stored = self.stored_as_number
        return Grid(
            self.cells[rows][:, columns],
            self.lines[rows],
            self.widths[rows],
            self.sep,
            None if stored is None else stored[rows][:, columns],
        )

    def filled(self) -> np.ndarray:
        """Which cells hold more than spaces."""
        stripped = map(str.strip, self.cells.flat)
        return np.fromiter(stripped, bool, self.cells.size).reshape(self.cells.shape)

    def texts(self) -> list[list[str]]:
        """The rows, without the spaces round each cell."""
        return [[cell.strip() for cell in row] for row in self.cells.tolist()]

    def after_gap(self) -> list[bool]:
        """Which rows are set apart from the one above. Some files have a blank after every row."""
        steps = np.diff(self.lines)
        return [False, *(steps > steps.min(initial=2**31)).tolist()]

    def quote(self, row: int) -> str:
        """A row's number and its start, for a message."""
        shown = (self.sep or ", ").join(self.cells[row, : self.widths[row]].tolist())
        return f"Line {self.lines[row]} ({shown if len(shown) <= 60 else shown[:60] + '…'!r})"


def read_cells(
    path: Path, sheet: str | None, sep: str | None, encoding: str | None, notes: list[str]
) -> Grid:
    """Every cell of a text file or workbook, whatever its extension says."""
    try:
        _check_bytes(path.stat().st_size)
        content = path.read_bytes()
    except FileNotFoundError:
        raise DataError(
            f"There is no such file in {path.resolve().parent}. Check the name and the folder."
        ) from None
    except OSError as error:
        cause = "This is a folder" if path.is_dir() else f"It cannot be opened ({error.strerror})"
        raise DataError(f"{cause}. Name a CSV, TSV or xlsx file that you can read.") from None
    if content.startswith(WORKBOOK_SIGNATURES):
        return _workbook_cells(content, sheet, notes)
    return _text_cells(_decode(content, encoding, notes), sep)


def _check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise DataError(
            f"It holds {size / 1e6:,.0f} MB of data and the limit is {MAX_BYTES / 1e6:,.0f} MB. "
            "Save fewer rows or columns, or read it with pandas."
        )


def _check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise DataError(
            f"It spans at least {rows:,} rows by {columns:,} columns and the limit is "
            f"{MAX_CELLS:,} cells. Save fewer rows or columns, or read it with pandas."
        )


def _decode(content: bytes, encoding: str | None, notes: list[str]) -> str:
    import chardet

    name = encoding
    if name is None:
        found = chardet.detect(content, include_encodings=ENCODINGS, max_bytes=len(content) + 1)
        name = found["encoding"]
    if name is None:
        raise DataError(
            "This is neither plain text nor a workbook. Save it as CSV or xlsx, or pass "
            'encoding="utf-8" if it is text with control characters in it.'
        )
    try:
        text = content.decode(name)
    except (UnicodeError, LookupError) as error:
        raise DataError(
            f"It cannot be read as {name} text ({error}). Save it as CSV UTF-8, or name its "
            'encoding, such as encoding="cp1250".'
        ) from None
    if name == "Windows-1252" and not encoding and (accent := re.search(r"[^\0-\x7f]", text)):
        notes.append(
            "It is not Unicode, so it is read as Western European text: "
            f"{text[max(0, accent.start() - 8) : accent.end() + 8]!r}. If those letters are wrong, "
            'save it as CSV UTF-8 or pass its encoding=; encoding="cp1252" confirms them.'
        )
    return text.removeprefix("\ufeff").replace("\0", "")


def _separator(text: str) -> str:
    import clevercsv

    lines = (line for line in io.StringIO(text[:20_000], newline=None) if line.strip())
    dialect = clevercsv.Detector().detect("".join(islice(lines, 40)), delimiters=SEPARATORS)
    return (dialect and dialect.delimiter) or ","


def _text_cells(text: str, sep: str | None) -> Grid:
    if declared := re.match(r'"?sep=([^"\r\n])[^\r\n]*', text, re.IGNORECASE):
        sep, text = sep or declared[1], text[declared.end() :]
    sep = sep or _separator(text)
    spaced = sep == " " or f'{sep} "' in text
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=sep, skipinitialspace=spaced)
    flat: list[str] = []
    recent: dict[str, str] = {}
    ends, widths = [0], []
    try:
        for row in reader:
            # Equal cells share one string, which saves most of the memory on typical data.
            flat += map(recent.setdefault, row, row)
            if len(recent) > 20_000:
                recent.clear()
            ends.append(reader.line_num)
            widths.append(len(row))
            if len(flat) > MAX_CELLS or len(widths) > MAX_CELLS:
                break
    except csv.Error:
        raise DataError(
            f"Line {ends[-1] + 1} starts a cell of over {csv.field_size_limit():,} characters. "
            'Close its quotation mark ("), or shorten it.'
        ) from None
    width = max([1, *widths])
    _check_cells(len(widths), width)
    if ends[-1] > len(widths):
        _check_quotes(text, ends, sep, spaced)
    cells = np.full((len(widths), width), "", dtype=object)
    cells[np.arange(width) < np.array(widths, dtype=int)[:, None]] = np.fromiter(flat, object)
    return Grid(cells, np.array(ends[:-1], dtype=int) + 1, np.array(widths, dtype=int), sep)


def _check_quotes(text: str, ends: list[int], sep: str, spaced: bool) -> None:
    """A cell may span lines, but a quotation mark left open swallows the rows below it."""
    lines = io.StringIO(text, newline="").readlines()
    for i in np.flatnonzero(np.diff(ends) > 1):
        record = lines[ends[i] : ends[i + 1]]
        try:
            list(csv.reader(record, delimiter=sep, skipinitialspace=spaced, strict=True))
        except csv.Error:
            raise DataError(
                f'Line {ends[i] + 1} opens a quotation mark (") and does not close it. '
                "Close or remove it."
            ) from None


def _workbook_cells(content: bytes, sheet: str | None, notes: list[str]) -> Grid:
    from python_calamine import CalamineError

    try:
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                _check_bytes(sum(part.file_size for part in archive.infolist()))
        rows = _sheet_rows(content, sheet, notes)
    except (CalamineError, zipfile.BadZipFile) as error:
        raise DataError(
            f"It cannot be opened as a workbook ({error}). Copy the table alone into a new xlsx "
            "or CSV file with no password. If this is a zip, unpack it."
        ) from None
    return Grid(
        np.array([[_cell_text(cell) for cell in row] for row in rows], dtype=object),
        np.arange(1, len(rows) + 1),
        np.full(len(rows), len(rows[0])),
        stored_as_number=np.array([[type(cell) in (int, float) for cell in row] for row in rows]),
    )


def _sheet_rows(content: bytes, sheet: str | None, notes: list[str]) -> list[list]:
    from python_calamine import (
        CalamineWorkbook,
        MergedCellsNotSupported,
        SheetTypeEnum,
        SheetVisibleEnum,
    )

    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    if sheet is None:
        names = [
            about.name
            for about in book.sheets_metadata
            if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet
        ]
    elif sheet in book.sheet_names:
        names = [sheet]
    else:
        raise DataError(f"It has no sheet {sheet!r}. Pass as sheet= one of {book.sheet_names}.")
    sheets = (book.get_sheet_by_name(name, load_merged_cells=True) for name in names)
    used = [found for found in sheets if found.end]
    names = [found.name for found in used]
    # A sheet one column wide, beside a table, is its "Read me".
    if len(used) > 1 and len(wide := [found for found in used if found.width > 1]) == 1:
        used = wide
        notes.append(f"Of the sheets {names}, {wide[0].name!r} is read. For another, pass sheet=.")
    if len(used) > 1:
        raise DataError(f"It has several sheets, {names}. Choose one, as in sheet={names[0]!r}.")
    if not used or not used[0].end:
        return [[""]]
    _check_cells(used[0].end[0] + 1, used[0].end[1] + 1)
    rows = used[0].to_python(skip_empty_area=False)
    # A cell merged down several rows is stored in the first alone, but belongs to them all.
    with suppress(MergedCellsNotSupported):
        for (top, left), (bottom, _) in used[0].merged_cell_ranges:
            for row in rows[top + 1 : bottom + 1] if left < len(rows[0]) else []:
                row[left] = rows[top][left]
    return rows


def _cell_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)
