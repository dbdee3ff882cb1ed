import numpy as np
import pytest
from numpy.testing import assert_allclose

import linreg_helpers as lr
from linreg_helpers.stats import bootstrap


def refits(X, y, picks):
    return [np.linalg.lstsq(X[rows], y[rows])[0] for rows in picks]


@pytest.mark.parametrize("limit", [0, bootstrap.PRODUCTS_LIMIT])
def test_pairs_are_refits_of_resampled_rows(cars, monkeypatch, limit):
    monkeypatch.setattr(bootstrap, "PRODUCTS_LIMIT", limit)
    model = lr.fit_formula("mpg ~ model_year + origin", cars)
    picks = np.random.default_rng(1).integers(392, size=(300, 392))
    draws = model.bootstrap("pairs", 300, seed=1)
    assert_allclose(draws, refits(model.design.to_numpy(), cars["mpg"].to_numpy(), picks), 1e-7)
    assert draws.columns.equals(model.coefficients.index)


def test_resamples_that_miss_an_extreme_row_are_kept_and_exact():
    rng = np.random.default_rng(0)
    x, y = np.append(rng.normal(size=29), 1e8), rng.normal(size=30)
    model, picks = lr.fit(x, y), np.random.default_rng(1).integers(30, size=(50, 30))
    expected = refits(model.design.to_numpy(), y, picks)
    assert_allclose(model.bootstrap("pairs", 50, seed=1), expected, rtol=1e-6)


@pytest.mark.parametrize("formula", ["mpg ~ model_year", "mpg ~ 0 + weight"])
def test_residual_draws_are_refits_on_centred_residuals(cars, formula):
    model = lr.fit_formula(formula, cars)
    e = (model.residuals - model.residuals.mean()).to_numpy()
    Y = model.fitted.to_numpy() + e[np.random.default_rng(1).integers(392, size=(300, 392))]
    expected = np.linalg.lstsq(model.design, Y.T)[0].T
    assert_allclose(model.bootstrap("residual", 300, seed=1), expected, rtol=1e-9)


def test_a_resample_without_a_level_is_drawn_again(base):
    with pytest.warns(UserWarning, match="drawn again"):
        draws = lr.fit_formula("y ~ g", base).bootstrap(replicates=300)
    assert set(draws["Intercept"].round(9)) <= {
        round(2 + 2 * i / k, 9) for k in range(1, 5) for i in range(k + 1)
    }


def test_hopeless_resampling_is_refused():
    rng = np.random.default_rng(0)
    with pytest.raises(lr.DataError, match="Almost every resample"):
        lr.fit(rng.normal(size=(30, 27)), rng.normal(size=30)).bootstrap()
