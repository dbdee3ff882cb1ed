import itertools
import re

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor
from statsmodels.nonparametric.smoothers_lowess import lowess

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.flexible_models import exercises, explorers, figures

CARS = lr.load("mpg")
X, Y = CARS[["horsepower", "mpg"]].to_numpy().T
SIX = CARS.loc[:, "cylinders":"model_year"]


def test_both_risks_are_those_of_the_curve_and_the_cars_drawn():
    stage = Stage(explorers.raise_the_degree())
    for degree, n in itertools.product([0, 2, 10], [30, 240]):
        stage.show(degree=degree, n=n)
        train, test = (stage.artist(f"{part} cars").get_xydata() for part in ("training", "test"))
        assert len(train) == n
        assert sorted(map(tuple, [*train, *test])) == sorted(zip(X, Y, strict=True))
        fit = np.polynomial.Polynomial.fit(*train.T, degree)
        grid, curve = stage.artist("curve").get_data()
        np.testing.assert_allclose(curve, fit(grid), atol=1e-5)
        for name, (x, y) in [("training risk", train.T), ("test risk", test.T)]:
            assert stage.artist(name).get_ydata()[degree] == pytest.approx(
                np.mean((y - fit(x)) ** 2)
            )


def test_degree_ten_usually_loses_to_the_mean():
    compute = explorers.raise_the_degree().compute
    risks = np.array([compute(10, 30, seed).split.test_risks for seed in range(100)])
    assert (round(risks[0, 10], -2), round(risks[0, 0])) == (6900, 61)
    # The share is near 0.7, with a Monte Carlo error of 0.05.
    assert np.mean(risks[:, 10] > risks[:, 0]) > 0.55


def test_the_trees_are_scikit_learns_and_as_unstable_as_the_prose_says():
    stage = Stage(explorers.regrow_the_tree())
    rows = np.random.default_rng(0).integers(392, size=(12, 392))[11]
    for depth in (1, 6):
        stage.show(depth=depth)
        for name, used in [("tree", slice(None)), ("tree 11", rows)]:
            grid, curve = stage.artist(name).get_data()
            theirs = DecisionTreeRegressor(max_depth=depth).fit(X[used, None], Y[used])
            np.testing.assert_allclose(curve, theirs.predict(grid[:, None]))
    assert "from 19.5 to 29.7 mpg" in stage.show(depth=1).caption
    for depth, sd in [(0, 0.4), (1, 1.3), (2, 0.8), (6, 1.3)]:
        assert stage.show(depth=depth).caption.endswith(f"is {sd} mpg.")


def test_the_loess_curve_is_that_of_statsmodels_and_the_local_line_lies_on_it():
    stage = Stage(explorers.slide_the_window())
    for span, place, flags in itertools.product([0.1, 1], [50, 150, 230], [False, True]):
        stage.show(span=span, place=place, typos=flags, robust=flags)
        x, y = stage.artist("cars").get_data()
        grid, curve = stage.artist("curve").get_data()
        theirs = lowess(y, x, frac=span, it=3 * flags, xvals=grid)
        np.testing.assert_allclose(curve, theirs, atol=1e-4)
        assert stage.artist("height").get_ydata()[0] == pytest.approx(np.interp(place, grid, curve))


def test_typos_lift_the_curve_until_it_is_robust():
    compute = explorers.slide_the_window().compute
    clean, spoilt, mended = (compute(0.3, 150, *flags) for flags in [(0, 0), (1, 0), (1, 1)])
    assert [round(window.line[1], 1) for window in (clean, spoilt, mended)] == [15.2, 17.8, 15.0]
    assert mended.weights[mended.y != Y].tolist() == [0] * 6


def test_the_ridge_path_and_its_risks_are_scikit_learns():
    stage = Stage(explorers.shrink_the_slopes())

    def fit(n, penalty, seed):
        train, test = np.split(np.random.default_rng(seed).permutation(392), [n])
        six = SIX.to_numpy()
        model = make_pipeline(StandardScaler(), Ridge(penalty)).fit(six[train], Y[train])
        return model[-1].coef_, np.mean((Y[test] - model.predict(six[test])) ** 2)

    for n, (row, penalty) in itertools.product([300, 15], [(0, 0.01), (-1, 5000)]):
        stage.show(n=n, penalty=penalty)
        drawn = [stage.artist(name).get_ydata()[row] for name in SIX]
        np.testing.assert_allclose(drawn, fit(n, penalty, 0)[0])
    risks = stage.artist("test risk").get_ydata()
    assert risks[0] == pytest.approx(np.mean([fit(15, 0.01, seed)[1] for seed in range(60)]))
    assert (round(risks[0], 1), round(min(risks), 1)) == (24.6, 16.9)
    cylinders = stage.artist("cylinders").get_ydata()
    assert min(cylinders) < -cylinders[0] < 0


def test_the_contest_has_the_scores_that_the_prose_quotes():
    bars = figures.the_contest().figure.axes[1].patches
    assert [round(bar.get_width(), 1) for bar in bars] == [61, 24.2, 19.4, 19, 17.7, 12.1, 12.1]
    assert exercises.later_cars_risk.reference(CARS) > 2 * 19.4


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(10, seed)
    y = np.array(re.findall(r"\d+", problem.question), dtype=float)
    misses = [y[i] - y[np.arange(6) // 2 != i // 2].mean() for i in range(6)]
    assert problem.answer == pytest.approx(np.mean(np.square(misses)))


def test_the_ridge_paths_of_small_samples_stay_on_the_axis():
    stage = Stage(explorers.shrink_the_slopes())
    low, high = stage.artist("weight").axes.get_ylim()
    paths = np.array([stage.explorer.compute(2, 15, seed).path for seed in range(200)])
    assert low < paths.min() and paths.max() < high
