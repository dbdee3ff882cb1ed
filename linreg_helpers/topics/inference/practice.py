"""Practice for lesson 08: one end of a confidence interval, from the pieces of a fit."""

import numpy as np

from linreg_helpers.checking import Problem
from linreg_helpers.stats.hypotheses import t_multiplier


def fresh_problem(rng: np.random.Generator) -> Problem:
    covariates = int(rng.integers(2, 5))
    p = covariates + 1
    df = int(rng.integers(4, 11))
    n = df + p
    rss = int(rng.integers(60, 400))
    entry = round(rng.uniform(0.05, 0.4), 2)
    estimate = round(rng.uniform(0.5, 4), 1)
    error, t = np.sqrt(rss / df * entry), t_multiplier(0.95, df)
    answer = estimate + t * error
    return Problem(
        question=(
            f"A model with an intercept and {covariates} covariates is fitted to {n} invented "
            f"rows, leaving RSS = {rss}. One coefficient is estimated as {estimate}, and its "
            rf"diagonal entry of $(X^\top X)^{{-1}}$ is {entry}. What is the upper end of its 95% "
            "confidence interval? `scipy.stats.t.ppf` gives the multiplier."
        ),
        answer=answer,
        working=rf"""
            With the intercept, $p = {p}$, which leaves ${n} - {p} = {df}$ degrees of freedom.

            The standard error is $\sqrt{{{rss}/{df} \times {entry}}} = {error:.5g}$, and
            `stats.t.ppf(0.975, {df})` is {t:.5g}.

            The upper end is ${estimate} + {t:.5g} \times {error:.5g} = {answer:.5g}$.
        """,
        slips=[
            (estimate + 1.96 * error, "1.96 is for a known σ. With σ estimated, use the t curve."),
            (
                estimate + t_multiplier(0.9, df) * error,
                "The 0.95 quantile leaves 5% in one tail. For 2.5% in each, use 0.975.",
            ),
            (
                estimate + t * np.sqrt(rss / n * entry),
                "You divided RSS by n. The unbiased estimate of σ² divides by n − p.",
            ),
            (
                estimate + t_multiplier(0.95, df + 1) * np.sqrt(rss / (df + 1) * entry),
                "p counts the intercept too, so there is one degree of freedom fewer.",
            ),
            (estimate + t * error**2, "That is the variance. The standard error is its root."),
        ],
    )
