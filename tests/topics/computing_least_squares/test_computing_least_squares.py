import itertools
import re

import mpmath
import numpy as np
import pytest
import statsmodels.api as sm

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.computing_least_squares import explorers, figures
from linreg_helpers.topics.computing_least_squares.explorers import digits

CARS = lr.load("mpg")
T, Y = CARS["model_year"].to_numpy() - 76, CARS["mpg"].to_numpy()


@pytest.mark.parametrize(("degree", "middle"), list(itertools.product([1, 3], [0, 1976, 60_000])))
def test_condition_and_digits_agree_with_eighty_digit_arithmetic(degree, middle):
    X = np.vander((T + middle).astype(float), degree + 1, increasing=True)
    with mpmath.workdps(80):
        A = mpmath.matrix(X.tolist())
        gram = A.T * A
        exact = float(mpmath.lu_solve(gram, A.T * mpmath.matrix(Y.tolist()))[degree])
        scale = mpmath.diag([gram[j, j] ** -0.5 for j in range(degree + 1)])
        values = mpmath.eigsy(scale * gram * scale, eigvals_only=True)
        condition = float(mpmath.sqrt(max(values) / min(values)))
    trial = explorers.lose_digits().compute(middle, degree).by_middle[middle]
    assert trial.condition == pytest.approx(condition, rel=0.1)
    Q, R = np.linalg.qr(X)
    error = abs(np.linalg.solve(R, Q.T @ Y)[-1] / exact - 1)
    assert 10 ** -trial.digits[1] == pytest.approx(error, abs=1e-13)


def test_the_markers_follow_the_rules_of_thumb():
    stage = Stage(explorers.lose_digits())
    for degree, (name, times) in itertools.product([1, 3], [("QR", 1), ("textbook formula", 2)]):
        stage.show(degree=degree)
        condition, kept = map(np.array, stage.artist(name).get_data())
        assert np.median(abs(kept - np.maximum(0, 16 - times * np.log10(condition)))) < 1.5
    assert "about 2 × 10⁹" in stage.show().caption
    assert stage.artist("textbook formula").get_ydata()[digits.MIDDLES.index(1976)] < 1
    year, curve = stage.artist("QR curve").get_data()
    np.testing.assert_allclose(curve, np.polyval(np.polyfit(T, Y, 3), year - 1976), atol=0.01)


def test_an_exactly_singular_product_keeps_no_digits(monkeypatch):
    def refuse(_):
        raise np.linalg.LinAlgError("Singular matrix")

    monkeypatch.setattr(np.linalg, "inv", refuse)
    assert digits._trials.__wrapped__(3)[1976].digits[0] == 0


def test_the_slope_holds_and_then_turns_negative():
    added, slopes = figures.a_slope_falls_apart().figure.axes[0].lines[1].get_xydata().T
    np.testing.assert_allclose(slopes[added < 1e7], 1.23, atol=0.005)
    assert ((slopes < 0) & (slopes > -0.8)).any()


def test_the_path_and_its_risks_follow_the_closed_form():
    stage = Stage(explorers.walk_downhill())
    raw = CARS[["horsepower", "weight"]].to_numpy(float)
    Z, y = (raw - raw.mean(axis=0)) / raw.std(axis=0), Y - Y.mean()
    ols = sm.OLS(y, Z).fit()
    np.testing.assert_allclose(stage.artist("best").get_xydata()[0], ols.params)
    for step_size, t in itertools.product([0.01, 0.45, 0.8], [1, 6]):
        stage.show(step_size=step_size)
        shrink = np.linalg.matrix_power(np.eye(2) - 2 * step_size * np.corrcoef(raw.T), t)
        beta = ols.params - shrink @ ols.params
        np.testing.assert_allclose(stage.artist("path").get_xydata()[t], beta)
        excess = np.mean((y - Z @ beta) ** 2) - ols.ssr / 392
        assert stage.artist("excess").get_ydata()[t] == pytest.approx(excess)


@pytest.mark.parametrize(
    ("covariates", "step_size", "words"),
    [
        ("weight", 0.45, "step 17."),
        ("weight", 0.51, "step 41."),
        ("weight", 0.53, "still"),
        ("weight", 0.54, "never settle"),
        ("year", 0.45, "step 4."),
        ("unscaled year", 0.06, "step 37."),
        ("unscaled year", 0.07, "step 47."),
        ("unscaled year", 0.08, "never settle"),
    ],
)
def test_the_walks_that_the_prose_quotes(covariates, step_size, words):
    assert words in explorers.walk_downhill().compute(step_size, f"power and {covariates}").caption


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(11, seed)
    *points, slope, step_size = map(float, re.findall(r"\d+(?:\.\d+)?", problem.question))
    x, y = np.reshape(points, (3, 2)).T
    above, below = (np.mean((y - b * x) ** 2) for b in (slope + 1, slope - 1))
    assert problem.answer == pytest.approx(slope - step_size * (above - below) / 2)
