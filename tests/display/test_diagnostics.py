import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from scipy import stats

import linreg_helpers as lr


def test_the_panels_plot_what_statsmodels_computes():
    cars = lr.load("mpg")
    picture = lr.plot_diagnostics(lr.fit(cars["horsepower"], cars["mpg"]))
    theirs = sm.OLS(cars["mpg"], sm.add_constant(cars["horsepower"])).fit()
    influence = theirs.get_influence()
    r, cook = influence.resid_studentized_internal, influence.cooks_distance[0]
    expected = [
        (theirs.fittedvalues, theirs.resid),
        (stats.norm.ppf((np.arange(392) + 0.5) / 392), np.sort(r)),
        (theirs.fittedvalues, np.abs(r) ** 0.5),
        (influence.hat_matrix_diag, r),
    ]
    for axes, points in zip(picture.figure.axes, expected, strict=True):
        assert_allclose(axes.lines[0].get_data(), points, atol=1e-9)
    named = {text.get_text() for text in picture.figure.legends[0].texts[-3:]}
    assert named == {f"row {i}" for i in np.argsort(cook)[-3:]}
    assert f"Cook's distance is {cook.max():.2f}" in picture.description
    trend = picture.figure.axes[0].lines[1].get_ydata()
    assert trend[0] > 0 > trend[len(trend) // 2] and trend[-1] > 0


def test_many_rows_are_all_counted_but_few_are_drawn():
    x, noise = np.random.default_rng(0).normal(size=(2, 100_000))
    noise[123] = 40
    model = lr.fit(x, x + noise)
    shape, normality, *_ = lr.plot_diagnostics(model).figure.axes
    assert shape.collections[0].get_array().sum() == 100_000
    drawn = normality.lines[0].get_ydata()
    assert len(drawn) < 8_000 and drawn.max() == model.standardized_residuals[123]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("right", ["1", "g"])
def test_degenerate_models_and_odd_names_can_be_drawn(right):
    data = {r"$\bad$": [2, 4, 5, 4, 5], "g": list("aabbc")}
    picture = lr.plot_diagnostics(lr.fit_formula(rf"`$\bad$` ~ {right}", data))
    assert ("1 row with leverage 1" in picture.description) == (right == "g")


def test_a_perfect_fit_is_refused():
    with pytest.raises(lr.DataError, match="no residuals"):
        lr.plot_diagnostics(lr.fit([1, 2, 3], [2, 4, 6]))
