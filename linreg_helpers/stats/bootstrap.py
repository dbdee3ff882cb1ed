"""The bootstrap: refitting on data resampled from the sample itself."""

import numpy as np

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.batches import batches
from linreg_helpers.stats.design import Design
from linreg_helpers.stats.errors import DataError, DependentColumnsError, warn
from linreg_helpers.stats.solver import Solution, solve

PRODUCTS_LIMIT = 4_000_000  # numbers (32 MB)


def residual_bootstrap(solution: Solution, replicates: int, rng: np.random.Generator) -> Floats:
    """Keep X, and refit on y* = ŷ + e*, with e* drawn from the residuals: β* = β̂ + R⁻¹Qᵀe*."""
    n, p = solution.design.n, solution.design.p
    Q = solution.Q()
    # Without an intercept the residuals need not average zero, and noise must.
    e = solution.residuals - solution.residuals.mean()
    draws = np.empty((replicates, p))
    for batch in batches(replicates, n):
        picks = rng.integers(n, size=(batch.stop - batch.start, n))
        draws[batch] = solution.beta + e[picks] @ Q @ solution.root.T
    return draws


def pairs_bootstrap(solution: Solution, replicates: int, rng: np.random.Generator) -> Floats:
    """Refit on n rows drawn with replacement: β* = β̂ + R⁻¹(QᵀWQ)⁻¹QᵀWe.

    The diagonal W counts how often each row was drawn. QᵀWQ is close to the identity however
    ill-conditioned X is, so these normal equations are safe. The rare resample for which it is
    not goes to the full solver, and one that has no unique fit is drawn again.
    """
    n, p = solution.design.n, solution.design.p
    Q = solution.Q()
    is_small = n * p * p <= PRODUCTS_LIMIT
    products = (Q[:, :, None] * Q[:, None, :]).reshape(n, -1) if is_small else None
    draws, redrawn = np.empty((replicates, p)), 0
    for batch in batches(replicates, max(n, p * p) if is_small else n * p):
        size = batch.stop - batch.start
        picks = rng.integers(n, size=(size, n))
        counts = np.bincount((picks + n * np.arange(size)[:, None]).ravel(), minlength=size * n)
        W = counts.reshape(size, n).astype(float)
        grams = (Q.T * W[:, None, :]) @ Q if products is None else W @ products
        # The nudge keeps a singular resample from stopping the batch; its inverse is then huge.
        inverses = np.linalg.inv(grams.reshape(size, p, p) + 1e-13 * np.eye(p))
        moves = np.einsum("bij,bj->bi", inverses, (W * solution.residuals) @ Q)
        draws[batch] = solution.beta + moves @ solution.root.T
        for i in np.flatnonzero(np.abs(np.einsum("bii->b", inverses)) > 1e4 * p):
            draws[batch.start + i], failures = _careful_refit(solution, picks[i], rng)
            redrawn += failures
    if redrawn:
        warn(
            f"{redrawn:,} resamples had linearly dependent columns (a rare level may have been "
            'missed) and were drawn again. kind="residual" keeps every row.'
        )
    return draws


def _careful_refit(
    solution: Solution, picks: np.ndarray, rng: np.random.Generator
) -> tuple[Floats, int]:
    """β* from these rows or, failing that, from fresh ones; and how many resamples failed."""
    design = solution.design
    names = design.terms[design.intercept :]
    for failures in range(100):
        columns = [column[picks] for column in design.columns]
        try:
            resample = Design(names, columns, design.n, design.intercept)
            return solve(resample, solution.y[picks]).beta, failures
        except DependentColumnsError:
            picks = rng.integers(design.n, size=design.n)
    raise DataError(
        "Almost every resample has linearly dependent columns: there are too few rows, or too "
        'many rare levels. Merge rare levels, or use kind="residual".'
    )
