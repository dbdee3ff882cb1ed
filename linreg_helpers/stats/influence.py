"""What each row and each column contributes to a fit."""

import numpy as np

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.rank import lengths_of
from linreg_helpers.stats.solver import Solution

ROBUST_KINDS = ("HC0", "HC1", "HC2", "HC3")


def leverage(solution: Solution) -> Floats:
    """hᵢ = xᵢᵀ(XᵀX)⁻¹xᵢ = ‖row i of Q‖², so the n × n hat matrix is never needed."""
    h = np.empty(solution.design.n)
    for rows, Z in solution.unchanged_design().blocks():
        Q = Z @ solution.R_inverse
        h[rows] = np.einsum("ij,ij->i", Q, Q)
    # A row that the fit must pass through has h = 1 exactly, whatever rounding made of it.
    return np.where(h > 1 - 1e-12, 1.0, h)


def standardized_residuals(e: Floats, h: Floats, sigma: float) -> Floats:
    """rᵢ = eᵢ / (σ̂·√(1 − hᵢ)); NaN where hᵢ = 1 or σ̂ = 0.

    >>> standardized_residuals(np.array([1.0, 0.0]), np.array([0.75, 1.0]), 2.0).tolist()
    [1.0, nan]
    """
    spread = sigma * np.sqrt(1 - h)
    return e / np.where(spread > 0, spread, np.nan)


def studentized_residuals(r: Floats, df: int) -> Floats:
    """tᵢ = rᵢ·√((df − 1)/(df − rᵢ²)): like rᵢ, but with σ̂ estimated without row i.

    >>> studentized_residuals(np.array([2.0]), df=5).tolist()
    [4.0]
    """
    if df < 2:
        return np.full_like(r, np.nan)
    rest = df - r**2
    with np.errstate(divide="ignore"):
        return r * np.sqrt((df - 1) / np.where(rest < 1e-13 * df, 0.0, rest))


def cooks_distance(r: Floats, h: Floats, p: int) -> Floats:
    """Dᵢ = (rᵢ²/p) · hᵢ/(1 − hᵢ): how far all fitted values move when row i is left out.

    >>> cooks_distance(np.array([2.0]), np.array([0.5]), p=2).tolist()
    [2.0]
    """
    return r**2 / p * h / np.where(h < 1, 1 - h, np.nan)


def variance_inflation(solution: Solution) -> dict[str, float]:
    """VIFⱼ = 1/(1 − Rⱼ²) = [(XᵀX)⁻¹]ⱼⱼ · Σ(xᵢⱼ − x̄ⱼ)², for each column that is not constant.

    Rⱼ² is from regressing column j on the others, and is uncentred if they span no constant.
    """
    R, ones, n = solution.R, solution.constant, solution.design.n
    spread = lengths = lengths_of(R)
    varies = np.ones(len(R), dtype=bool)
    if ones is not None:
        centred = lengths_of(R - np.outer(ones, ones @ R) / n)
        makes_the_constant = np.abs(solution.R_inverse @ ones) * lengths > 1e-7 * n**0.5
        spread = np.where(makes_the_constant, lengths, centred)
        varies = ~makes_the_constant | (makes_the_constant.sum() > 1)
    factors = (lengths_of(solution.R_inverse.T) * spread) ** 2
    return {term: float(factors[j]) for j, term in enumerate(solution.design.terms) if varies[j]}


def robust_weights(kind: str, e: Floats, h: Floats, p: int) -> Floats:
    """Each row's estimate ωᵢ of its own noise variance.

    HC0: eᵢ².  HC1: eᵢ²·n/(n − p).  HC2: eᵢ²/(1 − hᵢ).  HC3: eᵢ²/(1 − hᵢ)².

    >>> robust_weights("HC3", np.array([1.0, -1.0]), np.array([0.5, 0.5]), p=1).tolist()
    [4.0, 4.0]
    """
    if kind == "HC1":
        return e**2 * len(e) / (len(e) - p)
    return e**2 / (1 - h) ** {"HC0": 0, "HC2": 1, "HC3": 2}[kind]


def sandwich_filling(solution: Solution, weights: Floats) -> Floats:
    """Qᵀ diag(ω) Q. Between R⁻¹ and R⁻ᵀ it makes (XᵀX)⁻¹ Xᵀdiag(ω)X (XᵀX)⁻¹."""
    filling = np.zeros_like(solution.R_inverse)
    for rows, Z in solution.unchanged_design().blocks():
        weighted = Z @ solution.R_inverse * np.sqrt(weights[rows, None])
        filling += weighted.T @ weighted
    return filling
