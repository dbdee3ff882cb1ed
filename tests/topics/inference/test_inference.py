import itertools
import re

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy import stats

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.inference import explorers, figures


def four_errors(share):
    """Four Monte Carlo standard errors of a share of 4,000 studies."""
    return 4 * np.sqrt(share * (1 - share) / 4000) + 1e-4


def test_intervals_cover_as_the_t_distribution_says_and_misses_are_drawn_as_misses():
    stage = Stage(explorers.hundred_intervals())
    for n, level, use_t in itertools.product([4, 6, 100], [50, 99], [False, True]):
        scene = stage.show(n=n, level=level, use_t=use_t)
        multiplier = (stats.t(n - 2) if use_t else stats.norm).ppf(0.5 + level / 200)
        expected = 1 - 2 * stats.t.sf(multiplier, n - 2)
        assert scene.caught.mean() == pytest.approx(expected, abs=four_errors(expected))
        hits, misses = (stage.artist(a).get_ydata().reshape(-1, 3) for a in ("hits", "misses"))
        assert len(hits) + len(misses) == 100
        assert ((hits[:, 0] <= 2) & (hits[:, 1] >= 2)).all()
        assert ((misses[:, 0] > 2) | (misses[:, 1] < 2)).all()
        grid, height = stage.artist("t").get_data()
        np.testing.assert_allclose(height, stats.t.pdf(grid, n - 2))
    assert (stage.show(sigma=0.2).caught == stage.show(sigma=1.6).caught).all()


def test_the_first_bar_of_p_values_is_the_power_of_the_noncentral_t():
    stage = Stage(explorers.detect_a_slope())
    for slope, n, sigma in itertools.product([0, 0.4, 0.8], [6, 25, 100], [1, 3]):
        scene = stage.show(slope=slope, n=n, sigma=sigma)
        cut, shift = stats.t.ppf(0.975, n - 2), slope * np.sqrt(n) / sigma
        power = stats.nct.sf(cut, n - 2, shift) + stats.nct.sf(cut, n - 2, -shift)
        drawn = stage.artist("small p").get_xy()[:, 1].max() / 100
        assert drawn == pytest.approx(power, abs=four_errors(power))
        counts = np.histogram(2 * stats.t.sf(abs(scene.t), n - 2), np.linspace(0, 1, 21))[0]
        np.testing.assert_allclose(stage.artist("large p").get_xy()[1:39:2, 1], counts[1:] / 40)


def test_both_bands_are_those_of_statsmodels():
    stage = Stage(explorers.two_bands())
    for n, sigma in itertools.product([5, 2000], [1, 6]):
        stage.show(n=n, sigma=sigma)
        x, y = stage.artist("cars").get_data()
        grid = stage.artist("mean margin").get_xdata()
        prediction = sm.OLS(y, sm.add_constant(x)).fit().get_prediction(sm.add_constant(grid))
        for name, one_car in [("mean band", False), ("car band", True)]:
            lower, upper = prediction.conf_int(obs=one_car).T
            drawn = stage.artist(name).get_xy()[: 2 * grid.size, 1]
            np.testing.assert_allclose(drawn, np.r_[upper, lower[::-1]])


def test_the_numbers_in_the_prose():
    cars = lr.load("mpg")
    six = smf.ols("mpg ~ horsepower", cars.iloc[figures.SIX_ROWS]).fit()
    slope, error = six.params.iloc[1], six.bse.iloc[1]
    assert (six.nobs, round(slope, 3), round(error, 3)) == (6, -0.147, 0.058)
    assert np.round(slope + np.array([-1.96, 1.96]) * error, 2).tolist() == [-0.26, -0.03]
    assert six.conf_int().iloc[1].round(3).tolist() == [-0.308, 0.015]
    assert [round(1 - 2 * stats.t.sf(1.96, n - 2), 2) for n in (4, 6, 30)] == [0.81, 0.88, 0.94]
    larger = smf.ols("mpg ~ weight + cylinders + displacement", cars).fit()
    F, p, _ = larger.compare_f_test(smf.ols("mpg ~ weight", cars).fit())
    assert (round(F, 1), round(p, 3), round(larger.scale, 1)) == (4.3, 0.014, 18.5)
    tests = explorers.detect_a_slope().compute
    assert tests(0.4, 50, 1, seed=0).p_shares[0] == pytest.approx(0.8, abs=0.02)
    assert "slope of 0.49 on average" in tests(0.2, 25, 1, seed=0).caption


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(8, seed)
    k, n, rss, estimate, _, entry, _ = map(float, re.findall(r"\d+\.?\d*", problem.question))
    df = n - k - 1
    upper = stats.t.interval(0.95, df, estimate, np.sqrt(rss / df * entry))[1]
    assert problem.answer == pytest.approx(upper)
