"""Accuracy against exact arithmetic, and the invariances of least squares."""

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

import linreg_helpers as lr
from linreg_helpers.stats import design, solver


def exact_fit(X, y):
    with mpmath.workdps(100):
        X, y = mpmath.matrix([[1, *row] for row in X.tolist()]), mpmath.matrix(y.tolist())
        inverse = (X.T * X) ** -1
        beta = inverse * (X.T * y)
        variance = mpmath.norm(y - X * beta) ** 2 / (X.rows - X.cols)
        errors = [mpmath.sqrt(variance * inverse[j, j]) for j in range(X.cols)]
        return [float(b) for b in beta], [float(error) for error in errors]


@pytest.mark.parametrize("noise", [1e-9, 1, 1e6])
@pytest.mark.parametrize(
    ("low", "high", "degree", "error_digits"),
    [(0, 20, 5, 12), (1e5, 3e6, 2, 13), (1990, 2020, 3, 9), (-9, -3, 10, 6), (1e9, 1e9 + 1, 1, 13)],
)
def test_ill_conditioned_polynomials(low, high, degree, error_digits, noise):
    rng = np.random.default_rng(degree)
    X = rng.uniform(low, high, (40, 1)) ** np.arange(1, degree + 1)
    y = 1 + X @ (1 / np.abs(X).max(axis=0)) + noise * rng.normal(size=40)
    model, (beta, errors) = lr.fit(X, y), exact_fit(X, y)
    assert_allclose(model.coefficients, beta, rtol=1e-12)
    assert_allclose(model.standard_errors, errors, rtol=10.0**-error_digits)


def test_refinement_carries_its_precision_across_blocks(monkeypatch):
    monkeypatch.setattr(design, "BLOCK_SIZE", 1)
    rng = np.random.default_rng(0)
    X = rng.uniform(1, 3, (40, 1)) ** np.arange(1, 8)
    y = rng.normal(size=40)
    # Repeating every row leaves the solution as it was.
    model = lr.fit(np.repeat(X, 200, axis=0), np.repeat(y, 200))
    assert_allclose(model.coefficients, exact_fit(X, y)[0], rtol=1e-13)


def test_ordinary_data_need_no_refinement(monkeypatch, cars):
    monkeypatch.delattr(solver, "refine")
    assert lr.fit_formula("mpg ~ . - name", cars).p == 9


def test_the_dummy_trap_is_found_among_a_million_rows():
    groups = np.random.default_rng(0).integers(3, size=1_000_000)
    with pytest.raises(lr.DataError, match="'Intercept', 'x1', 'x2', 'x3' are"):
        lr.fit(np.eye(3)[groups], groups)


def test_a_rounded_sum_of_offset_columns_is_still_dependent():
    a, b, y = 1e9 + np.random.default_rng(0).normal(size=(3, 50))
    with pytest.raises(lr.DataError, match="dependent"):
        lr.fit({"a": a, "b": b, "total": a + b}, y)


@pytest.mark.parametrize("seed", range(25))
def test_invariances(seed):
    rng = np.random.default_rng(seed)
    k = rng.integers(1, 9)
    n = k + 3 + int(10 ** rng.uniform(0, 4.3))
    # On a grid, so that shifting the columns is exact.
    X = np.round(rng.normal(size=(n, k)) * 1024) / 1024
    y = X @ rng.normal(size=k) + rng.standard_t(3, n)
    model = lr.fit(X, y)
    assert_allclose(model.design.T @ model.residuals, 0, atol=1e-12 * n)
    assert_allclose(model.leverage.sum(), k + 1)

    order, scale = rng.permutation(n), 10 ** rng.uniform(-12, 12, k)
    shift = np.round(10 ** rng.uniform(0, 10, k))
    for other, factor, rows in [
        (lr.fit(X[order], y[order]), 1, order),
        (lr.fit(X * scale, y), scale, slice(None)),
        (lr.fit(X + shift, y), 1, slice(None)),
    ]:
        assert_allclose(other.coefficients[1:] * factor, model.coefficients[1:], rtol=1e-10)
        assert_allclose(other.t_values[1:], model.t_values[1:], rtol=1e-10)
        assert_allclose(other.residuals, model.residuals.to_numpy()[rows], atol=1e-11)
