"""Sums of products to about twice float64's precision, using only float64."""

import numpy as np

from linreg_helpers.stats.arrays import Floats


def halves(a: Floats) -> tuple[Floats, Floats]:
    """a = high + low exactly, each of 26 bits, so that products of halves are exact (Dekker)."""
    scaled = a * (2.0**27 + 1)
    high = scaled - (scaled - a)
    return high, a - high


def two_product(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """a·b = product + error, exactly.

    >>> [float(part) for part in two_product(np.float64(2**30 + 1), np.float64(2**30 - 1))]
    [1.152921504606847e+18, -1.0]
    """
    (a_high, a_low), (b_high, b_low) = halves(a), halves(b)
    product = a * b
    return product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low


def two_sum(a: Floats, b: Floats) -> tuple[Floats, Floats]:
    """a + b = total + error, exactly (Knuth)."""
    total = a + b
    b_rounded = total - a
    return total, (a - (total - b_rounded)) + (b - b_rounded)


def dot(a: Floats, b: Floats, axis: int = 0) -> tuple[Floats, Floats]:
    """Σ a·b along an axis, as high + low.

    Adding and removing a large power of two rounds every product to one grid, on which the sum
    is exact. What the rounding left over is small enough to add up in the ordinary way.

    >>> float(sum(dot(np.array([1e20, 1.0, -1e20]), np.ones(3))))
    1.0
    """
    product, error = two_product(a, b)
    bound = np.abs(product).sum(axis=axis, keepdims=True)
    grid = np.ldexp(2.0, np.frexp(bound)[1])
    coarse = (product + grid) - grid
    return two_sum(coarse.sum(axis=axis), (product - coarse + error).sum(axis=axis))
