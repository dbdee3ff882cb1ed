"""Inverting the triangular factor, or naming the columns that make it singular."""

from collections.abc import Sequence
from operator import mul

import numpy as np
from scipy.linalg import lapack

from linreg_helpers.stats.arrays import EPSILON, Floats
from linreg_helpers.stats.design import INTERCEPT
from linreg_helpers.stats.errors import DataError, DependentColumnsError, counted, listing

# Columns that cancel to this fraction of their length differ only by the factorisation's rounding.
RANK_TOLERANCE = 1e-13
MAX_TERMS = 5_000


def require_enough_rows(n: int, p: int) -> None:
    if p == 0:
        raise DataError("The model has no terms. Give it a covariate or an intercept.")
    if n < p:
        raise DataError(
            f"The model has {counted(p, 'coefficient')} but only {counted(n, 'row')} to estimate "
            "them from. Use fewer terms or more rows."
        )
    if p > MAX_TERMS:
        raise DataError(
            f"The model has {p:,} coefficients, and the limit is {MAX_TERMS:,}. Use fewer terms."
        )


def lengths_of(matrix: Floats) -> Floats:
    """‖column‖ for each column, without overflow."""
    return np.hypot.reduce(matrix, axis=0, initial=0.0)


def invert(
    R: Floats, terms: Sequence[str], lengths: list[float], stored_lengths: list[float]
) -> tuple[Floats, list[float]]:
    """R⁻¹, where X = QR and X has full column rank, and the lengths of its rows, √[(XᵀX)⁻¹]ⱼⱼ.

    Column j of R⁻¹ holds the weights that combine X's first j columns into a unit vector. If the
    rounding in those columns, so weighted, is itself of unit size, column j adds nothing to them.
    The test is in each column's own units, so scale does not matter. `stored_lengths` are the
    columns' lengths before any shift, which set the rounding in the data themselves.

    >>> inverse, row_lengths = invert(np.array([[1.0, 3.0], [0.0, 4.0]]), "ab", [1, 5], [1, 5])
    >>> inverse.tolist(), row_lengths
    ([[1.0, -0.75], [0.0, 0.25]], [1.25, 0.25])
    """
    inverse, zero_pivot = lapack.dtrtri(R)
    row_lengths = lengths_of(inverse.T).tolist()
    # No weight is longer than its row, so most designs pass without a look at each column.
    if not zero_pivot and 2 * RANK_TOLERANCE * sum(map(mul, stored_lengths, row_lengths)) < 1:
        return inverse, row_lengths
    rounding = RANK_TOLERANCE * np.array(lengths) + 2 * EPSILON * np.array(stored_lengths)
    if not zero_pivot and (rounding @ np.abs(inverse)).max() < 1:
        return inverse, row_lengths

    usable = zero_pivot - 1 if zero_pivot else len(R)
    inverse = lapack.dtrtri(R[:usable, :usable])[0] if usable else np.empty((0, 0))
    with np.errstate(all="ignore"):
        j = int(np.append(rounding[:usable] @ np.abs(inverse) < 1, False).argmin())
    shares = np.abs(inverse[:j, :j] @ R[:j, j]) * lengths[:j]
    partners = [terms[i] for i in np.flatnonzero(shares > 1e-7 * shares.max(initial=0)).tolist()]
    raise DependentColumnsError(_explain(terms[j], partners, is_zero=not stored_lengths[j]))


def _explain(term: str, partners: list[str], is_zero: bool) -> str:
    if is_zero:
        return f"The column {term!r} is zero in every row, so it has no coefficient. Drop it."
    if partners in ([], [INTERCEPT]):
        return (
            f"The columns {INTERCEPT!r}, {term!r} are linearly dependent: {term!r} is constant, "
            "so it repeats the intercept. Drop it, or, if it is your own column of ones, fit "
            "with intercept=False (in a formula, add - 1)."
        )
    return (
        f"The columns {listing([*partners, term], limit=12)} are linearly dependent: {term!r} can "
        "be worked out from the rest, so their coefficients are not unique. Drop one of them, "
        f"such as {term!r}."
    )
