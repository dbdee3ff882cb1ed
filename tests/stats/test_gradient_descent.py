import numpy as np
import pytest
import statsmodels.api as sm

import linreg_helpers as lr
from linreg_helpers.stats.gradient_descent import gradient_descent, step_limit

CARS = lr.load("mpg")
RAW = CARS[["horsepower", "weight"]].to_numpy(float)
X, Y = sm.add_constant((RAW - RAW.mean(axis=0)) / RAW.std(axis=0)), CARS["mpg"].to_numpy()
BEST = sm.OLS(Y, X).fit().params


def test_it_arrives_where_statsmodels_does():
    np.testing.assert_allclose(gradient_descent(X, Y, 0.4, 300)[-1], BEST)


def test_each_step_multiplies_the_error_by_the_same_matrix():
    start, shrink = np.array([1, -2, 3]), np.eye(3) - 0.1 * 2 * X.T @ X / 392
    expected = [BEST + np.linalg.matrix_power(shrink, t) @ (start - BEST) for t in range(6)]
    np.testing.assert_allclose(gradient_descent(X, Y, 0.1, 5, start=start), expected)


def test_the_limit_parts_convergence_from_divergence():
    limit = step_limit(X)
    assert limit == pytest.approx(1 / (1 + np.corrcoef(RAW.T)[0, 1]))
    np.testing.assert_allclose(gradient_descent(X, Y, 0.99 * limit, 1500)[-1], BEST)
    assert abs(gradient_descent(X, Y, 1.01 * limit, 1500, may_diverge=True)[-1]).max() > 1e6


def test_large_data():
    x = np.random.default_rng(0).normal(size=200_000)
    assert gradient_descent(x, 3 * x, 0.5, 10)[-1] == pytest.approx([3])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"step_size": 0.6}, "below 0.536"),
        ({"step_size": 0}, "above 0"),
        ({"steps": 1.5}, "whole number"),
        ({"steps": 10**9}, "memory"),
        ({"start": [0]}, "each column"),
        ({"step_size": 1e9, "may_diverge": True}, "overflowed"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(lr.DataError, match=message):
        gradient_descent(X, Y, **{"step_size": 0.1, "steps": 50} | options)
