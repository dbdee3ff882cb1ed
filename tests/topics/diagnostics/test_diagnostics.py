import itertools
import re

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.diagnostics import exercises, explorers, figures
from linreg_helpers.topics.diagnostics.explorers.assumptions import FAULTS


@pytest.fixture(scope="module")
def trial():
    return Stage(explorers.break_an_assumption())


def bars(stage, **settings):
    stage.show(**settings)
    return [stage.artist(f"bar {i}").get_xy()[:, 1].max() for i in range(3)]


def test_with_nothing_broken_every_interval_covers(trial):
    # With 2,000 studies, a coverage of 95% has a Monte Carlo error of 0.5 points.
    for fault, n in itertools.product(FAULTS, [10, 160]):
        assert bars(trial, strength=0, fault=fault, n=n) == pytest.approx([95] * 3, abs=2)


@pytest.mark.parametrize("fault", ["unequal spread", "correlated noise"])
def test_the_slope_covers_as_its_true_variance_predicts(trial, fault):
    drawn = bars(trial, fault=fault, n=160)[0]
    x = trial.artist("points").get_xdata()
    lags = abs(np.subtract.outer(range(160), range(160)))
    noise = np.diag(np.exp(0.5 * x)) if fault == "unequal spread" else 0.9**lags
    X = sm.add_constant(x)
    solver = np.linalg.pinv(X)
    claimed = np.trace((np.eye(160) - X @ solver) @ noise) / 158 * solver[1] @ solver[1]
    expected = 1 - 2 * stats.norm.sf(1.975 * np.sqrt(claimed / (solver[1] @ noise @ solver[1])))
    # Four Monte Carlo errors, of about one point each.
    assert drawn == pytest.approx(100 * expected, abs=4)


def test_the_coverages_in_the_prose(trial):
    assert bars(trial, fault="correlated noise")[0] == pytest.approx(35, abs=1)
    assert bars(trial, fault="curved mean")[1] < 0.5
    assert bars(trial, fault="curved mean", sandwich=True)[1] < 0.5
    assert bars(trial, n=160)[0] == pytest.approx(76, abs=1)
    assert bars(trial, sandwich=True)[0] == pytest.approx(94, abs=1)
    assert bars(trial, fault="skewed noise") == pytest.approx([95] * 3, abs=2)
    assert trial.scene.new_above > 0.9 * (1 - trial.scene.coverage[2])


def test_the_stray_has_the_influence_that_statsmodels_gives_it():
    stage = Stage(explorers.move_a_point())
    for x, height in itertools.product([1, 5, 30], [-10, 0, 8]):
        scene = stage.show(x=x, height=height)
        fit = sm.OLS(scene.y, sm.add_constant(scene.x)).fit()
        influence = fit.get_influence()
        expected = influence.hat_matrix_diag[-1], influence.resid_studentized_internal[-1]
        np.testing.assert_allclose(stage.artist("spot").get_xydata()[0], expected, atol=1e-9)
        drawn = np.polyfit(*stage.artist("line").get_data(), 1)
        np.testing.assert_allclose(drawn, fit.params[::-1])
        assert f"distance {influence.cooks_distance[0][-1]:.2f}." in scene.caption
    assert "residual 1.0 and Cook's distance 16.95" in scene.caption


def test_the_cars_in_the_prose():
    cars = lr.load("mpg")
    line = smf.ols("mpg ~ horsepower", cars).fit()
    shown = figures.line_up().figure.axes[2]
    assert shown.get_title("left") == "C"
    np.testing.assert_allclose(shown.lines[0].get_ydata(), line.resid, atol=1e-9)
    pairs, residual = (
        float(a.get_title("left")[-6:]) for a in figures.two_bootstraps().figure.axes
    )
    # An SD from 2,000 replicates has a Monte Carlo error of 1.6%.
    assert (pairs, residual) == pytest.approx((line.HC3_se.iloc[1], line.bse.iloc[1]), rel=0.06)
    assert round(cars["mpg"][cars["horsepower"] >= 200].mean()) == 13
    h = smf.ols("mpg ~ horsepower + weight", cars).fit().get_influence().hat_matrix_diag
    assert (round(h.max() / h.mean()), cars["name"][h.argmax()][:5]) == (12, "buick")


def test_a_resample_must_draw_from_all_the_rows():
    def from_the_first_half(x, y, rng):
        rows = rng.integers(len(x) // 2, size=len(x))
        return x[rows], y[rows]

    assert exercises.resample_pairs.assess(from_the_first_half).outcome.name == "WRONG"


@pytest.mark.parametrize(
    ("draw", "advice"),
    [
        (lambda n, rng: rng.integers(0, n - 1, n), "never drawn"),
        (lambda n, rng: rng.integers(1, n, n), "never drawn"),
        (lambda n, rng: np.random.default_rng(0).choice(n, n), "same sample"),
    ],
)
def test_faults_that_no_single_resample_shows(draw, advice):
    def resample(x, y, rng):
        rows = draw(len(x), rng)
        return x[rows], y[rows]

    assert advice in exercises.resample_pairs.assess(resample).message


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(9, seed)
    k, sigma, e, h = map(float, re.findall(r"\d+(?:\.\d+)?", problem.question))
    assert problem.answer == pytest.approx(e**2 * h / ((k + 1) * sigma**2 * (1 - h) ** 2))


def test_the_bend_and_not_the_fan_raises_the_cars_sandwich_error():
    cars = lr.load("mpg")
    line = smf.ols("mpg ~ horsepower", cars).fit()
    curve = smf.ols("mpg ~ horsepower + I(horsepower**2)", cars).fit()
    weights = np.linalg.pinv(line.model.exog)[1]
    fan_alone = np.linalg.norm(weights * curve.resid)
    assert fan_alone == pytest.approx(0.0049, abs=5e-5)
    assert fan_alone < np.linalg.norm(weights) * np.sqrt(curve.scale)
    assert line.HC3_se["horsepower"] > line.bse["horsepower"]
