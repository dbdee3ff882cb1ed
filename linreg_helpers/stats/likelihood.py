"""The Gaussian model's density and log-likelihood."""

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError


def normal_density(y: ArrayLike, mean: ArrayLike = 0, sigma: float = 1) -> Floats:
    """exp(−(y − mean)²/(2σ²)) / (σ√(2π)), the height of the normal curve at each y.

    >>> normal_density([0, 1]).round(4).tolist()
    [0.3989, 0.242]
    """
    z = np.subtract(y, mean) / _positive(sigma)
    return np.exp(-(z**2) / 2) / (sigma * np.sqrt(2 * np.pi))


def log_likelihood(y: ArrayLike, mean: ArrayLike, sigma: ArrayLike) -> Floats:
    """ℓ = −n·log(σ√(2π)) − RSS/(2σ²), for independent yᵢ ~ N(meanᵢ, σ²).

    `mean` is Xβ. To score many models at once, give it one row for each, or give many `sigma`.

    >>> log_likelihood([1, 3], mean=[1, 2], sigma=[0.5, 1]).round(4).tolist()
    [-2.4516, -2.3379]
    """
    y, mean, sigma = np.asarray(y, dtype=float), np.asarray(mean, dtype=float), _positive(sigma)
    if y.ndim != 1 or mean.shape[-1:] not in (y.shape, ()):
        raise DataError(
            f"y and mean need one value for each observation, but their shapes are {y.shape} "
            f"and {mean.shape}. Flatten a column with .ravel()."
        )
    rss = np.sum((y - mean) ** 2, axis=-1)
    return -y.size * np.log(sigma * np.sqrt(2 * np.pi)) - rss / (2 * sigma**2)


def _positive(sigma: ArrayLike) -> Floats:
    sigma = np.asarray(sigma, dtype=float)
    if not (sigma > 0).all():
        raise DataError("sigma is the SD of the noise, so it must be greater than 0.")
    return sigma
