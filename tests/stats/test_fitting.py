"""Awkward input gets its right answer, by every route."""

import pickle
import subprocess
import sys
import tracemalloc
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import linreg_helpers as lr
from linreg_helpers import DataError


def assert_base_fit(model):
    assert model.coefficients.tolist() == approx([2.2, 0.6], rel=1e-13)
    assert model.standard_errors.tolist() == approx([0.938083152, 0.282842712], rel=1e-8)
    assert model.r_squared == approx(0.6)
    assert model.residuals.shape == (5,)


@pytest.mark.parametrize("column", ["x", "y"])
@pytest.mark.parametrize(
    ("gap", "dtype"),
    [(np.nan, float), (None, object), (pd.NA, "Int64"), (pd.NA, object), (" ", str)],
)
def test_a_row_with_a_gap_is_left_out_and_reported(fit_y_on, base, column, gap, dtype):
    data = pd.concat([base, base.tail(1)], ignore_index=True)
    data[column] = pd.Series([*base[column], gap], dtype=dtype)
    with pytest.warns(UserWarning, match=f"1 of 6 rows .* '{column}'") as caught:
        model = fit_y_on(data, "x")
    assert len(caught) == 1
    assert_base_fit(model)
    assert "Left out for missing values: 1 row" in str(model.summary())


@pytest.mark.filterwarnings("error")
def test_gaps_in_unused_columns_drop_nothing(fit_y_on, base):
    assert_base_fit(fit_y_on(base.assign(z=np.nan), "x"))


def test_a_level_found_only_in_dropped_rows_gets_no_dummy(fit_y_on, base):
    data = pd.concat([base, pd.DataFrame({"g": ["c"]})], ignore_index=True)
    with pytest.warns(UserWarning):
        assert fit_y_on(data, "g").coefficients.tolist() == approx([3, 5 / 3])


@pytest.mark.parametrize(
    "x",
    [
        [1, 2, 3, 4, 5, None],
        np.array([1, 2, 3, 4, 5, np.nan]),
        np.ma.masked_equal([1, 2, 3, 4, 5, -99], -99),
    ],
)
def test_gaps_in_lists_and_arrays(x):
    with pytest.warns(UserWarning, match="1 of 6"):
        assert_base_fit(lr.fit(x, [2, 4, 5, 4, 5, 9]))


@pytest.mark.parametrize(
    "dtype", [object, str, "string", "Int64", "Float32", "int64[pyarrow]", "uint8", "float16"]
)
def test_numbers_are_numbers_however_stored(fit_y_on, base, dtype):
    assert_base_fit(fit_y_on(base.astype({"x": dtype, "y": dtype}), "x"))


def test_decimals_and_padded_text(fit_y_on, base):
    data = base.assign(x=[" 1", "2 ", "3.0", "4e0", "+5"], y=base["y"].map(Decimal))
    assert_base_fit(fit_y_on(data, "x"))


@pytest.mark.parametrize("dtype", [bool, "boolean", object])
def test_booleans_are_zero_and_one(fit_y_on, base, dtype):
    model = fit_y_on(base.assign(b=(base["g"] == "b").astype(dtype)), "b")
    assert model.coefficients.to_dict() == approx({"Intercept": 3, "b": 5 / 3})


@pytest.mark.parametrize("dtype", [object, "string", pd.CategoricalDtype(["unused", "a", "b"])])
def test_categories_however_stored(fit_y_on, base, dtype):
    model = fit_y_on(base.astype({"g": dtype}), "g")
    assert model.coefficients.to_dict() == approx({"Intercept": 3, "g[T.b]": 5 / 3})


DAYS = pd.date_range("2020-01-01", periods=5)


@pytest.mark.parametrize(
    ("w", "message"),
    [
        ([1, 2, np.inf, 4, 5], "'w' is infinite or undefined in row 2"),
        (["1", "2", "?", "4", "5"], r"'w' holds numbers, but also '\?'.*to_numeric"),
        (["1", "?", "?", "?", "1"], r"also '\?'"),
        (["1,5", "2,5", "3", "3", "1,5"], "decimal comma"),
        (["$5", "$6", "$5", "$1,000", "$6"], "currency"),
        (DAYS, r"'w' holds dates.*dt\.days"),
        (DAYS.date, "dates"),
        (DAYS.to_period("M"), "dates"),
        (DAYS - DAYS[0], "total_seconds"),
        (DAYS.strftime("%Y-%m-%d"), "dates"),
        (DAYS.strftime("%d/%m/%Y %H:%M"), "dates"),
        (DAYS.strftime("%b %d, %Y"), "dates"),
        ([1j, 2, 3, 4, 5], "complex"),
        ([[1], [2], [3], [4], [5]], "lists"),
        (list("abcde"), "5 different labels"),
        ("a", "'a' in every row"),
        (np.nan, "No row is complete"),
        ([1, 2, 3, 4, 5], "'x', 'w' are linearly dependent.*Drop"),
        ([0.1 * x + 0.3 for x in range(5)], "'Intercept', 'x', 'w' are linearly dependent"),
        (1, "'w' is constant.*intercept=False"),
        (0, "'w' is zero in every row"),
        ([1e200, 0, 0, 0, 1], "too large"),
    ],
)
def test_a_column_that_cannot_be_fitted_is_named(fit_y_on, base, w, message):
    with pytest.raises(DataError, match=message):
        fit_y_on(base.assign(w=w), "x", "w")


def test_both_dummies(fit_y_on, base):
    data = base.join(pd.get_dummies(base["g"]))
    with pytest.raises(DataError, match="'Intercept', 'a', 'b' are linearly dependent"):
        fit_y_on(data, "x", "a", "b")
    assert fit_y_on(data, "a", "b", intercept=False).r_squared == approx(5 / 9)


def test_a_repeated_name(fit_y_on, base):
    with pytest.raises(DataError, match="'x' is repeated"):
        fit_y_on(base[["x", "x", "y"]], "x")
    assert_base_fit(fit_y_on(base[["x", "y", "z", "z"]], "x"))


def test_without_an_intercept_r_squared_is_uncentred_unless_a_constant_is_spanned(fit_y_on, base):
    through_zero = fit_y_on(base, "x", intercept=False)
    assert through_zero.r_squared == approx(66**2 / 55 / 86)
    assert "Uncentred" in str(through_zero.summary())
    own_ones = fit_y_on(base.assign(ones=1), "ones", "x", intercept=False)
    assert_base_fit(own_ones)
    assert "Uncentred" not in str(own_ones.summary())


@pytest.mark.parametrize(("scale", "offset"), [(1e-100, 0), (1e100, 0), (1, 1e14), (1, -1e14)])
def test_scale_and_offset_cause_no_false_rank_error(fit_y_on, base, scale, offset):
    model = fit_y_on(base.assign(x=base["x"] * scale + offset), "x")
    assert model.coefficients["x"] * scale == approx(0.6, rel=1e-13)
    assert model.standard_errors["x"] * scale == approx(0.08**0.5, rel=1e-13)
    assert model.predict({"x": 6 * scale + offset}).item() == approx(5.8, rel=1e-13)


@pytest.mark.parametrize("value", [0, 0.1, -7e9])
@pytest.mark.parametrize("own_ones", [False, True])
def test_constant_y(fit_y_on, base, value, own_ones):
    names = ["ones", "x"] if own_ones else ["x"]
    model = fit_y_on(base.assign(y=value, ones=1), *names, intercept=not own_ones)
    assert model.coefficients["x"] == 0
    assert np.isnan([model.r_squared, model.p_values["x"], model.f_test().p_value]).all()


def test_a_perfect_fit_gives_no_evidence_for_a_needless_term(fit_y_on, base):
    model = fit_y_on(base.assign(y=0.1 * base["x"] + 0.3), "x", "z")
    assert (model.sigma, model.r_squared, model.p_values["x"]) == (0, 1, 0)
    assert np.isnan(model.p_values["z"])


@pytest.mark.filterwarnings("error")
def test_as_many_or_fewer_rows_than_coefficients(fit_y_on, base):
    model = fit_y_on(base.head(2), "x")
    assert model.coefficients.tolist() == approx([0, 2])
    assert model.standard_errors.isna().all() and model.conf_int().isna().all(axis=None)
    assert "noise cannot be estimated" in str(model.summary())
    with pytest.raises(DataError, match="3 coefficients but only 2 rows"):
        fit_y_on(base.head(2), "x", "z")


def test_a_name_with_a_space_is_kept(fit_y_on, base):
    model = fit_y_on(base.rename(columns={"x": "model year"}), "model year")
    assert model.coefficients["model year"] == approx(0.6)


def test_rows_are_paired_by_label(base):
    assert_base_fit(lr.fit(base[["x"]], base["y"][::-1]))
    assert_base_fit(lr.fit(base["x"][::-1], base[["y"]]))
    with pytest.raises(DataError, match="only one has rows 0, 5"):
        lr.fit(base["x"], base["y"].set_axis(range(1, 6)))
    with pytest.raises(DataError, match="some repeat"):
        lr.fit(base["x"].set_axis([0, 0, 1, 1, 2]), base["y"].set_axis([1, 1, 0, 0, 2]))


def test_shapes(base):
    assert_base_fit(lr.fit(base[["x"]].to_numpy(), base[["y"]].to_numpy()))
    assert_base_fit(lr.fit({"x": range(1, 6)}, tuple(base["y"])))
    with pytest.raises(DataError, match="X has 4 rows and y has 5"):
        lr.fit([1, 2, 3, 4], base["y"])
    with pytest.raises(DataError, match=r"order is fit\(X, y\)"):
        lr.fit(base["y"], base[["x", "z"]])
    with pytest.raises(DataError, match="fit_formula"):
        lr.fit("y ~ x", base)


def test_new_rows_are_matched_by_name(fit_y_on, base):
    model = fit_y_on(base, "x", "z", "g")
    assert model.predict(base[["g", "y", "z", "x"]]).tolist() == approx(model.fitted.tolist())
    for row in base.iloc[3], base.iloc[3].to_dict(), base.iloc[[3]]:
        assert model.predict(row).item() == approx(model.fitted[3])
    with pytest.raises(DataError, match="no column 'z'"):
        model.predict(base[["x", "g"]])
    with pytest.raises(DataError, match=r"'g' has 'c'.*'a', 'b'"):
        model.predict(base.assign(g="c"))


@pytest.mark.parametrize("new", [6, [6], [[6]], {"x": "6"}, pd.Series([6]), pd.Series({"x": 6})])
def test_one_new_row(fit_y_on, base, new):
    assert fit_y_on(base, "x").predict(new).item() == approx(5.8)


def test_a_gap_in_a_new_row_gives_nan_there_only(fit_y_on, base):
    model = fit_y_on(base, "x", "g")
    new = pd.DataFrame({"x": [None, 1, 1], "g": ["a", None, "a"]}, index=list("pqr"))
    expected = {"p": np.nan, "q": np.nan, "r": model.fitted[0]}
    assert model.predict(new).to_dict() == approx(expected, nan_ok=True)


def test_a_model_survives_edits_and_pickling(fit_y_on, base):
    data = base.astype({"x": float, "y": float})
    model = fit_y_on(data, "x")
    data.loc[:, ["x", "y"]] = 0.0
    for result in model.coefficients, model.residuals, model.leverage, model.design:
        result.iloc[:] = 0.0
        result.index.name = "edited"
    model = pickle.loads(pickle.dumps(model))
    assert_base_fit(model)
    assert model.leverage.tolist() == approx([0.6, 0.3, 0.2, 0.3, 0.6])
    assert model.coefficients.index.name is model.residuals.index.name is None


def test_a_large_x_is_not_copied_and_an_edit_to_it_is_noticed():
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(250_000, 20)), rng.normal(size=250_000)
    lr.fit(X[:50], y[:50])
    tracemalloc.start()
    model = lr.fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 4
    y[:] = 0
    assert model.f_test(lr.fit(X[:, :2], model._solution.y)).df_numerator == 18
    X[7, 3] += 0.01
    assert model.predict(X[:2]).tolist() == approx(model.fitted[:2].tolist())
    for name in "leverage", "design":
        with pytest.raises(DataError, match="edited after the fit"):
            getattr(model, name)


def test_fitting_arrays_loads_no_heavy_library():
    program = (
        "import sys, linreg_helpers as lr; lr.fit([1, 2, 3], [1, 3, 2]).summary();"
        "print(*{'scipy.stats', 'formulaic', 'matplotlib', 'IPython', 'tqdm'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == []
