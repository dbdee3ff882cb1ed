"""Many simulated studies of one line, and the t curve that their pivots should follow."""

from functools import lru_cache

import numpy as np
from scipy import special

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.closed_forms import standard_units
from linreg_helpers.stats.simulation import refit

STUDIES = 4000


@lru_cache(maxsize=2)
def _noise(seed: int, n: int) -> Floats:
    noise = np.random.default_rng(seed).standard_normal((STUDIES, n))
    noise.flags.writeable = False
    return noise


def run_studies(n: int, slope: float, sigma: float, seed: int) -> tuple[Floats, Floats]:
    """Each study's slope and standard error. x is evenly spaced, with an SD of 1."""
    x = standard_units(np.arange(float(n)))
    fits = refit(np.column_stack([np.ones(n), x]), slope * x + sigma * _noise(seed, n))
    return fits.coefficients[:, 1], fits.standard_errors[:, 1]


def t_density(t: Floats, df: int) -> Floats:
    return (1 + t**2 / df) ** (-(df + 1) / 2) / (np.sqrt(df) * special.beta(0.5, df / 2))


def density(values: Floats, edges: Floats) -> Floats:
    """Histogram heights as a share of all the studies, including any beyond the edges."""
    return np.histogram(values, edges)[0] / (STUDIES * np.diff(edges))
