"""What both explorers need in order to show a table that they have never seen."""

import numpy as np
import pandas as pd

from linreg_helpers.display import style
from linreg_helpers.stats.errors import DataError, listing

MOST_POINTS = 1500


def named_columns(table: pd.DataFrame) -> pd.DataFrame:
    """The table, with every column named by a different piece of text."""
    if not isinstance(table, pd.DataFrame):
        raise DataError('Give a table, such as the result of lr.read_table("my file.csv").')
    table = table.set_axis([str(name) for name in table.columns], axis=1)
    if table.columns.has_duplicates:
        repeated = table.columns[table.columns.duplicated()].unique()
        raise DataError(f"More than one column is called {listing(repeated)}. Rename them.")
    return table


def holds_numbers(column: pd.Series) -> bool:
    return column.dtype.kind in "iuf"


def spread_out(n: int, most: int) -> np.ndarray:
    """All of n positions, or a fixed random choice of `most` of them."""
    if n <= most:
        return np.arange(n)
    return np.sort(np.random.default_rng(0).choice(n, most, replace=False))


def shorten(name: str, most: int) -> str:
    """One line that keeps both ends, since similar names often differ only at the end.

    >>> shorten("score on the first test", 15)
    'score o…st test'
    """
    name = " ".join(name.split())
    return name if len(name) <= most else f"{name[: most // 2]}…{name[-(most // 2) :]}"


def axis_text(name: str, most: int = 30) -> str:
    """A user's text for matplotlib, which would read what lies between two $ as mathematics."""
    return shorten(style.LABELS.get(name, name), most).replace("$", r"\$")


def control_text(name: str) -> str:
    """A user's text for a widget's label, where MathJax would do the same."""
    name = shorten(name, 30)
    return name.replace("$", "＄") if name.count("$") > 1 else name


def padded(low: float, high: float) -> tuple[float, float]:
    room = 0.05 * (high - low) or 1.0
    return low - room, high + room


def figure_text(value: float, scale: float) -> str:
    """`value`, to the decimal place of the third digit of `scale`.

    >>> figure_text(3532.63, 573.5), figure_text(0.123456, 0.02)
    ('3,533', '0.1235')
    """
    places = 2 - int(np.floor(np.log10(scale))) if scale > 0 else 2
    return f"{value:z,.{max(places, 0)}f}" if places < 10 else f"{value:z.4g}"
