"""Every figure that a model gives, against statsmodels."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose
from pytest import approx
from statsmodels.stats.outliers_influence import variance_inflation_factor

import linreg_helpers as lr
from linreg_helpers import DataError


@pytest.fixture(
    params=[
        ("weight + model_year + origin", "model_year"),
        ("0 + weight + model_year + acceleration", "0 + model_year"),
        ("0 + origin + weight + model_year", "model_year"),
    ],
    ids=["intercept", "no constant", "dummies span the constant"],
)
def models(request, cars):
    return [lr.fit_formula(f"mpg ~ {right}", cars) for right in request.param]


def reference(model, **options):
    return sm.OLS(model.fitted + model.residuals, model.design).fit(use_t=True, **options)


def same(ours, theirs):
    assert_allclose(ours, np.squeeze(theirs), rtol=1e-7)


def test_measures_of_fit(models):
    ours, theirs = models[0], reference(models[0])
    same(ours.coefficients, theirs.params)
    same(ours.fitted, theirs.fittedvalues)
    same(ours.residuals, theirs.resid)
    same([ours.rss, ours.sigma**2, ours.log_likelihood], [theirs.ssr, theirs.scale, theirs.llf])
    same([ours.r_squared, ours.adjusted_r_squared], [theirs.rsquared, theirs.rsquared_adj])
    assert (ours.n, ours.df_residual) == (theirs.nobs, theirs.df_resid)


@pytest.mark.parametrize("kind", ["nonrobust", "HC0", "HC1", "HC2", "HC3"])
def test_inference(models, cars, kind):
    ours = models[0] if kind == "nonrobust" else models[0].with_robust_errors(kind)
    theirs = reference(ours, cov_type=kind)
    same(ours.covariance, theirs.cov_params())
    same(ours.standard_errors, theirs.bse)
    same(ours.t_values, theirs.tvalues)
    same(ours.p_values, theirs.pvalues)
    same(ours.conf_int(0.9), theirs.conf_int(0.1))
    t = theirs.t_test("weight = -0.006")
    same(ours.t_test("weight", -0.006), [t.tvalue.item(), t.pvalue, t.df_denom])

    bands = theirs.get_prediction(ours.design[::50]).summary_frame(alpha=0.2)
    same(ours.mean_interval(cars[::50], 0.8), bands[["mean", "mean_ci_lower", "mean_ci_upper"]])
    same(ours.prediction_interval(cars[::50], 0.8), bands[["mean", "obs_ci_lower", "obs_ci_upper"]])

    # statsmodels has no robust F for dummies that span the constant, so it gets the plain coding.
    if ours.has_constant:
        plain = lr.fit_formula("mpg ~ weight + model_year + origin", cars)
        theirs = reference(plain, cov_type=kind)
    same(ours.f_test(), [theirs.fvalue, theirs.f_pvalue, theirs.df_model, theirs.df_resid])
    added = ~theirs.params.index.isin(["Intercept", "model_year"])
    F = theirs.f_test(np.eye(ours.p)[added])
    same(ours.f_test(models[1]), [F.fvalue, F.pvalue, F.df_num, F.df_denom])


def test_influence(models):
    ours, theirs = models[0], reference(models[0]).get_influence()
    same(ours.leverage, theirs.hat_matrix_diag)
    same(ours.standardized_residuals, theirs.resid_studentized_internal)
    same(ours.studentized_residuals, theirs.resid_studentized_external)
    same(ours.cooks_distance, theirs.cooks_distance[0])


def test_vif(models, cars):
    ours = models[0]
    X = ours.design.drop(columns="Intercept", errors="ignore")
    others = {term: sm.OLS(X[term], ours.design.drop(columns=term)).fit() for term in X}
    assert ours.vif.to_dict() == approx({t: 1 / (1 - r.rsquared) for t, r in others.items()})
    full = lr.fit_formula("mpg ~ . - name", cars)
    same(full.vif, [variance_inflation_factor(full.design.to_numpy(), j) for j in range(1, 9)])


def test_f_test_accepts_recoded_terms_and_reordered_rows(cars):
    larger = lr.fit_formula("mpg ~ weight + horsepower + origin", cars)
    for right in "I(weight + 9 * horsepower)", "0 + weight":
        smaller = lr.fit_formula(f"mpg ~ {right}", cars[::-1])
        same(larger.f_test(smaller)[:3], reference(larger).compare_f_test(reference(smaller)))


@pytest.mark.parametrize(
    ("formula", "rows", "message"),
    [
        ("mpg ~ acceleration", slice(None), "not nested"),
        ("mpg ~ weight", slice(1, None), r"different rows \(392 and 391\)"),
        ("log(mpg) ~ weight", slice(None), "differ in their outcome"),
        ("mpg ~ weight + horsepower + origin", slice(None), r"larger\.f_test\(smaller\)"),
    ],
)
def test_f_test_refuses_what_cannot_be_compared(cars, formula, rows, message):
    with pytest.raises(DataError, match=message):
        lr.fit_formula("mpg ~ weight + horsepower", cars).f_test(
            lr.fit_formula(formula, cars[rows])
        )


@pytest.mark.filterwarnings("error")
def test_a_row_alone_in_its_category(base):
    model = lr.fit_formula("y ~ g", base.assign(g=list("aabbc")))
    assert model.leverage.tolist() == approx([0.5, 0.5, 0.5, 0.5, 1])
    for measure in model.studentized_residuals, model.cooks_distance:
        assert measure.isna().tolist() == [False] * 4 + [True]
    with pytest.raises(DataError, match="leverage is 1 in row 4"):
        model.with_robust_errors()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model: model.conf_int(95), "0.95 for 95%"),
        (lambda model: model.t_test("X"), "Did you mean 'x'"),
        (lambda model: model.f_test("y ~ 1"), "fitted model"),
        (lambda model: model.with_robust_errors("HC9"), "HC0, HC1"),
        (lambda model: model.bootstrap("wild"), "pairs"),
        (lambda model: model.bootstrap(replicates=0), "1 or more"),
        (lambda model: model.bootstrap(replicates=10**12), "at most"),
        (lambda model: model.predict([[1, 2]]), "needs 1 column"),
        (lambda model: model.predict(np.inf), "infinite"),
    ],
)
def test_bad_arguments(base, call, message):
    with pytest.raises(DataError, match=message):
        call(lr.fit_formula("y ~ x", base))


def test_summary_shows_the_same_figures_as_text_and_html_and_escapes_names(base):
    summary = lr.fit(base["x"].rename("<b>x"), base["y"].rename("<i>y")).summary()
    row = ["0.6000", "0.2828", "2.12", "0.1240", "-0.3001", "1.500"]
    assert ["<b>x", *row] in [line.split() for line in str(summary).splitlines()]
    html = summary._repr_html_()
    assert all(f">{figure}</td>" in html for figure in row)
    assert "&lt;b&gt;x" in html and "<b>" not in html and "<i>" not in html
