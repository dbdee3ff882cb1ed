"""Practice for lesson 09: Cook's distance from a residual and a leverage."""

import numpy as np

from linreg_helpers.checking import Problem


def fresh_problem(rng: np.random.Generator) -> Problem:
    covariates = int(rng.integers(1, 5))
    p = covariates + 1
    h = round(rng.uniform(0.15, 0.7), 2)
    sigma = round(rng.uniform(2, 6), 1)
    e = round(sigma * rng.uniform(1.2, 2.8) * np.sqrt(1 - h), 1) * int(rng.choice([-1, 1]))
    r = e / (sigma * np.sqrt(1 - h))
    answer = r**2 / p * h / (1 - h)
    return Problem(
        question=(
            f"An invented fit has an intercept, {covariates} other "
            rf"coefficient{'s' if covariates > 1 else ''} and $\hat\sigma = {sigma}$. One row has "
            f"residual {e} and leverage {h}. What is its Cook's distance?"
        ),
        answer=answer,
        working=rf"""
            The standardised residual is $r_i = {e}/({sigma}\sqrt{{1 - {h}}}) = {r:.5g}$.

            With the intercept, $p = {p}$. So
            $D_i = \frac{{({r:.5g})^2}}{{{p}}} \times \frac{{{h}}}{{1 - {h}}} = {answer:.5g}$.
        """,
        slips=[
            (
                answer * (1 - h),
                "A factor of 1 − h is missing. It appears twice: once in standardising the "
                "residual, and once in h/(1 − h).",
            ),
            (answer * p / covariates, "Divide by p, which counts the intercept too."),
            (answer * sigma**2, "The residual is still in the units of y. Divide it by σ̂."),
            (answer / abs(r), "The standardised residual must be squared."),
        ],
    )
