"""The empirical risk of one constant guess, or of each of an array of guesses."""

import numpy as np

from linreg_helpers.stats.arrays import Floats


def squared_risk(y: Floats, guess: float | Floats) -> Floats:
    return np.mean(np.subtract.outer(guess, y) ** 2, axis=-1)


def absolute_risk(y: Floats, guess: float | Floats) -> Floats:
    return np.mean(np.abs(np.subtract.outer(guess, y)), axis=-1)
