"""How the library reports trouble with a user's data."""

import warnings
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any


class DataError(ValueError):
    """Data that cannot be read or fitted. The message names the cause and the remedy."""


class DependentColumnsError(DataError):
    """A column of the design is a linear combination of others."""


class DataWarning(UserWarning):
    """The answer stands, but it does not use all that it was given."""


def warn(message: str) -> None:
    """Warn every time, and in the same words on every machine: no file path is shown."""
    warnings.warn_explicit(message, DataWarning, filename="linreg_helpers", lineno=0)


def listing(items: Iterable[Any], limit: int = 6) -> str:
    """The first few items, as a message shows them.

    >>> listing(["a", "b"]), listing(range(9), limit=3)
    ("'a', 'b'", '0, 1, 2 and 6 more')
    """
    items = list(items)
    shown = [repr(str(item)) if isinstance(item, str) else str(item) for item in items[:limit]]
    return ", ".join(shown) + (f" and {len(items) - limit:,} more" if len(items) > limit else "")


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 row", "2 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def rows_named(labels: Any) -> str:
    """Rows by their labels: "row 3", "rows 3, 4"."""
    return f"row{'' if len(labels) == 1 else 's'} {listing(labels)}"


def suggestion(name: str, known: Iterable[str]) -> str:
    """The nearest known name, or else all of them.

    >>> suggestion("Wieght", ["mpg", "weight"])
    "Did you mean 'weight'?"
    """
    by_lower_case = {option.lower(): option for option in known}
    if nearest := get_close_matches(name.lower(), by_lower_case, n=1):
        return f"Did you mean {by_lower_case[nearest[0]]!r}?"
    return f"Choose from {listing(by_lower_case.values(), limit=12)}."
