"""Simulated numbers must lie within four Monte Carlo errors of theory."""

import itertools
import re

import numpy as np
import pytest
from scipy import optimize, stats

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.gaussian_model import explorers, figures, simulating

ROOT_SAMPLES = np.sqrt(simulating.SAMPLES)
# Kolmogorov's statistic passes this about as seldom as a mean is four errors out.
KS_LIMIT = 2.3 / ROOT_SAMPLES


def test_the_heights_on_show_multiply_to_the_likelihood():
    stage = Stage(explorers.climb_the_likelihood())
    x, y = stage.artist("cars").get_data()
    for sigma, slope in itertools.product([1.5, 10], [-0.28, 0]):
        caption = stage.show(sigma=sigma, slope=slope).caption
        line = np.polyfit(*stage.artist("line").get_data(), 1)
        assert (line[0], np.polyval(line, x.mean())) == pytest.approx((slope, y.mean()))
        heights = stage.artist("tops").get_ydata()
        np.testing.assert_allclose(heights, stats.norm.pdf(y, np.polyval(line, x), sigma))
        assert f"log-likelihood is {np.log(heights).sum():.2f}." in caption


def test_the_peak_is_where_a_search_finds_it():
    stage = Stage(explorers.climb_the_likelihood())
    assert not stage.artist("peak").get_visible()
    assert "at slope -0.143 and σ = 3.9" in stage.show(show_peak=True).caption
    x, y = stage.artist("cars").get_data()
    found = optimize.minimize(
        lambda v: -stats.norm.logpdf(y, v[0] + v[1] * x, v[2]).sum(),
        [35, -0.1, 5],
        method="Nelder-Mead",
    )
    assert stage.artist("peak").get_xydata()[0] == pytest.approx(found.x[1:], rel=1e-3)


def test_only_one_variance_estimate_is_unbiased():
    stage = Stage(explorers.add_coefficients())
    for n, p in itertools.product([20, 80], [2, 10, 18]):
        scaled = stage.show(n=n, p=p).rss / 25
        law = stats.chi2(n - p)
        assert stats.kstest(scaled, law.cdf).statistic < KS_LIMIT
        assert scaled.min() > law.ppf(1e-8), "a column of X has copied a sample's noise"
        for name, divisor in [("RSS/n", n), ("RSS/(n − p)", n - p)]:
            expected, sd = 25 * law.mean() / divisor, 25 * law.std() / divisor
            drawn = stage.artist(f"mean {name}").get_xydata()[0]
            assert drawn == pytest.approx((p, expected), abs=4 * sd / ROOT_SAMPLES)
            heights = stage.artist(name).get_xy()[1:113:2, 1]
            chances = law.cdf(np.linspace(0, 70, 57)[1:] * divisor / 25)
            gaps = heights.cumsum() / heights.sum() - chances / chances[-1]
            assert abs(gaps).max() < KS_LIMIT
        theory = np.interp(p, *stage.artist("theory").get_data())
        assert theory == pytest.approx(25 * law.mean() / n)


def test_rss_is_chi_squared_and_tells_nothing_of_the_slopes_miss():
    slopes, scaled = figures.slopes_and_scaled_rss()
    assert stats.kstest(scaled, stats.chi2(4).cdf).statistic < KS_LIMIT
    assert abs(stats.spearmanr(abs(slopes + 0.16), scaled).statistic) < 4 / ROOT_SAMPLES
    grid = np.linspace(0.01, 30, 20)
    np.testing.assert_allclose(simulating.chi_squared_density(grid, 5), stats.chi2.pdf(grid, 5))


@pytest.fixture(scope="module")
def shapes():
    return Stage(explorers.change_the_noise())


@pytest.mark.parametrize(
    ("shape", "n", "far_car", "is_bell"),
    [
        ("Gaussian", 3, False, True),
        ("Gaussian", 160, True, True),
        ("coin flip", 3, False, False),
        ("coin flip", 20, False, True),
        ("coin flip", 160, True, False),
        ("lopsided", 3, False, False),
        ("lopsided", 160, False, True),
        ("lopsided", 160, True, False),
        ("wild (Cauchy)", 160, False, False),
    ],
)
def test_when_the_slopes_make_a_bell(shapes, shape, n, far_car, is_bell):
    study = shapes.show(shape=shape, n=n, far_car=far_car)
    assert (stats.kstest(study.z, "norm").statistic < KS_LIMIT) == is_bell
    counts = np.histogram(study.z, 33, (-4.5, 4.5))[0]
    drawn = shapes.artist("slopes").get_xy()[1:67:2, 1]
    np.testing.assert_allclose(drawn / drawn.sum(), counts / counts.sum())
    squares = np.linalg.pinv(np.vander(study.x, 2))[0] ** 2
    shares = shapes.artist("shares").get_ydata()[1::3]
    np.testing.assert_allclose(shares, 100 * squares / squares.sum())
    assert (round(shares.max()) == 96) == far_car


@pytest.mark.parametrize("n", [10, 160])
def test_more_cars_do_not_tame_cauchy_noise(shapes, n):
    study = shapes.show(shape="wild (Cauchy)", n=n)
    scale = 5 * abs(np.linalg.pinv(np.vander(study.x, 2))[0]).sum()
    assert scale == pytest.approx(0.09, abs=0.006)
    assert stats.kstest(study.misses, stats.cauchy(0, scale).cdf).statistic < KS_LIMIT


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(7, seed)
    n, covariates, rss = map(int, re.findall(r"\d+", problem.question))
    rng = np.random.default_rng(seed)
    model = lr.fit(rng.normal(size=(n, covariates)), rng.normal(size=n))
    assert problem.answer == pytest.approx(model.sigma * np.sqrt(rss / model.rss))
