"""Polynomials in the model year, whose conditioning depends on where the calendar starts."""

import numpy as np

from linreg_helpers.display.cars import car_columns
from linreg_helpers.stats.arrays import Floats


def years_and_mpg() -> tuple[Floats, Floats]:
    """Years are counted from 1976, the middle one."""
    year, mpg = car_columns("model_year", "mpg")
    return year - 76, mpg


def scaled_condition(X: Floats) -> float:
    """κ once every column has length 1."""
    return float(np.linalg.cond(X / np.linalg.norm(X, axis=0)))


def roughly(number: float) -> str:
    """One significant digit, which rounding error does not reach.

    >>> roughly(4.8), roughly(1.7e9)
    ('5', '2 × 10⁹')
    """
    first, exponent = f"{number:.0e}".split("e")
    if int(exponent) < 4:
        return f"{int(first) * 10 ** int(exponent):,}"
    return f"{first} × 10" + str(int(exponent)).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
