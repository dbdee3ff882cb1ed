"""Reading one column of a user's data as numbers or as categories."""

import re
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from linreg_helpers.stats.errors import DataError, listing

# Numbers, with NaN where missing, or categories.
Variable: TypeAlias = np.ndarray | pd.Categorical

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"(\d{{1,4}}[-/.]\d\d?[-/.]\d{{1,4}}|(19|20)\d\d[-/](0\d|1[012])|\d\d?:\d\d"
    rf"|(\d\d?[-. ]+)?{_MONTH}[-, ]+(\d\d?,? )?\d{{2,4}})([T :].*)?",
    re.IGNORECASE,
)
_DRESSED_NUMBER = re.compile(r"[-+−]?[$€£¥]? ?[-+−]?\d[\d.,'\s]*[%$€£¥]?")
_MISSING_MARKS = {"?", "-", "--", ".", "na", "n/a", "#n/a", "nan", "null", "none", "missing"}


def is_numeric(dtype: Any) -> bool:
    """Whether numpy can compute with values of this type as they are stored."""
    return isinstance(dtype, np.dtype) and dtype.kind in "biuf"


def read_variable(name: str, values: Any) -> Variable:
    """Numbers if the entries are numbers, however they are stored; otherwise categories.

    >>> read_variable("x", ["1", "2.5", None]).tolist()
    [1.0, 2.5, nan]
    >>> list(read_variable("g", ["b", "a", "b"]).categories)
    ['a', 'b']
    """
    if is_numeric(getattr(values, "dtype", None)):
        return np.asarray(getattr(values, "values", values))
    column = pd.Series(values, copy=False)
    if isinstance(column.dtype, pd.CategoricalDtype):
        return column.array
    if column.dtype.kind in "biuf":
        return column.to_numpy(dtype=float, na_value=np.nan)

    codes, entries = _distinct(name, column)
    kind = pd.api.types.infer_dtype(entries)
    if kind.startswith(("date", "time", "period")):
        raise _date_error(name)
    if kind == "complex":
        raise DataError(f"{name!r} holds complex numbers. Use their real part or their size.")
    entries = [(entry.strip() or None) if isinstance(entry, str) else entry for entry in entries]
    numbers = np.array([_number(entry) for entry in entries] + [np.nan])
    words = [entry for entry, number in zip(entries, numbers, strict=False) if number is None]
    if not words:
        return numbers.astype(float)[codes]
    _refuse_disguised_numbers(name, [str(word) for word in words], numbers, codes)
    labels = pd.Categorical([None if entry is None else str(entry) for entry in entries])
    return labels.take(codes, allow_fill=True)


def read_numbers(name: str, values: Any) -> np.ndarray:
    """A variable that must be numbers, such as the outcome."""
    variable = read_variable(name, values)
    if isinstance(variable, pd.Categorical):
        variable = read_variable(name, np.asarray(variable, dtype=object))
    if isinstance(variable, pd.Categorical):
        raise DataError(
            f"{name!r} must hold numbers, but it holds {listing(variable.categories, limit=3)}. "
            "Use a numeric column, or code two groups as 0 and 1."
        )
    return variable


def read_categories(name: str, values: Any) -> pd.Categorical:
    """A variable whose entries are labels, even if they look like numbers."""
    column = pd.Series(values, copy=False)
    if isinstance(column.dtype, pd.CategoricalDtype):
        return column.array
    codes, entries = _distinct(name, column)
    return pd.Categorical([_label(entry) for entry in entries]).take(codes, allow_fill=True)


def _distinct(name: str, column: pd.Series) -> tuple[np.ndarray, list[Any]]:
    try:
        codes, entries = pd.factorize(column)
    except (TypeError, NotImplementedError) as error:
        raise DataError(
            f"{name!r} holds lists or other containers. Give each row one number or one label."
        ) from error
    return codes, entries.tolist()


def _label(entry: Any) -> Any:
    if isinstance(entry, str):
        return entry.strip() or None
    return int(entry) if isinstance(entry, float) and entry.is_integer() else entry


def _number(entry: Any) -> float | None:
    if entry is None:
        return np.nan
    try:
        # Python would read the label "1_2" as twelve.
        return None if isinstance(entry, str) and "_" in entry else float(entry)
    except (TypeError, ValueError):
        return None


def _refuse_disguised_numbers(
    name: str, words: list[str], numbers: np.ndarray, codes: np.ndarray
) -> None:
    """Text that stands for quantities must not become one dummy per value."""
    as_categories = f'If they are categories, say so: data[{name!r}].astype("category").'
    real_words = [word for word in words if word.lower() not in _MISSING_MARKS]
    if real_words and all(_DATE.fullmatch(word) for word in real_words):
        raise _date_error(name)
    is_number = np.array([number is not None and number == number for number in numbers])
    is_word = np.array([number is None for number in numbers])
    mostly_numbers = is_number[codes].sum() >= is_word[codes].sum()
    is_mixed = is_number.any() and (
        mostly_numbers or not real_words or is_number.sum() > len(words)
    )
    # These come first, because the remedy for stray words would erase them.
    dressed = [word for word in real_words if _DRESSED_NUMBER.fullmatch(word)]
    if dressed and (is_mixed or len(dressed) == len(real_words)):
        raise DataError(
            f"{name!r} holds numbers written as text, such as {listing(dressed, limit=3)}. "
            "Remove currency signs, percent signs and thousands separators, and make any decimal "
            f"comma a point, with data[{name!r}].str.replace. {as_categories}"
        )
    if is_mixed:
        raise DataError(
            f"{name!r} holds numbers, but also {listing(words)}. To mark those as missing, use "
            f'data[{name!r}] = pd.to_numeric(data[{name!r}], errors="coerce"). {as_categories}'
        )


def _date_error(name: str) -> DataError:
    return DataError(
        f"{name!r} holds dates or times. Turn it into a number first, such as days since the "
        f"start: dates = pd.to_datetime(data[{name!r}]), then (dates - dates.min()).dt.days. "
        "For a duration, use .dt.total_seconds()."
    )
