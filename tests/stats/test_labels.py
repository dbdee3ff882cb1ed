"""Labels are kept between fits, yet no result shares anything with another."""

import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import linreg_helpers as lr

X, Y = np.array([1.0, 2, 3, 4, 5]), np.array([2.0, 4, 5, 4, 5])


def test_a_later_fit_leaves_an_earlier_result_alone():
    first = lr.fit(X, Y).coefficients
    second = lr.fit(X, -Y).coefficients
    assert first.tolist() == pytest.approx([2.2, 0.6])
    assert second.tolist() == pytest.approx([-2.2, -0.6])


@pytest.mark.parametrize(
    "result",
    [
        lambda model: model.coefficients,
        lambda model: model.p_values,
        lambda model: model.residuals,
        lambda model: model.predict(X),
        lambda model: model.mean_interval(X)["fit"],
        lambda model: model.conf_int()["lower"],
        lambda model: model.design["x"],
    ],
)
def test_renaming_one_result_renames_no_other(result):
    edited = result(lr.fit(X, Y))
    name = edited.name
    edited.index.name, edited.name, edited.attrs["source"] = "mine", "mine", "mine"
    fresh = result(lr.fit(X, Y))
    assert (fresh.index.name, fresh.name, fresh.attrs) == (None, name, {})


def test_threads_get_their_own_numbers():
    def slopes_seen(scale):
        model = lr.fit(X, scale * Y)
        return {round(model.coefficients.iloc[1] / 0.6) for _ in range(500)}

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(slopes_seen, [1, 2, 3, 4])) == [{1}, {2}, {3}, {4}]
    finally:
        sys.setswitchinterval(interval)
