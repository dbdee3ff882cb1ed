"""Matrix products with more digits than float64 has, from a few ordinary products.

Whole numbers below 2⁵³ add and multiply without rounding. So the matrix and the vector are cut
into pieces that are whole multiples of a power of two, and the pieces' products are exact. Only
the small leftovers are rounded (Ozaki's scheme). Each unit of `depth` gains about eight digits.
"""

from math import frexp

import numpy as np
from scipy.linalg import blas

from linreg_helpers.stats.arrays import Floats

MATRIX_BITS = 36  # the rest of a float's bits go to each piece of the vector


def power_of_two_above(size: float) -> float:
    return 2.0 ** frexp(size)[1]


def rounded(values: Floats, step: float | Floats) -> Floats:
    """The nearest multiples of `step`, a power of two: adding a huge number drops what is finer.

    >>> rounded(np.array([0.3, -1.4]), step=0.25).tolist()
    [0.25, -1.5]
    """
    huge = step * (1.5 * 2.0**52)
    result = values + huge
    result -= huge
    return result


def split_matrix(matrix: Floats, bounds: Floats, depth: int) -> list[Floats]:
    """`depth` ever finer layers and a leftover, which add up to `matrix` and overwrite it.

    `bounds` holds a power of two for each column, no less than its length.
    """
    layers, steps = [], bounds * 2.0**-MATRIX_BITS
    for _ in range(depth):
        layers.append(rounded(matrix, steps))
        matrix -= layers[-1]
        steps *= power_of_two_above(len(matrix) ** 0.5 / 2) * 2.0**-MATRIX_BITS
    return [*layers, matrix]


def split_vector(vector: Floats, depth: int, reach: float = 1.0) -> Floats:
    """Rows that add up to `vector`. All but the last multiply a matrix's layers exactly.

    `reach` is the greatest length of what they multiply, in units of the matrix's bounds.
    """
    pieces = np.empty((3 * depth + 1, len(vector)))
    for k in range(3 * depth):
        largest_sum = power_of_two_above(reach * blas.dnrm2(vector))
        pieces[k] = rounded(vector, largest_sum * 2.0 ** (MATRIX_BITS - 52))
        vector = vector - pieces[k]
    pieces[-1] = vector
    return pieces


def products(pieces: Floats, vector: Floats, layers: list[Floats]) -> Floats:
    """Rows that add up to vector @ matrix, from the vector's pieces and the matrix's layers.

    >>> vector, column = np.array([2.0**30 + 1, -(2.0**30)]), np.array([[2.0**30 - 1], [2.0**30]])
    >>> layers = split_matrix(column, bounds=np.array([2.0**31]), depth=1)
    >>> products(split_vector(vector, depth=1), vector, layers).sum().item()  # (2⁶⁰ − 1) − 2⁶⁰
    -1.0
    """
    parts = np.concatenate([pieces @ layer for layer in layers[:-1]])
    parts[-1] += vector @ layers[-1]
    return parts


def total(parts: Floats) -> tuple[Floats, Floats]:
    """The sum of the rows, and what rounding took from it (Knuth's two-sum).

    >>> [part.item() for part in total(np.array([[1e20], [1.0]]))]
    [1e+20, 1.0]
    """
    high, low = parts[0], np.zeros(parts.shape[1])
    for part in parts[1:]:
        before, high = high, high + part
        added = high - before
        low += (before - (high - added)) + (part - added)
    return high, low
