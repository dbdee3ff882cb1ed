"""Numbers and missing values as people write them."""

import re
from contextlib import suppress

import numpy as np

# Compared in lower case. "None" and "-" can be real labels, so they count only among numbers.
MISSING = frozenset(["", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"])
MISSING_NUMBER = MISSING | {"-", "–", "—", "--", ".", "..", "n.a.", "none"}
MISSING_NUMBER |= {"#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}

_PLAIN_SPELLING = str.maketrans("−–’\u00a0\u202f\u2009", "--'   ")
_CURRENCY = "$€£¥₹"


def _pattern(decimal: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands} ']\d{{3}})+|[1-9]\d?(?:[{thousands}]\d\d)+,\d{{3}}"
    digits = rf"(?:{grouped}|\d+)(?:[{decimal}]\d*)?|[{decimal}]\d+"
    money = rf"(?:[{_CURRENCY}] ?)?"
    return re.compile(
        rf"{money}[+-]?{money}(?:(?:{digits})(?:e[+-]?\d+)?|inf|infinity)(?: ?[%{_CURRENCY}])?",
        re.IGNORECASE,
    )


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_TO_PYTHON = {
    ".": str.maketrans("", "", f", '%{_CURRENCY}"),
    ",": str.maketrans(",", ".", f". '%{_CURRENCY}"),
}


def to_number(text: str, decimal: str) -> float | None:
    """The number that `text` spells with this decimal mark, if any.

    >>> to_number("1,234", "."), to_number("1,234", ","), to_number("−5 %", ".")
    (1234.0, 1.234, -0.05)
    """
    text = text.translate(_PLAIN_SPELLING)
    if not _PATTERNS[decimal].fullmatch(text):
        return None
    try:
        return float(text.translate(_TO_PYTHON[decimal])) / (100 if text.endswith("%") else 1)
    except ValueError:
        return None


def is_number(text: str) -> bool:
    """Whether `text` is a number with either decimal mark."""
    return to_number(text, ".") is not None or to_number(text, ",") is not None


def is_word(text: str) -> bool:
    """Whether `text` is neither a number nor a missing value."""
    return text.lower() not in MISSING_NUMBER and not is_number(text)


def to_numbers(texts: list[str], decimal: str) -> np.ndarray | None:
    """All of `texts` as floats, NaN where missing; None unless all the others are numbers."""
    joined = "".join(texts)
    # Digits and the decimal mark alone need no pattern, which is ten times as fast.
    if not joined.encode().translate(None, f"0123456789+-eE{decimal}".encode()):
        plain = texts if decimal == "." else [text.replace(",", ".") for text in texts]
        with suppress(ValueError):
            return np.array([text or "nan" for text in plain], dtype=float)
    if len({symbol for symbol in f"%{_CURRENCY}" if symbol in joined}) > 1:
        return None
    values = {}
    for text in dict.fromkeys(texts):
        values[text] = np.nan if text.lower() in MISSING_NUMBER else to_number(text, decimal)
        if values[text] is None:
            return None
    return np.array([values[text] for text in texts], dtype=float)


def is_identifier(texts: list[str]) -> bool:
    """Whether these are codes that would lose digits as numbers: 007, or sixteen digits or more.

    >>> is_identifier(["120", "007"]), is_identifier(["120", "0.07"])
    (True, False)
    """
    joined = "\n".join(["", *texts, ""])
    whole = not re.search(r"[.,]\d", joined)
    return whole and re.search(r"\n(?:0\d+|\d{16,})\n", joined) is not None
