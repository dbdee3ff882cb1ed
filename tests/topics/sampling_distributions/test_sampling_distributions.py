"""Simulated numbers must lie within four Monte Carlo errors of theory."""

import itertools
import re

import numpy as np
import pytest
from matplotlib.path import Path
from scipy import stats

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.stats.bare_fits import slope_sd
from linreg_helpers.topics.sampling_distributions import exercises, explorers, figures, world


def slope_weights(x):
    return np.linalg.pinv(np.vander(x, 2))[0]


def assert_moments(values, mean, sd):
    assert values.mean() == pytest.approx(mean, abs=4 * sd / np.sqrt(values.size))
    assert values.std() == pytest.approx(sd, rel=4 / np.sqrt(2 * values.size))


def drawn_moments(histogram):
    edges, heights = histogram.get_xy()[1:55].T
    middles, heights = edges.reshape(-1, 2).mean(axis=1), heights[::2]
    mean = np.average(middles, weights=heights)
    return mean, np.sqrt(np.average((middles - mean) ** 2, weights=heights))


@pytest.fixture(scope="module")
def repeats():
    return Stage(explorers.repeat_the_study())


def test_noise_is_the_first_control(repeats):
    assert repeats.explorer.controls[0].label.startswith("Noise")


def test_the_slopes_follow_their_curve_and_their_mean_closes_on_the_truth(repeats):
    for sigma, n, slope in itertools.product([1, 10], [10, 160], [-0.24, 0]):
        scene = repeats.show(sigma=sigma, n=n, slope=slope, samples=5000)
        sd = sigma * np.linalg.norm(slope_weights(repeats.artist("cars").get_xdata()))
        assert_moments(scene.slopes, slope, sd)
        mean, width = drawn_moments(repeats.artist("histogram"))
        assert (mean, width) == pytest.approx((slope, sd), abs=4 * sd / np.sqrt(5000))
        grid, bell = repeats.artist("curve").get_data()
        np.testing.assert_allclose(bell / bell.max(), np.exp(-(((grid - slope) / sd) ** 2) / 2))
        counts, running = repeats.artist("running").get_data()
        assert (counts[-1], running[-1]) == pytest.approx((5000, scene.slopes.mean() - slope))
        assert (abs(running) < 4 * sd / np.sqrt(counts)).all()
        assert repeats.artist("funnel").get_xy()[0] == pytest.approx((1, 2 * sd))


@pytest.mark.parametrize("samples", [1, 3, 5000])
def test_the_newest_line_is_fitted_to_the_cars_on_show(repeats, samples):
    repeats.show(samples=samples)
    strokes = repeats.artist("fan").get_xydata().reshape(-1, 3, 2)
    assert len(strokes) == min(samples, 30)
    fitted = np.polyfit(*repeats.artist("cars").get_data(), 1)
    np.testing.assert_allclose(np.polyfit(*strokes[0, :2].T, 1), fitted)
    assert repeats.artist("singles").get_xydata()[-1] == pytest.approx((samples, fitted[0] + 0.16))


def test_the_ellipse_holds_95_per_cent_of_the_fits():
    stage = Stage(explorers.choose_the_cars())
    for reach, zero, at_ends in itertools.product([25, 80], [0, 100, 200], [False, True]):
        stage.show(reach=reach, zero=zero, at_ends=at_ends)
        errors, ellipse = (stage.artist(name).get_xydata() for name in ("errors", "ellipse"))
        inside = Path(ellipse).contains_points(errors).mean()
        assert inside == pytest.approx(0.95, abs=4 * np.sqrt(0.95 * 0.05 / 1000))
        x = stage.artist("cars").get_xdata() - zero
        for drawn, weights in zip(errors.T, np.linalg.pinv(np.vander(x, 2))[::-1], strict=True):
            assert_moments(drawn, 0, 5 * np.linalg.norm(weights))


def test_an_omitted_variable_gives_the_bias_that_theory_predicts():
    stage = Stage(explorers.leave_out_weight())
    for r, effect, n in itertools.product([-0.9, 0, 0.9], [-8, 0], [20, 160]):
        stage.show(r=r, effect=effect, n=n)
        power, weight = stage.artist("cars").get_data()
        assert np.corrcoef(power, weight)[0, 1] == pytest.approx(r)
        centre = -0.05 + effect * np.polyfit(power, weight, 1)[0]
        assert stage.artist("bias").get_xdata() == pytest.approx([-0.05, centre])
        sd = 4 * np.linalg.norm(slope_weights(power))
        for name, mean, width in [("short", centre, sd), ("full", -0.05, sd / np.sqrt(1 - r**2))]:
            slack = 4 * width / np.sqrt(2000)
            assert drawn_moments(stage.artist(name)) == pytest.approx((mean, width), abs=slack)


def test_other_noise_keeps_the_centre_and_has_the_sandwich_sd():
    x = world.typical_powers(20)
    w, lags = slope_weights(x), abs(np.subtract.outer(range(20), range(20)))
    covariances = [np.eye(20), np.diag(x**4 / np.mean(x**4)), 0.7**lags]
    for slopes, C in zip(figures.slopes_under_other_noise().values(), covariances, strict=True):
        assert_moments(slopes, -0.16, 5 * np.sqrt(w @ C @ w))


@pytest.mark.parametrize(("truth", "winner"), [(-0.16, "least squares"), (-0.02, "shrunk")])
def test_the_rivals(truth, winner):
    x, rivals = world.typical_powers(20), figures.rival_slopes(truth)
    assert_moments(rivals["two cars"], truth, 5 * np.sqrt(2) / np.ptp(x))
    assert_moments(rivals["shrunk"], 0.7 * truth, 3.5 * np.linalg.norm(slope_weights(x)))
    assert min(rivals, key=lambda name: np.mean((rivals[name] - truth) ** 2)) == winner


def test_the_figures_that_the_answers_quote(repeats):
    sd = repeats.show().theory_sd
    assert (sd, repeats.show(sigma=10).theory_sd) == pytest.approx((0.030, 0.059), abs=5e-4)
    assert repeats.show(sigma=10, n=80).theory_sd == pytest.approx(sd, rel=0.03)
    assert round(1 / (2 * stats.norm.sf(0.05 / sd))) == 11

    plans = explorers.choose_the_cars()
    for change, quoted in [
        ({}, ["theory 0.0460", "theory 4.74"]),
        ({"reach": 80}, ["theory 0.0230"]),
        ({"at_ends": True}, ["theory 0.0280"]),
        ({"zero": 100}, ["theory 0.0460", "theory 1.12", "theory 0.00"]),
    ]:
        assert all(text in plans.compute(**plans.start | change).caption for text in quoted)
    assert min(n for n in range(20, 99) if slope_sd(np.linspace(60, 140, n), 5) < 0.028) == 58

    both = explorers.leave_out_weight().compute
    for n in (40, 160):
        assert both(0.85, -6, n, 0).predicted_centre + 0.05 == pytest.approx(-0.11, abs=0.005)
    assert both(-0.5, -6, 40, 0).short_slopes.mean() > 0.01
    useless = both(0.85, 0, 40, 0)
    assert 1.75 < useless.full_slopes.std() / useless.short_slopes.std() < 2


def test_a_simulation_is_judged_by_its_distribution():
    def own_noise(scale):
        rng = np.random.default_rng(1)
        return lambda x, a, b, sigma, samples, _: (
            b + rng.normal(0, scale * sigma, (samples, x.size)) @ slope_weights(x)
        )

    verdicts = [exercises.many_slopes.assess(own_noise(scale)).outcome.name for scale in (1, 2)]
    assert verdicts == ["RIGHT", "WRONG"]


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(6, seed)
    n, s_x, sigma = map(int, re.findall(r"\d+", problem.question))
    x = s_x * stats.zscore(np.arange(n))
    assert problem.answer == pytest.approx(sigma * np.linalg.norm(slope_weights(x)))
