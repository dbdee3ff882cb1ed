"""The labels on results, kept between fits: making them afresh takes longer than a small QR."""

from functools import lru_cache
from threading import get_ident

import numpy as np
import pandas as pd

from linreg_helpers.stats.arrays import Floats


@lru_cache(maxsize=32)
def row_numbers(n: int) -> pd.Index:
    """0, 1, … n − 1. The index is shared, so give a result its `.view()`."""
    return pd.RangeIndex(n)


@lru_cache(maxsize=32)
def numbered_names(stem: str, count: int) -> tuple[str, ...]:
    """Names for columns that came without any.

    >>> numbered_names("x", 3)
    ('x1', 'x2', 'x3')
    """
    return tuple(f"{stem}{j + 1}" for j in range(count))


@lru_cache(maxsize=32)
def term_index(*terms: str) -> pd.Index:
    """The index is shared, so give a result its `.view()`."""
    return pd.Index(terms)


def by_term(values: Floats, terms: list[str], name: str) -> pd.Series:
    """A Series of the caller's own, which pandas makes faster by copying than from scratch.

    >>> by_term(np.array([2.2, 0.6]), ["Intercept", "x"], "estimate").to_dict()
    {'Intercept': 2.2, 'x': 0.6}
    """
    blanks, form = _form(get_ident(), name, *terms)
    blanks[:] = values
    return form.copy()


@lru_cache(maxsize=128)
def _form(thread: int, name: str, *terms: str) -> tuple[Floats, pd.Series]:
    """An array, and a Series that shows it. Each thread fills in its own."""
    blanks = np.empty(len(terms))
    return blanks, pd.Series(blanks, term_index(*terms), name=name, copy=False)
