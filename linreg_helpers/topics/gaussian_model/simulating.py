"""What the simulations of lesson 07 share: kinds of noise, a design, and the χ² curve."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.draws import read_only
from linreg_helpers.stats.simulation import Refits, refit

SIGMA = 5.0
SLOPE = -0.16
SAMPLES = 3000
MOST_CARS = 160

# Each has mean 0 and SD 1, except the last, which has neither.
NOISES: dict[str, Callable[[np.random.Generator, tuple[int, int]], Floats]] = {
    "coin flip": lambda rng, size: 2.0 * rng.integers(2, size=size) - 1,
    "lopsided": lambda rng, size: rng.standard_exponential(size) - 1,
    "Gaussian": lambda rng, size: rng.standard_normal(size),
    "wild (Cauchy)": lambda rng, size: np.tan(np.pi * (rng.random(size) - 0.5)),
}


@lru_cache(maxsize=len(NOISES))
def noise(shape: str, seed: int) -> Floats:
    """One row per sample, in mpg. A study of n cars uses the first n columns."""
    return read_only(SIGMA * NOISES[shape](np.random.default_rng([7, seed]), (SAMPLES, MOST_CARS)))


def powers(n: int) -> Floats:
    """From 50 to 200 hp, crowded at the weak end as the real cars are."""
    return 50 + 150 * np.linspace(0, 1, n) ** 1.5


def fit_studies(x: Floats, shape: str, seed: int, *others: Floats) -> Refits:
    """Draw mpg = 40 − 0.16·x + noise many times, and fit each on x and any other columns."""
    return refit(with_ones(x, *others), 40 + SLOPE * x + noise(shape, seed)[:, : x.size])


def chi_squared_density(values: Floats, df: int) -> Floats:
    """For positive values. Written out, since importing scipy.stats would slow the lesson."""
    half = df / 2
    return np.exp((half - 1) * np.log(values / 2) - values / 2 - math.lgamma(half)) / 2
