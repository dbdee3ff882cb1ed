"""Least squares by QR, a block of rows at a time, refined when rounding would show."""

from dataclasses import dataclass
from math import hypot, inf
from operator import mul

import numpy as np
from scipy.linalg import lapack

from linreg_helpers.stats.arrays import EPSILON, Floats
from linreg_helpers.stats.design import Design, exact_shifts
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.rank import RANK_TOLERANCE, invert, lengths_of, require_enough_rows
from linreg_helpers.stats.refinement import refine, steps_needed

LARGEST = 1e140  # squares of lengths, and their reciprocals, must fit in float64


class NotFiniteError(DataError):
    """The data hold NaN or an infinity."""


@dataclass
class Solution:
    """The least-squares fit of y − y_shift on the shifted design Z = QR."""

    design: Design
    y: Floats
    y_shift: float
    factor: Floats  # the triangular factor of [Z, y − y_shift]; R is its top left corner
    R_inverse: Floats
    root: Floats  # root @ root.T = (XᵀX)⁻¹
    gamma: Floats  # the coefficients of Z
    beta: Floats  # the coefficients of X
    rss: float
    rounding: float  # the length of the residual that rounding the data could cause
    constant: Floats | None  # Qᵀ1, if the columns span a constant
    known_residuals: Floats | None

    @property
    def residuals(self) -> Floats:
        """e = y − Zγ, worked out when first wanted: R alone gives the RSS."""
        if self.known_residuals is None:
            self.known_residuals = _residuals(self.design, self.y, self.y_shift, self.gamma)
        return self.known_residuals

    @property
    def R(self) -> Floats:
        return self.factor[: self.design.p, : self.design.p]

    def total_sum_of_squares(self) -> float:
        """Σ(yᵢ − ȳ)², or Σyᵢ² if the columns span no constant."""
        if self.design.intercept:
            # Q's first column is constant, so the rest of y's coordinates are those of y − ȳ.
            return hypot(*self.factor[1:, self.design.p].tolist()) ** 2
        y = self.y
        if self.constant is not None:
            y = y - y[0]  # so that a constant y gives exactly zero
            y -= y.mean()
        return float(y @ y)

    def unchanged_design(self) -> Design:
        """The design, once it is clear that a large X, which is not copied, was not edited."""
        if self.design.is_borrowed:
            scale = lengths_of(self.factor) + 1 / LARGEST
            then, now = self.factor / scale, triangular_factor(self.design, self.y, self.y_shift)
            now /= scale
            if not np.allclose(now.T @ now, then.T @ then, rtol=0, atol=RANK_TOLERANCE):
                raise DataError(
                    "X was edited after the fit, and it was too large for the model to keep a "
                    "copy. Fit again, passing X.copy() if you mean to edit X afterwards."
                )
        return self.design

    def Q(self) -> Floats:
        """Q = ZR⁻¹ (n × p): orthonormal columns that span the same space as X."""
        return self.unchanged_design().times(self.R_inverse)


def triangular_factor(design: Design, y: Floats, y_shift: float) -> Floats:
    """The R of [Z, y] = QR. Each block of rows is folded into the R of the rows before it.

    Without an intercept a column of ones comes last, to learn whether Z spans a constant.
    """
    spare = 1 if design.intercept else 2
    width = design.p + spare
    R = np.zeros((width, width), order="F")
    panel = min(width, 4 if width < 64 else 16)
    for rows, block in design.blocks(spare):
        block[:, design.p] = y[rows] - y_shift if y_shift else y[rows]
        if not design.intercept:
            block[:, -1] = 1.0
        R = lapack.dtpqrt(0, panel, R, block, overwrite_a=True, overwrite_b=True)[0]
    return R


def solve(design: Design, y: np.ndarray) -> Solution:
    """The β that minimises ‖y − Xβ‖²: with X = QR, it solves Rβ = Qᵀy.

    >>> design = Design(["x"], np.array([[1, 2, 3, 4, 5]]), n=5, intercept=True)
    >>> solve(design, np.array([2, 4, 5, 4, 5])).beta.round(12).tolist()
    [2.2, 0.6]
    """
    n, p = design.n, design.p
    require_enough_rows(n, p)
    y = np.array(y, dtype=float)
    y_shift = exact_shifts(y[None]).get(0, 0.0) if design.intercept else 0.0
    factor = triangular_factor(design, y, y_shift)
    # One number for each column: as lists, because numpy is slow on so few.
    *lengths, y_length = lengths_of(factor[:, : p + 1]).tolist()
    _require_ordinary_size([*lengths, y_length], [*design.terms, "y"])
    R, Qt_y, residual_length = factor[:p, :p], factor[:p, p], abs(factor.item(p, p))
    stored_lengths = lengths.copy()
    for j, amount in design.shifts.items():
        stored_lengths[j] += abs(amount) * n**0.5
    R_inverse, row_lengths = invert(R, design.terms, lengths, stored_lengths)
    gamma = lapack.dtrtrs(R, Qt_y)[0]
    gammas = gamma.tolist()

    root, beta = R_inverse.copy(), gamma.copy()
    if design.shifts or y_shift:
        shift = design.shift()
        root[0] -= shift.dot(R_inverse)
        beta[0] += y_shift - shift.dot(gamma)
    rss, residuals = residual_length**2, None
    condition = max(map(mul, lengths, row_lengths))
    size = y_length + hypot(*map(mul, lengths, gammas))
    if steps := steps_needed(condition, size, residual_length, root, beta):
        gamma, beta, residuals = refine(
            design, y, y_shift, [*lengths, y_length], R_inverse, gamma, steps
        )
        rss = float(residuals @ residuals)
    elif design.is_borrowed:
        residuals = _residuals(design, y, y_shift, gamma)

    stored_size = sum(map(mul, stored_lengths, map(abs, gammas)))
    rounding = EPSILON * (y_length + abs(y_shift) * n**0.5 + stored_size)
    if n == p or rss <= rounding**2:
        # A perfect fit: what is left is rounding, and must not pass for noise.
        rss, residuals = 0.0, np.zeros(n)
        beta[np.abs(beta) * stored_lengths <= rounding] = 0.0
    constant = _constant(design, factor, lengths, R_inverse)
    return Solution(
        design, y, y_shift, factor, R_inverse, root, gamma, beta, rss, rounding, constant, residuals
    )


def _residuals(design: Design, y: Floats, y_shift: float, gamma: Floats) -> Floats:
    residuals = design.times(-gamma)
    residuals += y - y_shift
    return residuals


def _constant(
    design: Design, factor: Floats, lengths: list[float], R_inverse: Floats
) -> Floats | None:
    p = design.p
    if design.intercept:
        return factor[:p, 0]
    Qt_ones, distance = factor[:p, -1], lengths_of(factor[p:, -1])
    is_spanned = distance <= RANK_TOLERANCE * np.abs(R_inverse @ Qt_ones) @ lengths
    return Qt_ones if is_spanned else None


def _require_ordinary_size(lengths: list[float], terms: list[str]) -> None:
    if sum(lengths) < LARGEST and min(lengths) > 1 / LARGEST:
        return
    for term, length in zip(terms, lengths, strict=True):
        if not length < inf:
            raise NotFiniteError(f"{term!r} holds values that are not finite. Drop those rows.")
        if length and not 1 / LARGEST < length < LARGEST:
            raise DataError(
                f"The values of {term!r} are too {'large' if length > 1 else 'small'} to square "
                f"(about {length:.0e}). Rescale it by a power of ten."
            )
