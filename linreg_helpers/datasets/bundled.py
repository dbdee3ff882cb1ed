"""The data sets that come with the course. data/README.md has their origins and units."""

import pandas as pd

from linreg_helpers.locations import DATA
from linreg_helpers.stats.errors import DataError

NAMES = ("mpg", "penguins", "anscombe")


def load(name: str) -> pd.DataFrame:
    """A fresh copy of "mpg", "penguins" or "anscombe".

    >>> load("mpg").shape
    (392, 9)
    """
    if name not in NAMES:
        raise DataError(
            f"There is no data set called {name!r}. Choose from {', '.join(NAMES)}, "
            "or read a file of your own with read_table."
        )
    return pd.read_csv(DATA / f"{name}.csv")
