"""The figures that the lessons quote, computed here without the library's own fitting."""

import numpy as np
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose

import linreg_helpers as lr

ENGINE = ["cylinders", "displacement", "horsepower"]
SEVEN = [*ENGINE, "weight", "acceleration", "model_year", "origin"]


@pytest.fixture
def cars():
    return lr.load("mpg")


def test_mpg_is_complete(cars):
    assert list(cars) == ["mpg", *SEVEN, "name"]
    assert len(cars) == 392
    assert cars.notna().all(axis=None)
    assert cars.origin.value_counts().to_dict() == {"usa": 245, "japan": 79, "europe": 68}
    assert sorted(set(cars.model_year)) == list(range(70, 83))
    assert cars[SEVEN].iloc[0].tolist() == [8, 307, 130, 3504, 12.0, 70, "usa"]
    assert cars[SEVEN].iloc[-1].tolist() == [4, 119, 82, 2720, 19.4, 82, "usa"]


def test_mpg_summaries(cars):
    y, x = cars.mpg, cars.horsepower
    found = [y.mean(), y.median(), y.std(ddof=0), x.std(ddof=0), x.corr(y)]
    assert_allclose(found, [23.445918, 22.75, 7.795046, 38.442033, -0.778427], atol=5e-7, rtol=0)


def test_mpg_on_horsepower(cars):
    fit = smf.ols("mpg ~ horsepower", cars).fit()
    X = fit.model.exog
    assert (X.T @ X).tolist() == [[392, 40952], [40952, 4857524]]
    assert_allclose(X.T @ cars.mpg, [9190.8, 868718.8])
    assert_allclose([*fit.params, fit.rsquared], [39.935861, -0.157845, 0.605948], atol=5e-7)
    assert_allclose(fit.bse, [0.717499, 0.00644550], rtol=1e-6)
    at_98 = fit.get_prediction(cars[cars.horsepower == 98]).summary_frame().iloc[0]
    half_widths = at_98[["mean_ci_upper", "obs_ci_upper"]] - at_98["mean"]
    assert half_widths.round(2).tolist() == [0.49, 9.66]


def test_mpg_on_all_seven(cars):
    fit = smf.ols(f"mpg ~ {' + '.join(SEVEN)}", cars).fit()
    terms = ["Intercept", *SEVEN[:-1], "origin[T.japan]", "origin[T.usa]"]
    slopes = [-0.489709, 0.0239786, -0.0181835, -0.00671038, 0.0791030, 0.777027]
    assert_allclose(fit.params[terms], [-15.3246, *slopes, 0.223226, -2.630002], rtol=4e-6)
    assert_allclose([fit.rsquared, np.sqrt(fit.scale)], [0.824199, 3.306530], atol=5e-7)


@pytest.mark.parametrize(
    ("degree", "r_squared"), [(2, 0.687559), (3, 0.688214), (4, 0.689344), (5, 0.696739)]
)
def test_polynomials_in_horsepower(cars, degree, r_squared):
    curve = np.polynomial.Polynomial.fit(cars.horsepower, cars.mpg, degree)
    unexplained = np.var(cars.mpg - curve(cars.horsepower)) / np.var(cars.mpg)
    assert 1 - unexplained == pytest.approx(r_squared, abs=5e-7)


def test_penguins_show_simpsons_paradox():
    penguins = lr.load("penguins")
    assert len(penguins) == 344
    assert penguins[["bill_length_mm", "sex"]].isna().sum().tolist() == [2, 11]
    slopes = [
        smf.ols(f"bill_depth_mm ~ bill_length_mm{more}", penguins).fit().params["bill_length_mm"]
        for more in ("", " + species")
    ]
    assert np.round(slopes, 3).tolist() == [-0.085, 0.200]


def test_anscombes_four_sets_share_their_statistics():
    sets = lr.load("anscombe").groupby("dataset")
    assert sets.size().to_dict() == {"I": 11, "II": 11, "III": 11, "IV": 11}
    assert_allclose(sets.y.sum(), [82.51, 82.51, 82.50, 82.51])
    for _, points in sets:
        assert (points.x.mean(), points.x.var()) == pytest.approx((9, 11))
        assert np.polyfit(points.x, points.y, 1).round(2).tolist() == [0.5, 3.0]


def test_each_load_is_a_fresh_copy(cars):
    cars.loc[0, "mpg"] = 0
    assert lr.load("mpg").mpg[0] == 18


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(lr.DataError, match=r"'cars'.*mpg, penguins, anscombe"):
        lr.load("cars")
