import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

import linreg_helpers as lr
from linreg_helpers.stats.likelihood import log_likelihood, normal_density


def test_a_grid_of_models_scores_as_in_statsmodels():
    cars = lr.load("mpg")
    y, X = cars["mpg"].to_numpy(), sm.add_constant(cars["horsepower"].to_numpy())
    model = sm.OLS(y, X)
    best = model.fit()
    assert log_likelihood(y, best.fittedvalues, np.sqrt(best.ssr / 392)) == pytest.approx(best.llf)
    betas, sigmas = np.array([[40, -0.16], [23, 0], [0, 1]]), np.array([[0.01], [5], [300]])
    expected = [[model.loglike(beta, scale=s**2) for beta in betas] for s in sigmas.ravel()]
    np.testing.assert_allclose(log_likelihood(y, betas @ X.T, sigmas), expected)


def test_the_density_is_scipys():
    y = np.linspace(-20, 20, 9)
    np.testing.assert_allclose(normal_density(y, 2, 3), stats.norm.pdf(y, 2, 3))
    assert log_likelihood(y, 2, 3) == pytest.approx(stats.norm.logpdf(y, 2, 3).sum())


@pytest.mark.parametrize("function", [log_likelihood, normal_density])
@pytest.mark.parametrize("sigma", [0, -1, np.nan])
def test_sigma_must_be_positive(function, sigma):
    with pytest.raises(lr.DataError, match="greater than 0"):
        function([1, 2], [1, 2], sigma)


@pytest.mark.parametrize(("y", "mean"), [([1, 2], [[1], [2]]), ([[1], [2]], [1, 2]), ([1], [1, 2])])
def test_a_column_is_not_broadcast_against_a_row(y, mean):
    with pytest.raises(lr.DataError, match="one value for each observation"):
        log_likelihood(y, mean, 1)
