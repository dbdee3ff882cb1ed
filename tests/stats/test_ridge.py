import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import linreg_helpers as lr
from linreg_helpers.stats.ridge import ridge, ridge_path

CARS = lr.load("mpg")
X, Y = CARS.loc[:, "cylinders":"model_year"], CARS["mpg"]


@pytest.mark.parametrize(("rows", "penalty"), [(392, 0), (392, 3), (392, 1e4), (4, 0.5)])
def test_it_matches_scikit_learn(rows, penalty):
    # The first four cars have fewer rows than columns, and two constant columns.
    theirs = make_pipeline(StandardScaler(), Ridge(penalty)).fit(X[:rows], Y[:rows])
    np.testing.assert_allclose(ridge(X[:rows], Y[:rows], penalty).predict(CARS), theirs.predict(X))
    path = ridge_path(X[:rows], Y[:rows], [1, penalty])
    np.testing.assert_allclose(path[1], theirs[-1].coef_, atol=1e-10)


def test_twin_columns_share_the_slope_in_large_data():
    x = np.random.default_rng(0).normal(size=200_000)
    np.testing.assert_allclose(ridge(np.c_[x, x], 4 * x, 1e-9).slopes, [2, 2])


@pytest.mark.parametrize(
    ("penalty", "message"), [(-1, "0 or more"), ([1, 2], "one finite number"), (0, "dependent")]
)
def test_bad_input_is_named(penalty, message):
    with pytest.raises(lr.DataError, match=message):
        ridge(X.assign(twin=2 * X["weight"]), Y, penalty)
