import itertools
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

import linreg_helpers as lr
from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.multiple_regression import exercises, explorers, figures

NUMERIC = ["horsepower", "weight", "model_year", "displacement", "cylinders", "acceleration"]
ALL = [*NUMERIC, "origin"]


def only(names):
    return {name: name in names for name in ALL}


@pytest.fixture(scope="module")
def switches():
    return Stage(explorers.switch_covariates())


@pytest.mark.parametrize("names", [[], ["origin"], ["horsepower", "weight"], ALL], ids=len)
def test_switched_models_match_statsmodels(switches, names):
    cars = lr.load("mpg")
    reference = smf.ols("mpg ~ " + " + ".join(["1", *names]), cars).fit()
    caption = switches.show(**only(names)).caption
    terms = [*NUMERIC, "origin[T.japan]", "origin[T.usa]"]
    per_sd = reference.params[1:] * cars[NUMERIC].std(ddof=0).reindex(terms, fill_value=1)
    drawn = {terms[int(row)]: value for value, row in switches.artist("now").get_xydata()}
    assert drawn == pytest.approx(per_sd.dropna().to_dict())
    np.testing.assert_allclose(switches.artist("cars").get_xdata(), reference.fittedvalues)
    if names:
        assert f"{reference.rsquared:.4f}" in caption and f"{reference.rsquared_adj:.4f}" in caption


def test_the_answers_to_switching_that_the_lesson_quotes(switches):
    def model(names):
        return switches.explorer.compute(**only(names))

    assert [round(model(NUMERIC[:k]).slopes[0], 3) for k in (1, 2, 3)] == [-0.158, -0.047, -0.005]
    alone = np.array([model([name]).slopes[0] for name in NUMERIC])
    assert np.array(NUMERIC)[alone * model(ALL).slopes[:6] < 0].tolist() == ["displacement"]
    best = max(itertools.combinations(ALL, 2), key=lambda pair: model(pair).fitted.var())
    assert best == ("weight", "model_year") and "0.8082" in model(best).caption


def test_the_confounders_lines_are_fits_to_the_points_drawn():
    stage = Stage(explorers.hidden_third_variable())
    for link, effect in itertools.product([-0.9, 0.9], [-1.5, 1.5]):
        world = stage.show(link=link, effect=effect)
        points = np.vstack([stage.artist(f"{z} z").get_xydata() for z in ("low", "middle", "high")])
        line = np.polyfit(*points.T, 1)
        np.testing.assert_allclose(np.polyfit(*stage.artist("ignoring line").get_data(), 1), line)
        assert stage.artist("marginal").get_xydata()[0] == pytest.approx([link, line[0]])
        adjusted = (
            smf.ols("y ~ x + z", pd.DataFrame({"x": world.x, "y": world.y, "z": world.z}))
            .fit()
            .params.x
        )
        held = np.polyfit(*stage.artist("held lines").get_xydata()[:2].T, 1)[0]
        assert held == pytest.approx(adjusted) == stage.artist("adjusted").get_ydata()[0]
        assert np.interp(link, *stage.artist("theory").get_data()) == 0.5 + link * effect


@pytest.mark.parametrize(("link", "effect"), [(0.8, -1.5), (0, -1.5), (0.8, 0), (-0.7, -1.5)])
def test_the_confounders_slopes_average_what_theory_says(link, effect):
    compute = explorers.hidden_third_variable().compute
    worlds = [compute(link=link, effect=effect, seed=seed) for seed in range(100)]
    slopes = np.array([(world.marginal[1], world.adjusted[1]) for world in worlds])
    # A slope's SD is at most 0.075, so four Monte Carlo errors of the mean of 100 are 0.03.
    np.testing.assert_allclose(slopes.mean(axis=0), [0.5 + link * effect, 0.5], atol=0.03)


def test_the_figures_give_the_quoted_slopes_and_hide_no_car():
    panels = figures.added_variable().figure.axes
    assert [axes.get_title("left")[-6:] for axes in panels] == ["−0.158", "−0.047"]
    for axes in panels:
        assert all(axes.viewLim.contains(*point) for point in axes.lines[0].get_xydata())
    pooled, apart = figures.simpsons_penguins().figure.axes
    assert pooled.get_title("left") == "All 342 penguins: slope −0.085"
    slopes = [np.polyfit(*line.get_data(), 1)[0] for line in apart.lines[::2]]
    assert slopes == pytest.approx([0.179, 0.222, 0.205], abs=0.0005)


def test_noise_raises_r_squared_to_one_and_adjusted_a_third_of_the_time():
    plain = figures.r_squared_with_noise(383)
    assert plain[[0, 383]] == pytest.approx([0.824199, 1], abs=1e-6)
    assert plain[300] > 0.95
    left_per_freedom = (1 - plain[:-1]) / np.arange(383, 0, -1)
    # 382 trials give a Monte Carlo error of 0.024.
    assert np.mean(np.diff(left_per_freedom) < 0) == pytest.approx(0.32, abs=0.1)


@pytest.mark.parametrize("seed", range(10))
def test_practice_agrees_with_data_built_to_its_description(seed):
    problem = lr.practice(5, seed)
    own, effect, link = map(float, re.findall(r"-?\d+\.\d+", problem.question))
    x = np.array([-1.0, 0, 1])
    z = link * x + [1, -2, 1]
    assert problem.answer == pytest.approx(np.polyfit(x, own * x + effect * z, 1)[0])


@pytest.mark.parametrize(
    "slope",
    [
        lambda x, z: lr.fit(x, z).coefficients.iloc[1],
        lambda x, z: lr.fit_formula("z ~ x", pd.DataFrame({"x": x, "z": z})).coefficients["x"],
    ],
    ids=["fit", "fit_formula"],
)
def test_the_library_may_supply_the_slope_of_z_on_x_as_it_does_in_the_lesson(slope):
    verdict = exercises.slope_without_z.assess(lambda x, z, bx, bz: bx + bz * slope(x, z))
    assert verdict.outcome is Outcome.RIGHT, verdict.markdown()
