"""Refitting one design to many outcomes, to see an estimator's sampling distribution."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.batches import batches, replicate_count
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.plain_data import finite_numbers
from linreg_helpers.stats.rank import invert, lengths_of, require_enough_rows


class Refits(NamedTuple):
    """One row per replicate, as numpy arrays."""

    coefficients: Floats  # replicates × p
    sigma: Floats  # replicates
    standard_errors: Floats  # replicates × p


def simulate(
    X: ArrayLike,
    beta: ArrayLike,
    sigma: float,
    replicates: int,
    *,
    seed: int | np.random.Generator | None = 0,
) -> Refits:
    """Draw y = Xβ + σ·z with standard normal z, and refit, `replicates` times.

    X holds its own column of ones. The same seed gives the same draws; None gives fresh ones.

    >>> X = np.column_stack([np.ones(20), np.arange(20)])
    >>> fits = simulate(X, beta=[1, 2], sigma=0.5, replicates=4000)
    >>> fits.coefficients.mean(axis=0).round(1).tolist()
    [1.0, 2.0]
    """
    X = _matrix(X)
    Q, R_inverse, row_lengths = _factorise(X)
    n, p = X.shape
    beta = np.atleast_1d(finite_numbers(beta, "beta"))
    if beta.shape != (p,):
        raise DataError(
            f"beta needs one value for each of X's {p} columns, but its shape is {beta.shape}. "
            "X must hold its own column of ones."
        )
    if np.ndim(sigma) or not 0 <= sigma < np.inf:
        raise DataError(
            "sigma must be one number, zero or more. For other noise, draw it and call refit."
        )
    replicates = replicate_count(replicates, p)

    rng, mean = np.random.default_rng(seed), X @ beta
    fits = Refits(np.empty((replicates, p)), np.empty(replicates), np.empty((replicates, p)))
    for batch in batches(replicates, n):
        Y = rng.standard_normal((batch.stop - batch.start, n))
        Y *= sigma
        Y += mean
        for whole, part in zip(fits, _refit(Q, R_inverse, row_lengths, Y), strict=True):
            whole[batch] = part
    return fits


def refit(X: ArrayLike, Y: ArrayLike) -> Refits:
    """Fit every row of Y (replicates × n) on X, which holds its own column of ones.

    >>> refit([[1, 0], [1, 1], [1, 2]], [[1, 3, 5], [3, 2, 1]]).coefficients.round(6).tolist()
    [[1.0, 2.0], [3.0, -1.0]]
    """
    X, Y = _matrix(X), np.atleast_2d(finite_numbers(Y, "Y"))
    if Y.shape[1:] != (len(X),):
        raise DataError(
            f"Y needs one row per replicate and {len(X)} columns, one for each row of X, "
            f"but its shape is {Y.shape}."
        )
    return _refit(*_factorise(X), Y)


def _refit(Q: Floats, R_inverse: Floats, row_lengths: list[float], Y: Floats) -> Refits:
    """β̂ = R⁻¹Qᵀy, σ̂² = ‖y − QQᵀy‖²/(n − p) and SEⱼ = σ̂·√[(XᵀX)⁻¹]ⱼⱼ, for each row y."""
    n, p = Q.shape
    projections = Y @ Q
    errors = projections @ Q.T
    errors -= Y
    sigma = np.sqrt(np.vecdot(errors, errors) / (n - p or np.nan))
    return Refits(projections @ R_inverse.T, sigma, np.outer(sigma, row_lengths))


def _factorise(X: Floats) -> tuple[Floats, Floats, list[float]]:
    require_enough_rows(*X.shape)
    Q, R = np.linalg.qr(X)
    lengths = lengths_of(R).tolist()
    return Q, *invert(R, [f"X[:, {j}]" for j in range(len(R))], lengths, lengths)


def _matrix(X: ArrayLike) -> Floats:
    X = finite_numbers(X, "X")
    if X.ndim != 2:
        raise DataError(
            f"X must be a matrix, but its shape is {X.shape}. "
            "For a line, use np.column_stack([np.ones(len(x)), x])."
        )
    return X
