"""10,000 refits of the mpg design, beside a statsmodels loop: python -m benchmarks.resampling."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import statsmodels.api as sm

import linreg_helpers as lr
from benchmarks.timing import best_times, duration, peak_bytes, print_table

REPLICATES = 10_000


def rows() -> Iterator[list[str]]:
    model = lr.fit_formula("mpg ~ . - name", lr.load("mpg"))
    X, beta = model.design.to_numpy(), model.coefficients.to_numpy()
    fitted, e, n = model.fitted.to_numpy(), model.residuals.to_numpy(), model.n
    y, rng = fitted + e, np.random.default_rng(0)

    def simulated() -> object:
        result = sm.OLS(fitted + rng.normal(0, model.sigma, n), X).fit()
        return result.params, result.scale, result.bse

    def pairs() -> object:
        picks = rng.integers(n, size=n)
        return sm.OLS(y[picks], X[picks]).fit().params

    def residual() -> object:
        return sm.OLS(fitted + e[rng.integers(n, size=n)], X).fit().params

    def loop(refit: Callable[[], object]) -> object:
        return [refit() for _ in range(REPLICATES)]

    for name, ours, refit in [
        ("simulation", partial(lr.simulate, X, beta, model.sigma, REPLICATES), simulated),
        ("pairs bootstrap", partial(model.bootstrap, "pairs", REPLICATES), pairs),
        ("residual bootstrap", partial(model.bootstrap, "residual", REPLICATES), residual),
    ]:
        mine, theirs = best_times(ours, partial(loop, refit), rounds=3)
        ratio = f"{duration(theirs)} ({theirs / mine:.0f}×)"
        yield [name, duration(mine), ratio, f"{peak_bytes(ours) / 1e6:.1f} MB"]


if __name__ == "__main__":
    print_table([f"{REPLICATES:,} refits", "Ours", "statsmodels loop", "Our memory"], rows())
