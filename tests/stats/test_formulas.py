import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from pytest import approx

from linreg_helpers import DataError, fit_formula


@pytest.mark.parametrize(
    "formula",
    [
        "mpg ~ horsepower + origin",
        "mpg ~ 0 + origin + weight",
        "np.log(mpg) ~ horsepower * origin + I(horsepower ** 2)",
        "mpg ~ C(cylinders) + center(weight)",
        "mpg ~ (weight + horsepower + model_year)**2",
        "mpg ~ weight * horsepower - horsepower",
        "I(100 / mpg) ~ origin:weight",
    ],
)
def test_formulas_agree_with_statsmodels(cars, formula):
    ours, theirs = fit_formula(formula, cars), smf.ols(formula, cars).fit()
    assert ours.coefficients.to_dict() == approx(theirs.params.to_dict(), rel=1e-7)
    assert ours.r_squared == approx(theirs.rsquared)
    new = cars.iloc[[300, 2]]
    assert ours.predict(new).to_dict() == approx(theirs.predict(new).to_dict())


def test_integers_do_not_overflow():
    data = pd.DataFrame({"x": np.arange(1, 6, dtype="int32") * 20_000, "y": [2, 5, 10, 17, 26]})
    model = fit_formula("y ~ I(x**2)", data)
    assert model.coefficients.tolist() == approx([1, 2.5e-9], rel=1e-13, abs=0)
    assert model.predict(data).tolist() == approx(data["y"].tolist())


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ x + x**2", r"I\(x\*\*2\)"),
        ("y ~ x + x^2", r"I\(x\*\*2\)"),
        ("y ~ x + I(x^2)", r"I\(x\*\*2\)"),
        ("y ~ (x + 1)**2", "not a power"),
        ("y ~ (x - z)**2", "not a power"),
        ("y ~ log(x)**2", r"I\(log\(x\)\*\*2\)"),
        ("y ~ x*x", r"I\(x\*\*2\)"),
        ("y ~ x/z", r"I\(x / z\)"),
        ("y ~ x - z", r"I\(x - z\)"),
        ("y - z ~ x", "no z to remove"),
        ("y ~ 2:x", r"I\(2 \* x\)"),
        ("y + z ~ x", "one outcome"),
        ("y ~ x + y", "both sides"),
        ("x + z", "needs one ~"),
        ("y ~ x | g", "no |"),
        ("y ~ (x", "Cannot read"),
        ("y ~ 0", "no terms"),
        ("g ~ x", "'g' must hold numbers"),
        ("y ~ log(z)", r"'log\(z\)' is infinite or undefined in row 1"),
        ("log(z) ~ x", r"'log\(z\)' is infinite or undefined in row 1"),
        ("y ~ sqrt(z - 2)", "rows 0, 1"),
        ("y ~ log(g)", "allow no arithmetic"),
        ("y ~ tanh(x)", r"np\.tanh"),
        ("y ~ model year", "backticks: `model year`"),
        ("y ~ log(model year)", "backticks: `model year`"),
        ("y ~ log(a.b)", "backticks: `a.b`"),
        ("y ~ model_year", "Did you mean 'model year'"),
        ("y ~ log(X)", "Did you mean 'x'"),
        ("y ~ . - zz", "Did you mean 'z'"),
    ],
)
def test_a_formula_that_would_mislead_is_refused(base, formula, message):
    with pytest.raises(DataError, match=message):
        fit_formula(formula, base.assign(**{"model year": base["x"], "a.b": base["x"]}))


@pytest.mark.parametrize("name", ["model year", "scale", "C", "größe", "price ($)", "a-b"])
def test_any_name_works_inside_a_function(base, name):
    model = fit_formula(f"y ~ I(`{name}` / 2)", base.rename(columns={"x": name}))
    assert model.coefficients.tolist() == approx([2.2, 1.2])
    assert model.predict({name: 6}).item() == approx(5.8)


@pytest.mark.parametrize("term", ["center(x)", "scale(x)", "poly(x, 1)"])
def test_transforms_remember_the_fitted_rows(base, term):
    assert fit_formula(f"y ~ {term}", base).predict(6).item() == approx(5.8)


def test_a_term_that_changes_meaning_cannot_predict(base):
    with pytest.raises(DataError, match=r"center\(x\)"):
        fit_formula("y ~ I(x - x.mean())", base).predict(6)


def test_c_makes_labels_of_anything(base):
    model = fit_formula("y ~ C(k)", base.assign(k=["1", "1", "2", "2", "3+"]))
    assert model.predict({"k": ["3+", 1]}).tolist() == approx([5, 3])
    with pytest.raises(DataError, match=r"3\.0.*0\.0, 1\.0"):
        fit_formula("y ~ C(z // 3)", base).predict({"z": 9})


@pytest.mark.parametrize("name", ["area (m²)", "dose_µg"])
def test_a_name_with_a_unit_sign_fits_alone_and_is_explained_inside_a_function(name):
    data = {name: [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 5]}
    assert fit_formula(f"y ~ `{name}`", data).coefficients[name] == pytest.approx(0.6)
    with pytest.raises(DataError, match="Rename it first"):
        fit_formula(f"y ~ log(`{name}`)", data)


def test_columns_named_by_year_need_backticks():
    data = {"2019": [1, 2, 3], "2020": [2, 4, 6]}
    with pytest.raises(DataError, match="backticks: `2020`"):
        fit_formula("2020 ~ 2019", data)
    assert fit_formula("`2020` ~ `2019`", data).coefficients.iloc[1] == pytest.approx(2)


def test_no_remedy_would_erase_a_decimal_comma():
    data = {"x": [1, 2, 3, 4, 5], "y": ["0,5", "#NV", "2", "3", "4"]}
    with pytest.raises(DataError, match=r"'0,5'.*decimal comma"):
        fit_formula("x ~ y", data)
