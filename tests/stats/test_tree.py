import numpy as np
import pytest
from sklearn.tree import DecisionTreeRegressor

import linreg_helpers as lr
from linreg_helpers.stats.tree import grow_tree


@pytest.mark.parametrize(("depth", "min_leaf"), [(1, 1), (3, 1), (6, 15), (30, 8)])
def test_several_columns_match_scikit_learn(depth, min_leaf):
    rng = np.random.default_rng(depth)
    X, new = rng.normal(size=(2, 300, 3)).astype(np.float32)
    y = np.sin(2 * X[:, 0]) + X[:, 1] * X[:, 2] + rng.normal(size=300)
    theirs = DecisionTreeRegressor(max_depth=depth, min_samples_leaf=min_leaf).fit(X, y)
    np.testing.assert_allclose(grow_tree(X, y, depth, min_leaf).predict(new), theirs.predict(new))


@pytest.mark.parametrize("depth", [1, 2, 5, 20])
def test_tied_values_and_early_stops_match_scikit_learn(depth):
    cars = lr.load("mpg")
    x, y, new = cars[["horsepower"]].to_numpy(), cars["mpg"], np.arange(30, 250, 0.5)[:, None]
    theirs = DecisionTreeRegressor(max_depth=depth).fit(x, y).predict(new)
    np.testing.assert_allclose(grow_tree(x, y, depth).predict(new), theirs)
    np.testing.assert_allclose(grow_tree(x, y, 20).predict(new, depth), theirs)


def test_with_nothing_to_cut_it_is_the_mean():
    assert grow_tree([5, 5, 5], [1, 2, 6], 3).predict([0, 9]).tolist() == [3, 3]
    assert grow_tree([1, 2, 3], [1, 2, 6], 0).predict([0, 9]).tolist() == [3, 3]


def test_neighbouring_floats_are_separated():
    x = 1 + np.finfo(float).eps * np.array([1, 2])
    assert grow_tree(x, [0, 1], 1).predict(x).tolist() == [0, 1]


def test_large_data_far_from_zero():
    x = np.random.default_rng(0).uniform(size=200_000)
    assert grow_tree(x, 1e12 + (x > 0.3), 2).root.cut == pytest.approx(0.3, abs=1e-4)


def test_bad_input_is_named():
    for depth, min_leaf, message in [(-1, 1, "depth"), (101, 1, "at most"), (1, 0, "min_leaf")]:
        with pytest.raises(lr.DataError, match=message):
            grow_tree([1, 2], [1, 2], depth, min_leaf)
    with pytest.raises(lr.DataError, match="1 column"):
        grow_tree([1, 2], [1, 2], 1).predict([[1, 2]])
