"""A fitted linear model, and all that can be asked of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from linreg_helpers.stats import hypotheses, influence
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.batches import replicate_count
from linreg_helpers.stats.bootstrap import pairs_bootstrap, residual_bootstrap
from linreg_helpers.stats.encoding import Encoder
from linreg_helpers.stats.errors import DataError, rows_named, suggestion
from linreg_helpers.stats.hypotheses import FTest, TTest
from linreg_helpers.stats.inputs import Table
from linreg_helpers.stats.labels import by_term, term_index
from linreg_helpers.stats.solver import Solution
from linreg_helpers.stats.summary import Summary, summarise


@dataclass
class Source:
    """Where a model's numbers came from."""

    outcome: str
    rows: pd.Index
    n_dropped: int
    encoder: Encoder
    # While its columns are held, pandas 3 copies a DataFrame's data before any edit to them.
    table: Table


class LinearModel:
    """The result of `fit` or `fit_formula`. Results by term or by row are fresh pandas objects.

    >>> from linreg_helpers import fit
    >>> model = fit([1, 2, 3, 4, 5], [2, 4, 5, 4, 5])
    >>> round(model.r_squared, 6), model.predict(6).round(6).tolist()
    (0.6, [5.8])
    """

    def __init__(
        self, solution: Solution, source: Source, robust: tuple[str, Floats] | None = None
    ) -> None:
        self._solution, self._source = solution, source
        self.n, self.p = solution.design.n, solution.design.p
        self.df_residual = self.n - self.p
        self.outcome, self.n_dropped = source.outcome, source.n_dropped
        self.has_constant = solution.constant is not None
        self.rss = solution.rss
        self.error_kind = robust[0] if robust else "classical"
        # Cov(Qᵀy): σ̂² times the identity, or the filling of the sandwich.
        self._noise: Floats | float = robust[1] if robust else self.sigma**2
        self._errors = np.sqrt(self._variances(solution.root))

    @property
    def coefficients(self) -> pd.Series:
        """β̂, the solution of XᵀXβ = Xᵀy."""
        return self._by_term(self._solution.beta, "estimate")

    @property
    def fitted(self) -> pd.Series:
        """ŷ = Xβ̂."""
        return self._by_row(self._solution.y - self._solution.residuals, "fitted")

    @property
    def residuals(self) -> pd.Series:
        """e = y − ŷ."""
        return self._by_row(self._solution.residuals, "residual")

    @property
    def design(self) -> pd.DataFrame:
        """X, with its column of ones and its dummies."""
        matrix = self._solution.unchanged_design().matrix()
        return pd.DataFrame(matrix, self._source.rows.view(), self._terms, copy=False)

    @property
    def sigma(self) -> float:
        """σ̂ = √(RSS/(n − p))."""
        return (self.rss / (self.df_residual or np.nan)) ** 0.5

    @property
    def r_squared(self) -> float:
        """R² = 1 − RSS/Σ(yᵢ − ȳ)². If the columns span no constant, 1 − RSS/Σyᵢ² (uncentred)."""
        total = self._solution.total_sum_of_squares()
        return max(0.0, 1 - self.rss / total) if total > self._solution.rounding**2 else np.nan

    @property
    def adjusted_r_squared(self) -> float:
        """1 − (1 − R²)·(n − 1)/(n − p); with n for n − 1 if R² is uncentred."""
        return 1 - (1 - self.r_squared) * (self.n - self.has_constant) / (
            self.df_residual or np.nan
        )

    @property
    def log_likelihood(self) -> float:
        """−(n/2)·(log(2π·RSS/n) + 1), the Gaussian log-likelihood at its maximum."""
        if self.rss == 0:
            return np.inf
        return float(-self.n / 2 * (np.log(2 * np.pi * self.rss / self.n) + 1))

    @property
    def covariance(self) -> pd.DataFrame:
        """The estimate of Cov(β̂): σ̂²(XᵀX)⁻¹, or the sandwich after `with_robust_errors`."""
        root = self._solution.root
        return pd.DataFrame(np.dot(root, self._noise) @ root.T, self._terms, self._terms)

    @property
    def standard_errors(self) -> pd.Series:
        """SE(β̂ⱼ) = √(σ̂²[(XᵀX)⁻¹]ⱼⱼ): the root of the covariance's diagonal."""
        return self._by_term(self._errors, "std error")

    @property
    def t_values(self) -> pd.Series:
        """tⱼ = β̂ⱼ / SE(β̂ⱼ)."""
        return self._by_term(self._t(0.0), "t")

    @property
    def p_values(self) -> pd.Series:
        """P(|T| ≥ |tⱼ|), for T on n − p degrees of freedom."""
        return self._by_term(hypotheses.two_sided_p(self._t(0.0), self.df_residual), "p")

    def conf_int(self, level: float = 0.95) -> pd.DataFrame:
        """β̂ⱼ ± t*·SE(β̂ⱼ), in the columns lower and upper."""
        beta = self._solution.beta
        margin = hypotheses.t_multiplier(level, self.df_residual) * self._errors
        return pd.DataFrame({"lower": beta - margin, "upper": beta + margin}, self._terms)

    def t_test(self, term: str, value: float = 0) -> TTest:
        """Test βⱼ = value, by t = (β̂ⱼ − value)/SE(β̂ⱼ). Gives statistic, p_value and df."""
        terms = self._solution.design.terms
        if term not in terms:
            raise DataError(f"The model has no term {term!r}. {suggestion(str(term), terms)}")
        t = self._t(value)[terms.index(term)]
        return TTest(float(t), float(hypotheses.two_sided_p(t, self.df_residual)), self.df_residual)

    def f_test(self, smaller_model: "LinearModel | None" = None) -> FTest:
        """Test against a nested model (by default the constant): F = ((RSS₀ − RSS)/q) / σ̂².

        q counts the added coefficients. Gives statistic, p_value, df_numerator, df_denominator.
        """
        if smaller_model is None:
            basis, gain = hypotheses.overall_comparison(self._solution)
        else:
            order = self._rows_of(smaller_model)
            basis, gain = hypotheses.nested_comparison(
                self._solution, smaller_model._solution, order
            )
        return hypotheses.f_test(self._solution, basis, gain, self._noise)

    def predict(self, new: Any) -> pd.Series:
        """ŷ = xᵀβ̂ for each new row x. Columns are matched by name; a gap gives NaN."""
        _, prediction, rows = self._at(new)
        return pd.Series(prediction, rows, name="fit")

    def mean_interval(self, new: Any, level: float = 0.95) -> pd.DataFrame:
        """ŷ ± t*·σ̂·√(xᵀ(XᵀX)⁻¹x): where the mean of y at x lies. Columns fit, lower, upper."""
        return self._interval(new, level, own_variance=0.0)

    def prediction_interval(self, new: Any, level: float = 0.95) -> pd.DataFrame:
        """ŷ ± t*·σ̂·√(1 + xᵀ(XᵀX)⁻¹x): where one new y at x lies. Columns fit, lower, upper.

        Even with robust errors, the new row's own noise is taken to have variance σ̂².
        """
        return self._interval(new, level, own_variance=self.sigma**2)

    @property
    def leverage(self) -> pd.Series:
        """hᵢ = xᵢᵀ(XᵀX)⁻¹xᵢ, the diagonal of the hat matrix."""
        return self._by_row(self._h, "leverage")

    @property
    def standardized_residuals(self) -> pd.Series:
        """rᵢ = eᵢ/(σ̂·√(1 − hᵢ)), also called internally studentised."""
        return self._by_row(self._r, "standardized residual")

    @property
    def studentized_residuals(self) -> pd.Series:
        """eᵢ/(σ̂₍ᵢ₎·√(1 − hᵢ)), where σ̂₍ᵢ₎ is estimated without row i (externally studentised)."""
        t = influence.studentized_residuals(self._r, self.df_residual)
        return self._by_row(t, "studentized residual")

    @property
    def cooks_distance(self) -> pd.Series:
        """Dᵢ = (rᵢ²/p)·hᵢ/(1 − hᵢ)."""
        return self._by_row(influence.cooks_distance(self._r, self._h, self.p), "Cook's distance")

    @property
    def vif(self) -> pd.Series:
        """1/(1 − Rⱼ²) for each term but the intercept, with Rⱼ² from column j on the others."""
        return pd.Series(influence.variance_inflation(self._solution), name="VIF", dtype=float)

    def with_robust_errors(self, kind: str = "HC3") -> "LinearModel":
        """The same fit with Cov(β̂) = (XᵀX)⁻¹Xᵀdiag(ω)X(XᵀX)⁻¹, which allows unequal variances.

        ωᵢ is eᵢ² for HC0, times n/(n − p) for HC1, over 1 − hᵢ for HC2, over (1 − hᵢ)² for HC3.
        """
        kind = str(kind).upper()
        if kind not in influence.ROBUST_KINDS:
            raise DataError(f"kind must be HC0, HC1, HC2 or HC3; it is {kind!r}.")
        self._require_residuals("Robust errors")
        if kind in ("HC2", "HC3") and (self._h == 1).any():
            raise DataError(
                f"{kind} divides by 1 − leverage, and the leverage is 1 in "
                f"{rows_named(self._source.rows[self._h == 1])}, perhaps alone in a category. "
                'Merge rare levels, drop those rows, or use "HC1".'
            )
        weights = influence.robust_weights(kind, self._solution.residuals, self._h, self.p)
        filling = influence.sandwich_filling(self._solution, weights)
        return LinearModel(self._solution, self._source, (kind, filling))

    def bootstrap(
        self,
        kind: str = "pairs",
        replicates: int = 2000,
        seed: int | np.random.Generator | None = 0,
    ) -> pd.DataFrame:
        """Coefficients refitted on resampled rows ("pairs") or residuals ("residual").

        One row per replicate. The same seed gives the same draws; None gives fresh ones.
        """
        methods = {"pairs": pairs_bootstrap, "residual": residual_bootstrap}
        if kind not in methods:
            raise DataError(f'kind must be "pairs" or "residual"; it is {kind!r}.')
        self._require_residuals("Bootstrap samples")
        count, rng = replicate_count(replicates, self.p), np.random.default_rng(seed)
        draws = methods[kind](self._solution, count, rng)
        return pd.DataFrame(draws, columns=self._terms, copy=False)

    def summary(self, level: float = 0.95) -> Summary:
        """The coefficient table and the measures of fit, as HTML in a notebook and as text."""
        return summarise(self, level)

    def __repr__(self) -> str:
        return f"<LinearModel of {self.outcome}: n = {self.n}, p = {self.p}; see .summary()>"

    @property
    def _terms(self) -> pd.Index:
        return term_index(*self._solution.design.terms).view()

    @cached_property
    def _h(self) -> Floats:
        return influence.leverage(self._solution)

    @property
    def _r(self) -> Floats:
        return influence.standardized_residuals(self._solution.residuals, self._h, self.sigma)

    def _variances(self, A: Floats) -> Floats:
        """The variance of each entry of AQᵀy."""
        if isinstance(self._noise, float):
            return self._noise * np.vecdot(A, A)
        return np.abs(np.vecdot(A @ self._noise, A))

    def _t(self, value: float) -> Floats:
        difference = self._solution.beta - value
        if self.error_kind == "classical" and self.rss:
            return difference / self._errors
        if self.rss == 0:
            # In a perfect fit, a difference within rounding is 0/0 and no evidence at all.
            resolution = self._solution.rounding * np.linalg.norm(self._solution.root, axis=1)
            difference[np.abs(difference) <= 8 * resolution] = np.nan
        with np.errstate(divide="ignore", invalid="ignore"):
            return difference / self._errors

    def _at(self, new: Any) -> tuple[Floats, Floats, pd.Index]:
        covariates, rows = self._source.encoder(new)
        solution = self._solution
        Z = solution.design.with_ones(covariates) - solution.design.shift()
        return Z, Z @ solution.gamma + solution.y_shift, rows

    def _interval(self, new: Any, level: float, own_variance: float) -> pd.DataFrame:
        Z, fit, rows = self._at(new)
        variance = self._variances(Z @ self._solution.R_inverse) + own_variance
        margin = hypotheses.t_multiplier(level, self.df_residual) * np.sqrt(variance)
        return pd.DataFrame({"fit": fit, "lower": fit - margin, "upper": fit + margin}, rows)

    def _rows_of(self, smaller: "LinearModel") -> Any:
        """Where this model's rows are in the smaller model, if the two can be compared."""
        if not isinstance(smaller, LinearModel):
            raise DataError("f_test takes a fitted model: fit the smaller model first.")
        if smaller.n != self.n:
            raise DataError(
                f"The models were fitted on different rows ({self.n:,} and {smaller.n:,}). If "
                "values are missing, drop those rows first, and fit both models on what is left."
            )
        mine, theirs = self._source.rows, smaller._source.rows
        order: Any = slice(None)
        if not mine.equals(theirs) and theirs.is_unique and mine.isin(theirs).all():
            order = theirs.get_indexer(mine)
        if not np.array_equal(self._solution.y, smaller._solution.y[order]):
            raise DataError(
                "The models differ in their outcome or their rows. Fit both to the same y."
            )
        if smaller.p >= self.p:
            raise DataError(
                f"The smaller model must be nested in this one, but it has {smaller.p} "
                f"coefficients to this one's {self.p}. The order is larger.f_test(smaller)."
            )
        return order

    def _require_residuals(self, what: str) -> None:
        if self.df_residual == 0:
            raise DataError(f"{what} need more rows than coefficients; both number {self.n}.")

    def _by_term(self, values: Floats, name: str) -> pd.Series:
        return by_term(values, self._solution.design.terms, name)

    def _by_row(self, values: Floats, name: str) -> pd.Series:
        return pd.Series(values.copy(), self._source.rows.view(), name=name, copy=False)
