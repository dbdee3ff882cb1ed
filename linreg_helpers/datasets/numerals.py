"""Numbers and missing values as people write them."""

import re

import numpy as np

# Compared in lower case. "None" and "-" can be real labels, so they count only among numbers.
MISSING = frozenset(["", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"])
MISSING_NUMBER = MISSING | {"-", "–", "—", "--", ".", "..", "n.a.", "none"}
MISSING_NUMBER |= {"#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!"}

_PLAIN_SPELLING = str.maketrans("−–－＋．，％’\u00a0\u202f\u2009", "---+.,%'   ")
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
    text = text if text.isascii() else text.translate(_PLAIN_SPELLING)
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


def numeric_columns(rows: list[list[str]]) -> list[int]:
    """The columns that hold numbers, and no more words than numbers."""
    return [
        j
        for j, column in enumerate(zip(*rows, strict=True))
        if sum(map(is_number, column)) >= max(1, sum(map(is_word, column)))
    ]


def to_numbers(texts: list[str], decimal: str) -> np.ndarray | None:
    """All of `texts` as floats, NaN where missing; None unless all the others are numbers."""
    if (plain := _plain_numbers(texts, decimal)) is not None:
        return plain
    if any(to_number(text, decimal) is None for text in texts[:50] if is_number(text)):
        return None  # the other decimal mark
    texts = ["" if text.lower() in MISSING_NUMBER else text for text in texts]
    if (plain := _plain_numbers(texts, decimal)) is not None:
        return plain
    values = {"": np.nan}
    for text in texts:
        if text not in values:
            if (value := to_number(text, decimal)) is None:
                return None
            values[text] = value
    joined = "".join(values)
    mixed_currencies = sum(symbol in joined for symbol in _CURRENCY) > 1
    if mixed_currencies or joined.count("%") not in (0, len(values) - 1):
        return None
    return np.array([values[text] for text in texts], dtype=float)


def _plain_numbers(texts: list[str], decimal: str) -> np.ndarray | None:
    """The quick way, for digits and the decimal mark alone."""
    if "".join(texts).encode().translate(None, f"0123456789+-eE{decimal}".encode()):
        return None
    if decimal == ",":
        texts = [text.replace(",", ".") for text in texts]
    try:
        return np.array([text or "nan" for text in texts], dtype=float)
    except ValueError:
        return None


def has_mark(texts: list[str]) -> bool:
    """Whether a point or comma stands before a digit anywhere."""
    return re.search(r"[.,]\d", "\n".join(texts)) is not None


def is_identifier(texts: list[str]) -> bool:
    """Whether these are codes that would lose digits as numbers: 007, or sixteen digits or more.

    >>> is_identifier(["120", "007"]), is_identifier(["120", "0.07"])
    (True, False)
    """
    code = r"\n(?:0\d+|\d{16,})\n"
    return not has_mark(texts) and re.search(code, "\n".join(["", *texts, ""])) is not None
