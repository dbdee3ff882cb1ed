"""People's names as keys, as file names and as spreadsheet cells."""

import csv
import hashlib
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA = re.compile(r"[\t\r]|\s*(?:[=+@]|-(?![\d.,]*$))")
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def key(name: str) -> str:
    """The same for spellings that differ in case, accents or punctuation.

    >>> key("Étudiant, Un") == key("etudiantun")
    True
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def file_stem(name: str) -> str:
    """The name itself if any system can store it, or else a safe one that no other name has."""
    is_plain = re.fullmatch(r"\w[\w .@()-]*", name) and len(name.encode()) <= 120
    if is_plain and not _RESERVED_ON_WINDOWS.fullmatch(name):
        return name
    readable = "-".join(re.findall(r"\w+", name))[:40] or "student"
    return f"{readable}-{hashlib.sha256(name.encode()).hexdigest()[:8]}"


def as_text(cell: str) -> str:
    """A cell that no spreadsheet takes for a formula.

    >>> as_text("=1+1"), as_text("-2.5"), as_text("-")
    ("'=1+1", '-2.5', '-')
    """
    return f"'{cell}" if _FORMULA.match(cell) else cell


def counted(count: float, noun: str) -> str:
    """
    >>> counted(1, "point"), counted(2.5, "point")
    ('1 point', '2.5 points')
    """
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([as_text(cell) for cell in row] for row in rows)
    return text.getvalue()
