import tracemalloc

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from linreg_helpers import DataError, simulate
from linreg_helpers.stats import batches
from linreg_helpers.stats.simulation import refit

X = np.vander(np.linspace(0, 3, 400), 3, increasing=True)
BETA = [1.0, -2.0, 0.5]


def test_each_replicate_is_a_real_fit_to_fresh_noise():
    Y = X @ BETA + 2 * np.random.default_rng(5).standard_normal((600, 400))
    for fits in simulate(X, BETA, 2, 600, seed=5), refit(X, Y):
        for i in 0, 300, 599:
            theirs = sm.OLS(Y[i], X).fit()
            assert_allclose(fits.coefficients[i], theirs.params)
            assert_allclose(fits.standard_errors[i], theirs.bse)
            assert_allclose(fits.sigma[i] ** 2, theirs.scale)


def test_many_replicates_match_theory_in_bounded_memory():
    tracemalloc.start()
    fits = simulate(X, BETA, 2, 20_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * 400 * 20_000 / 10
    assert_allclose(np.cov(fits.coefficients.T), 4 * np.linalg.inv(X.T @ X), rtol=0.05)


def test_only_a_long_run_shows_progress(monkeypatch, capsys):
    simulate(X, BETA, 1, 500)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(batches, "LONG_RUN", 1000)
    simulate(X, BETA, 1, 500)
    assert "/500" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((X[:, 1], BETA, 1, 5), "column_stack"),
        ((X[:, 1:], BETA, 1, 5), "column of ones"),
        ((X[:, [0, 1, 1]], BETA, 1, 5), "dependent"),
        ((X[:2], BETA, 1, 5), "only 2 rows"),
        ((X * np.nan, BETA, 1, 5), "missing"),
        ((X, BETA, -1, 5), "sigma"),
        ((X, BETA, 1, 2.5), "whole number"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(DataError, match=message):
        simulate(*arguments)


def test_refit_refuses_replicates_in_columns():
    with pytest.raises(DataError, match="one row per replicate"):
        refit(X, np.zeros((400, 7)))
