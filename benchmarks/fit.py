"""Time and memory of one fit, beside statsmodels and scikit-learn: python -m benchmarks.fit.

Ours and statsmodels compute coefficients, standard errors, p-values and R². statsmodels is handed
its column of ones ready-made. scikit-learn computes the coefficients only.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.linear_model import LinearRegression

import linreg_helpers as lr
from benchmarks.timing import best_times, duration, peak_bytes, print_table

SIZES = [(100_000, 20), (1_000_000, 20), (100_000, 200)]
FORMULAS = {
    "seven columns": "mpg ~ cylinders + displacement + horsepower + weight + acceleration"
    " + model_year + origin",
    "log, square, interaction": "log(mpg) ~ horsepower * origin + I(horsepower**2) + log(weight)",
}


def ours(*arguments: Any) -> object:
    model = (lr.fit_formula if isinstance(arguments[0], str) else lr.fit)(*arguments)
    return model.coefficients, model.standard_errors, model.p_values, model.r_squared


def statsmodels(*arguments: Any) -> object:
    result = (smf.ols if isinstance(arguments[0], str) else sm.OLS)(*arguments).fit()
    return result.params, result.bse, result.pvalues, result.rsquared


def problems() -> Iterator[tuple[Any, Any]]:
    """The mpg design, then Gaussian ones; each as arrays and as pandas objects."""
    cars = lr.load("mpg")
    design = lr.fit_formula(FORMULAS["seven columns"], cars).design.drop(columns="Intercept")
    yield np.ascontiguousarray(design), cars["mpg"].to_numpy()
    yield design, cars["mpg"]
    rng = np.random.default_rng(0)
    for n, p in SIZES:
        X = rng.standard_normal((n, p - 1))
        y = X @ rng.standard_normal(p - 1) + rng.standard_normal(n)
        yield X, y
        yield pd.DataFrame(X).add_prefix("x"), pd.Series(y)


def close_columns() -> Iterator[tuple[Any, Any]]:
    """Columns so alike (r = 0.9999) that our fit goes on to refine its solution."""
    rng = np.random.default_rng(0)
    for n, p in [(392, 9), *SIZES]:
        X = rng.standard_normal((n, 1)) + 0.01 * rng.standard_normal((n, p - 1))
        yield X, X @ rng.standard_normal(p - 1) + rng.standard_normal(n)


def rounds_for(n: int) -> int:
    return 200 if n < 1000 else 3


def fit_rows(cases: Iterator[tuple[Any, Any]]) -> Iterator[list[str]]:
    for X, y in cases:
        n, k = X.shape
        mine, theirs, learner = best_times(
            partial(ours, X, y),
            partial(statsmodels, y, sm.add_constant(X)),
            partial(LinearRegression().fit, X, y),
            rounds=rounds_for(n),
        )
        extra = peak_bytes(partial(ours, X, y))
        yield [
            f"{n:,} × {k + 1}",
            type(X).__name__,
            duration(mine),
            f"{duration(theirs)} ({theirs / mine:.1f}×)",
            f"{duration(learner)} ({learner / mine:.1f}×)",
            f"{extra / 1e6:.2f} MB ({extra / (8 * n * k):.2f} of X)",
        ]


def formula_rows() -> Iterator[list[str]]:
    cars = lr.load("mpg")
    for data in cars, cars.sample(1_000_000, replace=True, random_state=0, ignore_index=True):
        for name, formula in FORMULAS.items():
            mine, theirs = best_times(
                partial(ours, formula, data),
                partial(statsmodels, formula.replace("log(", "np.log("), data),
                rounds=rounds_for(len(data)),
            )
            ratio = f"{duration(theirs)} ({theirs / mine:.1f}×)"
            yield [f"{len(data):,}", name, duration(mine), ratio]


def main() -> None:
    header = ["Design", "Input", "Ours", "statsmodels", "scikit-learn", "Our extra memory"]
    print_table(header, fit_rows(problems()))
    print_table(["Close columns", *header[1:]], fit_rows(close_columns()))
    print_table(["Rows", "Formula", "Ours", "statsmodels"], formula_rows())


if __name__ == "__main__":
    main()
