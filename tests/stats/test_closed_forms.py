import numpy as np
import pytest
from pytest import approx

from linreg_helpers import DataError
from linreg_helpers.stats import closed_forms as forms


def test_best_constant_is_the_mean(cars):
    assert forms.best_constant(cars["mpg"]) == approx(23.445918, abs=5e-7)


def test_standard_units_divide_by_n():
    assert forms.standard_units([1, 2, 3]) == approx(np.array([-1, 0, 1]) * 1.5**0.5)


def test_correlation_and_line_on_mpg(cars):
    x, y = cars["horsepower"], cars["mpg"]
    assert forms.correlation(x, y) == approx(-0.778427, abs=5e-7)
    assert forms.least_squares_line(x, y) == approx((39.935861, -0.157845), abs=5e-7)


def test_a_column_shaped_y_is_not_broadcast(base):
    assert forms.least_squares_line(base["x"], base[["y"]]) == approx((2.2, 0.6))


def test_constant_y_has_a_flat_line_and_constant_x_has_none():
    assert forms.least_squares_line([1, 2, 3], [0.1] * 3) == approx((0.1, 0))
    with pytest.raises(DataError, match="SD is 0"):
        forms.least_squares_line([0.1] * 3, [1, 2, 3])


def test_normal_equations_agree_with_lstsq():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(30, 4)), rng.normal(size=30)
    assert forms.normal_equations(X, y) == approx(np.linalg.lstsq(X, y)[0])


@pytest.mark.parametrize("second", [[2, 4, 6], [0, 0, 0]])
def test_normal_equations_refuse_dependent_columns(second):
    with pytest.raises(DataError, match="dependent"):
        forms.normal_equations(np.column_stack([[1, 2, 3], second]), [1, 2, 4])
