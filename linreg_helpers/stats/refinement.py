"""Winning back the digits that close columns or a near-perfect fit cost the QR."""

from fractions import Fraction
from math import fsum

import numpy as np

from linreg_helpers.stats import exact
from linreg_helpers.stats.arrays import EPSILON, Floats
from linreg_helpers.stats.design import Design
from linreg_helpers.stats.rank import lengths_of


def steps_needed(condition: float, size: float, residual: float, root: Floats, beta: Floats) -> int:
    """None, unless a coefficient's 13th digit is in doubt.

    `size` is the length of the terms that cancel to leave a residual of length `residual`.
    """
    if condition < 50 and size <= 500 * residual:
        return 0
    if size <= 1e4 * residual:
        # The first-order bound on the error of a least-squares solution.
        errors = EPSILON * lengths_of(root.T) * (size + condition * residual)
        if (errors <= 1e-13 * np.abs(beta)).all():
            return 0
    return 1 if condition < 1e4 else 2 if condition < 1e7 else 4


def refine(
    design: Design,
    y: Floats,
    y_shift: float,
    lengths: list[float],
    R_inverse: Floats,
    gamma: Floats,
    steps: int,
) -> tuple[Floats, Floats, Floats]:
    """Iterative refinement: γ ← γ + (RᵀR)⁻¹Zᵀe, where e = y − Zγ. Returns γ, β and e.

    At the true solution Zᵀe = 0, so whatever is left of it measures the error in γ. That is a
    small difference of large numbers, so e and Zᵀe are computed with extra digits. `lengths` are
    those of the columns of [Z, y].
    """
    bounds = np.array([exact.power_of_two_above(length) for length in lengths])
    weights = np.append(-gamma, 1.0)  # e = [Z, y] @ weights
    # The correction is kept apart from γ, whose own rounding would otherwise limit the accuracy.
    residuals, correction = np.empty(design.n), np.zeros(design.p)
    depth = min(steps, 2)
    pieces = exact.split_vector(weights * bounds, depth, reach=len(bounds) ** 0.5) / bounds
    for _ in range(steps):
        parts_of_Zt_e = []
        for rows, block in design.blocks(spare=1):
            block[:, -1] = y[rows] - y_shift
            layers = exact.split_matrix(block, bounds, depth)
            e, e_lost = exact.total(exact.products(pieces, weights, [layer.T for layer in layers]))
            e_pieces = exact.split_vector(e, depth)
            e_pieces[-1] += e_lost
            residuals[rows] = e = e + e_lost
            parts_of_Zt_e.append(exact.products(e_pieces, e, layers)[:, :-1])
        Zt_e = [fsum(parts) for parts in np.concatenate(parts_of_Zt_e).T.tolist()]
        step = R_inverse @ (Zt_e @ R_inverse)
        correction += step
        pieces[-1, :-1] -= step
        weights[:-1] -= step

    beta = gamma + correction
    if design.shifts or y_shift:
        # β₀ = y_shift + γ₀ − shift·γ may cancel too.
        intercept = Fraction(y_shift)
        for j, amount in {0: -1.0, **design.shifts}.items():
            intercept -= Fraction(amount) * (Fraction(gamma[j]) + Fraction(correction[j]))
        beta[0] = float(intercept)
    residuals -= design.times(step)
    return gamma + correction, beta, residuals
