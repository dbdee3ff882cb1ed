"""Many simulated studies of one line, and the t curve that their pivots should follow."""

import numpy as np
from scipy import special

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.closed_forms import standard_units
from linreg_helpers.stats.draws import standard_noise
from linreg_helpers.stats.simulation import refit

STUDIES = 4000


def run_studies(n: int, slope: float, sigma: float, seed: int) -> tuple[Floats, Floats]:
    """Each study's slope and standard error. x is evenly spaced, with an SD of 1."""
    x = standard_units(np.arange(float(n)))
    fits = refit(with_ones(x), slope * x + sigma * standard_noise(seed, STUDIES, n))
    return fits.coefficients[:, 1], fits.standard_errors[:, 1]


def t_density(t: Floats, df: int) -> Floats:
    return (1 + t**2 / df) ** (-(df + 1) / 2) / (np.sqrt(df) * special.beta(0.5, df / 2))
