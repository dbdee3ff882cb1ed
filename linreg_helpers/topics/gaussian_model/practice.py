"""Practice for lesson 07: the size of the noise, from a fit's RSS."""

import numpy as np

from linreg_helpers.checking import Problem

_STORIES = [("flats", "rent", "euros"), ("trees", "height", "dm"), ("runners", "time", "seconds")]


def fresh_problem(rng: np.random.Generator) -> Problem:
    things, outcome, unit = _STORIES[rng.integers(len(_STORIES))]
    n, covariates = int(rng.integers(12, 36)), int(rng.integers(2, 7))
    rss, p = 10 * int(rng.integers(40, 900)), covariates + 1
    answer = np.sqrt(rss / (n - p))
    return Problem(
        question=(
            f"An invented study of {n} {things} fits {outcome} ({unit}) on an intercept and "
            f"{covariates} numerical covariates. Its RSS is {rss}. Estimate the SD of the noise, "
            "as the root of the unbiased estimate of its variance."
        ),
        answer=answer,
        working=rf"""
            The intercept counts, so $p = {p}$, which leaves $n - p = {n - p}$ degrees of freedom.

            $\hat\sigma = \sqrt{{\mathrm{{RSS}}/(n - p)}} = \sqrt{{{rss}/{n - p}}}
            = {answer:.4g}$ {unit}.
        """,
        slips=[
            (answer**2, "That estimates the variance σ². Take its square root."),
            (np.sqrt(rss / n), "RSS/n is the maximum-likelihood estimate. Divide by n − p."),
            (np.sqrt(rss / (n - 1)), "n − 1 is right for a constant alone. Divide by n − p."),
            (np.sqrt(rss / (n - covariates)), "The intercept is a coefficient too: p counts it."),
        ],
    )
