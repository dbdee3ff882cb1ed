import doctest
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict

import linreg_helpers as lr
from linreg_helpers.stats.cross_validation import (
    assign_folds,
    cross_validated_risk,
    held_out_predictions,
)

CARS = lr.load("mpg")
X, Y = CARS[["horsepower", "weight"]], CARS["mpg"]


def line(x, y, new):
    return np.polyval(np.polyfit(x, y, 1), new)


@pytest.mark.parametrize("k", [2, 10])
def test_predictions_match_scikit_learn(k):
    ours = held_out_predictions(lambda X, y, new: lr.fit(X, y).predict(new), X, Y, k, seed=3)
    split = PredefinedSplit(assign_folds(392, k, seed=3))
    np.testing.assert_allclose(ours, cross_val_predict(LinearRegression(), X, Y, cv=split))


def test_leaving_one_out_matches_the_press_residuals_of_statsmodels():
    press = sm.OLS(Y, sm.add_constant(X["horsepower"])).fit().get_influence().resid_press
    assert cross_validated_risk(line, X["horsepower"], Y, k=392) == pytest.approx(np.mean(press**2))


def test_folds_are_even_shuffled_and_repeatable():
    fold = assign_folds(392)
    assert set(np.bincount(fold)) == {39, 40}
    assert (fold == assign_folds(392)).all()
    assert np.mean(fold == assign_folds(392, seed=1)) < 0.2


def test_an_outcome_in_a_column_is_not_broadcast():
    x = X["horsepower"]
    assert cross_validated_risk(line, x, Y.to_frame()) == cross_validated_risk(line, x, Y)


@pytest.mark.parametrize(
    ("method", "k", "message"),
    [
        (line, 1, "2 or more"),
        (line, 2.5, "whole number"),
        (line, 393, "Lower k"),
        ("line", 5, "must be a function"),
        (lambda x, y, new: y.mean(), 5, "one for each row"),
        (lambda x, y, new: new * np.nan, 5, "missing"),
    ],
)
def test_bad_input_is_named(method, k, message):
    with pytest.raises(lr.DataError, match=message):
        cross_validated_risk(method, X["horsepower"], Y, k)


def test_the_examples_in_the_manual():
    page = Path(__file__).parents[2] / "docs" / "flexible-models.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried > 10
    assert not failed
