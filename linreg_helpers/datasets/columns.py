"""Columns of text as numbers, dates, booleans or labels."""

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pandas as pd

from linreg_helpers.datasets.cells import Grid
from linreg_helpers.datasets.numerals import (
    MISSING,
    MISSING_NUMBER,
    has_mark,
    is_identifier,
    is_number,
    is_word,
    to_number,
    to_numbers,
)
from linreg_helpers.stats.errors import DataError

DAY_FIRST = ("%d/%m/%Y", "%d-%m-%Y", "%d.%m.%Y", "%d/%m/%y")
MONTH_FIRST = ("%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y")
ONE_READING = ("%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%B %d, %Y")
WITH_UNIT = re.compile(r"[-−]?[\d.,]+ ?([^\d\s]{1,6})|([^\d\s]{1,3}) [-−]?[\d.,]+[.,]\d+")
TIMES = ("", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p")


def _label(text: str) -> str:
    """One spelling for what looks the same: composed accents, ordinary spaces."""
    return unicodedata.normalize("NFC", text).replace("\u00a0", " ")


def _is_gap(text: str) -> bool:
    """Whether this marks a missing label. "Na" is sodium, and "Nan" a name."""
    return text.lower() in MISSING and text not in ("Na", "Nan")


@dataclass
class Converter:
    """Gives each column of `body` its type, and adds to `notes` what the user should know."""

    body: Grid
    decimal: str | None
    dayfirst: bool | None
    missing: Collection[str]
    notes: list[str]

    def convert(self, names: list[str], as_text: Collection[str]) -> pd.DataFrame:
        typed = [j for j, name in enumerate(names) if name not in as_text]
        readings = {j: self._readings(j) for j in typed}
        # A column such as 1.5, 2.25 shows how the file's 1,234 is meant.
        shown = {mark for found in readings.values() if len(found) == 1 for mark in found} - {""}
        if len(shown) == 2:
            comma = next(names[j] for j, found in readings.items() if list(found) == [","])
            self.notes.append(
                f"Column {comma!r} is read with a decimal comma, and others with a decimal point. "
                f"If it holds lists or codes, pass as_text=[{comma!r}]."
            )
        columns = {}
        for j, name in enumerate(names):
            if j not in readings:
                columns[name] = pd.Series(self.body.cells[:, j].tolist(), dtype=str)
            elif readings[j]:
                columns[name] = pd.Series(self._choose(name, j, readings.pop(j), shown))
            else:
                columns[name] = self._not_numbers(name, self._texts(j))
        return pd.DataFrame(columns)

    def _texts(self, j: int) -> list[str]:
        texts = list(map(str.strip, self.body.cells[:, j].tolist()))
        return ["" if text in self.missing else text for text in texts] if self.missing else texts

    def _readings(self, j: int) -> dict[str, np.ndarray]:
        """Column j as numbers, under each decimal mark that fits; under "" if the mark is moot."""
        texts = self._texts(j)
        stored = np.full(len(texts), np.nan)
        if self.body.stored_as_number is not None:
            for i in np.flatnonzero(self.body.stored_as_number[:, j]):
                stored[i], texts[i] = float(texts[i] or "nan"), ""
        if is_word(texts[0]) or is_identifier(texts):
            return {}
        found = {}
        for mark in self.decimal or ".,":
            if (values := to_numbers(texts, mark)) is not None:
                found[mark] = np.where(np.isnan(stored), values, stored)
                if not has_mark(texts):
                    return {"": found[mark]}
        return found

    def _choose(
        self, name: str, j: int, readings: dict[str, np.ndarray], shown: set[str]
    ) -> np.ndarray:
        mark = next(iter(readings))
        if len(readings) == 2:
            i = int(
                np.nanargmax(np.abs(np.nan_to_num(readings["."]) - np.nan_to_num(readings[","])))
            )
            text = self.body.cells[i, j].strip()
            if self.body.sep == "," and "." in text:
                shown = shown | {"."}
            # Beside semicolons, the 9.30 of a timetable says little about "950" over "1.200".
            is_weak = self.body.sep == ";" and "." in text and shown == {"."}
            if is_weak and any(map(str.isdigit, self._texts(j))):
                shown = set()
            if len(shown) != 1:
                raise DataError(
                    f"{text!r} in column {name!r}, line {self.body.lines[i]}, could be "
                    f'{readings["."][i]:.12g} or {readings[","][i]:.12g}. Pass decimal="." for '
                    'the first or decimal="," for the second.'
                )
            (mark,) = shown
        values = readings[mark]
        codes = [to_number(code, ".") for code in self.missing]  # -999 also marks -999.0
        values[np.isin(values, [code for code in codes if code is not None])] = np.nan
        whole = (np.abs(values) < 2**53).all() and (values == np.round(values)).all()
        return values.astype(np.int64) if whole else values

    def _not_numbers(self, name: str, texts: list[str]) -> pd.Series:
        distinct = dict.fromkeys(texts)
        labels = {text: None if _is_gap(text) else _label(text) for text in distinct}
        present = [label for label in dict.fromkeys(labels.values()) if label is not None]
        if "NA" in labels and all(re.fullmatch("[A-Z]{2}", label) for label in present):
            labels["NA"] = "NA"
            self.notes.append(
                f"'NA' in column {name!r} is kept as a two-letter code like the others. "
                'If it marks a gap, pass missing=["NA"].'
            )
        column = pd.Series([labels[text] for text in texts])
        if all(label.lower() in ("true", "false") for label in present):
            truth = column.str.lower().map({"true": True, "false": False})
            return truth.astype("boolean" if column.isna().any() else bool)
        if (dates := self._dates(name, column, present[0])) is not None:
            return dates
        if remark := self._stray_words(texts, present) or self._near_twins(texts, present):
            self.notes.append(f"Column {name!r} {remark}")
        return column

    def _line(self, texts: list[str], text: str) -> str:
        i = next(i for i, t in enumerate(texts) if _label(t) == text)
        return f"{text!r} on line {self.body.lines[i]}"

    def _stray_words(self, texts: list[str], present: list[str]) -> str | None:
        """Why a column that is mostly numbers stays text."""
        sample = texts[:: len(texts) // 200 + 1]
        words = [text for text in sample if is_word(text)]
        numbers = list(filter(is_number, sample))
        mostly_numbers = len(numbers) > len(words) or len(set(numbers)) >= len(set(words)) > 0
        if mostly_numbers and not is_identifier(texts):
            if word := next(filter(is_word, present), None):
                remedy = (
                    "Write it as a plain number, such as -12.5."
                    if re.search(r"\d", word)
                    else f"Mend it, or pass missing=[{word!r}] if it marks a gap."
                )
                return f"stays text, because {self._line(texts, word)} is not a number. {remedy}"
            given = [text for text in present if text.lower() not in MISSING_NUMBER]
            odd = next((t for t in given if to_number(t, self.decimal or ".") is None), None)
            return (
                "stays text, because its numbers differ in decimal mark or unit"
                + (f" ({self._line(texts, odd)})" if odd else "")
                + ". Write them all one way, and check decimal=."
            )
        units = [WITH_UNIT.fullmatch(word) for word in words]
        if len(set(words)) > 1 and all(units) and len({u.groups() for u in units if u}) == 1:
            return (
                f"stays text, because its numbers carry a unit, as in {words[0]!r}. "
                "Move the unit to the column's name."
            )
        return None

    def _near_twins(self, texts: list[str], present: list[str]) -> str | None:
        """Labels that a fit would take for two groups, such as "usa" and "USA"."""
        seen: dict[str, str] = {}
        for label in present:
            twin = seen.setdefault(
                unicodedata.normalize("NFKC", label).casefold().rstrip("."), label
            )
            if twin != label:
                return (
                    f"has both {self._line(texts, twin)} and {self._line(texts, label)}, which "
                    "count as different labels. If they are one, spell them alike."
                )
        return None

    def _dates(self, name: str, column: pd.Series, first: str) -> pd.Series | None:
        if not re.search(r"\d.*[-/., ].*\d", first):
            return None
        ordered = {True: DAY_FIRST, False: MONTH_FIRST, None: DAY_FIRST + MONTH_FIRST}
        spellings = ["ISO8601"] if re.match(r"\d{4}-\d\d-\d\d", first) else []
        for day in ONE_READING + ordered[self.dayfirst]:
            for time in TIMES:
                with suppress(ValueError):
                    datetime.strptime(first, day + time)
                    spellings.append(day + time)
        readings = []
        for spelling in spellings:
            with suppress(ValueError):
                readings.append(pd.to_datetime(column, format=spelling))
        if spellings and not readings:
            self.notes.append(
                f"Column {name!r} stays text, because not all of it is dates written like "
                f"{first!r}. Write them all one way, and check dayfirst=."
            )
        # Of the two-digit years, 30 to 68 are in one century for Excel and another for Python.
        if readings and "%y" in spellings[0] and (readings[0].dt.year >= 2030).any():
            self.notes.append(
                f"Column {name!r} stays text, because {column[readings[0].idxmax()]!r} could be in "
                "either century. Write the years with four digits."
            )
            return None
        if len(readings) == 2 and not readings[0].equals(readings[1]):
            i = int(np.argmax((readings[0] != readings[1]) & column.notna()))
            raise DataError(
                f"{column[i]!r} in column {name!r}, line {self.body.lines[i]}, could be "
                f"{readings[0][i]:%d %B} or {readings[1][i]:%d %B}. Pass dayfirst=True for the "
                "first or dayfirst=False for the second."
            )
        return readings[0] if readings else None
