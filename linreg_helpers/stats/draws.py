"""Random numbers for the lessons' simulations, and histograms of what comes out."""

from functools import lru_cache

import numpy as np

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.closed_forms import standard_units


def read_only(values: Floats) -> Floats:
    """Lock an array that a cache hands to every caller."""
    values.flags.writeable = False
    return values


@lru_cache(maxsize=4)
def standard_noise(seed: int | tuple[int, ...], samples: int, n: int) -> Floats:
    """One row per sample. Cached, so that a slider rescales the noise without drawing it again."""
    return read_only(np.random.default_rng(seed).standard_normal((samples, n)))


def correlated_with(z: Floats, r: float, noise: Floats) -> Floats:
    """A variable in standard units, as z is, whose correlation with z is exactly r.

    >>> z = standard_units([1, 2, 3, 4])
    >>> round(float(np.corrcoef(z, correlated_with(z, 0.3, np.array([5, 1, 4, 9])))[0, 1]), 9)
    0.3
    """
    unrelated = standard_units(noise - np.mean(noise * z) * z)
    return r * z + np.sqrt(1 - r**2) * unrelated


def densities(values: Floats, edges: Floats) -> Floats:
    """Histogram heights. Values beyond the edges still count, so the area can be under 1.

    >>> densities(np.array([0.5, 1.5, 2.5, 9]), np.array([0.0, 1, 3])).tolist()
    [0.25, 0.25]
    """
    return np.histogram(values, edges)[0] / (values.size * np.diff(edges))
