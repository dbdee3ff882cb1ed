"""Tables written out in every combination of the ways that people save them."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
import pandas as pd

import linreg_helpers as lr

DIALECTS = [(",", "."), (";", ","), ("\t", ".")]
# Excel pads a title, and the empty row under it, to the table's width.
TITLES = {
    "none": [],
    "typed": ["Car survey"],
    "typed, then a blank": ["Car survey", ""],
    "with a comma": ["Cars, spring term", ""],
    "saved by Excel": ["Car survey{padding}", "{padding}"],
}


class Saved(NamedTuple):
    text: str
    table: pd.DataFrame
    title: str


def saved_files() -> Iterator[Saved]:
    """Three tables, by dialect, title, empty rows, stray spaces and mark for a missing value."""
    cars = lr.load("mpg").head(25)
    cars = cars.assign(name=cars["name"] + " coupé")
    cars.loc[3, "acceleration"] = np.nan
    tables = [cars, cars[["name", "acceleration", "weight"]], cars[["acceleration", "weight"]]]
    for table, (sep, decimal), title, has_gaps, space, mark in product(
        tables, DIALECTS, TITLES, (False, True), ("", " "), ("?", "NA")
    ):
        padding = sep * (table.shape[1] - 1)
        text = table.to_csv(index=False, sep=sep, decimal=decimal, na_rep=mark)
        lines = text.replace(sep, space + sep + space).splitlines()
        lines[5:5] = ["", padding] if has_gaps else []
        above = [line.format(padding=padding) for line in TITLES[title]]
        yield Saved("\n".join([*above, *lines, ""]), table, title)
