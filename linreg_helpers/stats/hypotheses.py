"""t and F tests."""

from typing import NamedTuple

import numpy as np
from scipy import special

from linreg_helpers.stats.arrays import EPSILON, Floats
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.rank import lengths_of
from linreg_helpers.stats.solver import Solution


class TTest(NamedTuple):
    """t = (β̂ⱼ − value) / SE(β̂ⱼ), with its two-sided p-value."""

    statistic: float
    p_value: float
    df: int

    def __repr__(self) -> str:
        return f"t = {self.statistic:.4g} on {self.df} degrees of freedom, {p_is(self.p_value)}"


class FTest(NamedTuple):
    """F = ((RSS₀ − RSS) / df_numerator) / (RSS / df_denominator), with its p-value."""

    statistic: float
    p_value: float
    df_numerator: int
    df_denominator: int

    def __repr__(self) -> str:
        return (
            f"F = {self.statistic:.4g} on {self.df_numerator} and {self.df_denominator} "
            f"degrees of freedom, {p_is(self.p_value)}"
        )


def p_text(p: float) -> str:
    """A p-value as a table shows it."""
    return "<0.0001" if p < 1e-4 else f"{p:.4f}"


def p_is(p: float) -> str:
    return "p < 0.0001" if p < 1e-4 else f"p = {p_text(p)}"


def two_sided_p(t: Floats, df: int) -> Floats:
    """P(|T| ≥ |t|) for T on df degrees of freedom.

    >>> two_sided_p(np.array([1.0]), df=1).round(6).tolist()
    [0.5]
    """
    return 2 * special.stdtr(df, -np.abs(t))


def t_multiplier(level: float, df: int) -> float:
    """The t* with P(|T| ≤ t*) = level.

    >>> round(t_multiplier(0.95, df=390), 3)
    1.966
    """
    if not 0 < level < 1:
        raise DataError(f"level must lie between 0 and 1, such as 0.95 for 95%; it is {level}.")
    return float(-special.stdtrit(df, (1 - level) / 2))


def f_test(larger: Solution, smaller_basis: Floats, gain: Floats, noise: Floats | float) -> FTest:
    """Test the directions that the larger model adds to the smaller: F = dᵀV⁻¹d / q.

    All is in the coordinates of the larger model's Q: `smaller_basis` spans the smaller model,
    `gain` is the change in the fitted values, and `noise` is Cov(Qᵀy). d and V are their parts in
    the q added directions. When `noise` is σ̂², this is ((RSS₀ − RSS)/q) / σ̂².
    """
    p, p_smaller = smaller_basis.shape
    q, df = p - p_smaller, larger.design.n - p
    added = np.linalg.qr(smaller_basis, mode="complete").Q[:, p_smaller:]
    d = added.T @ gain
    if df == 0 or q == 0:
        F = np.nan
    elif not larger.residuals.any():
        F = np.inf if lengths_of(d) > 8 * larger.rounding else np.nan
    elif isinstance(noise, float):
        F = d @ d / q / noise
    else:
        V = added.T @ noise @ added
        F = d @ np.linalg.solve(V, d) / q if np.linalg.matrix_rank(V) == q else np.nan
    return FTest(float(F), float(special.fdtrc(q, df, F)), q, df)


def overall_comparison(solution: Solution) -> tuple[Floats, Floats]:
    """`smaller_basis` and `gain` against the constant, or against zero if none is spanned."""
    p, constant = solution.design.p, solution.constant
    return np.empty((p, 0)) if constant is None else constant[:, None], solution.factor[:p, p]


def nested_comparison(
    larger: Solution, smaller: Solution, order: slice | np.ndarray
) -> tuple[Floats, Floats]:
    """`smaller_basis` and `gain` against a fitted model, whose rows in `order` are the larger's."""
    Q, Q_smaller = larger.Q(), smaller.Q()[order]
    basis = Q.T @ Q_smaller
    Q_smaller -= Q @ basis
    rounding = sum(
        EPSILON * (lengths_of(s.R) @ np.abs(s.R_inverse)).max() for s in (larger, smaller)
    )
    if np.linalg.norm(Q_smaller) > 1e-8 + 100 * rounding:
        raise DataError(
            "The models are not nested: the smaller one has a term that the larger cannot "
            "reproduce. Add its terms to the larger model, or compare them by cross-validation."
        )
    return basis, Q.T @ smaller.residuals[order]
