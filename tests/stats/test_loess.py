import tracemalloc

import numpy as np
import pytest
from statsmodels.nonparametric.smoothers_lowess import lowess

import linreg_helpers as lr
from linreg_helpers.stats.loess import loess


def wave(n):
    rng = np.random.default_rng(n)
    x = rng.uniform(0, 10, n)
    return x, np.sin(x) + 0.3 * rng.standard_t(3, n)


@pytest.mark.parametrize("rounds", [0, 1, 3])
@pytest.mark.parametrize("span", [0.15, 0.5, 1])
def test_it_matches_statsmodels(span, rounds):
    cars = lr.load("mpg")
    for x, y in [wave(200), cars[["horsepower", "mpg"]].to_numpy().T]:
        theirs = lowess(y, x, frac=span, it=rounds, return_sorted=False)
        np.testing.assert_allclose(loess(x, y, span=span, rounds=rounds), theirs, atol=1e-8)
        at = np.linspace(x.min() - 1, x.max() + 1, 23)
        theirs = lowess(y, x, frac=span, it=rounds, xvals=at)
        np.testing.assert_allclose(loess(x, y, at, span, rounds), theirs, atol=1e-8)


def test_interpolation_stays_near_the_exact_curve():
    x, y = wave(1500)
    theirs = lowess(y, x, frac=0.1, it=1, return_sorted=False)
    np.testing.assert_allclose(loess(x, y, span=0.1, rounds=1), theirs, atol=0.003)


def test_large_data_need_little_memory():
    x, y = wave(30_000)
    tracemalloc.start()
    fitted = loess(x, y, span=0.05, rounds=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40 * x.nbytes
    assert np.mean(abs(fitted - np.sin(x))) < 0.02


def test_ties_that_fill_a_window_are_all_used():
    x, y = np.repeat([0, 1], 6), np.arange(12)
    np.testing.assert_allclose(loess(x, y, [0, 1], span=0.25, rounds=0), [2.5, 8.5])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("slope", [0, 0.1])
def test_an_exact_line_far_from_zero_is_kept(slope):
    x = np.arange(30.0)
    np.testing.assert_allclose(loess(x + 1e9, 5 + slope * x), 5 + slope * x)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"span": 50}, "share of the points"),
        ({"span": "wide"}, "one finite number"),
        ({"span": 0.01}, "Widen the span"),
        ({"rounds": -1}, "rounds"),
        ({"at": [np.nan]}, "missing"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(lr.DataError, match=message):
        loess(*wave(50), **options)
