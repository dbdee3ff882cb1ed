"""The extra-precise products, against rational arithmetic."""

from fractions import Fraction
from operator import mul

import numpy as np
import pytest

from linreg_helpers.stats import exact


def rational(values):
    return [Fraction(value) for value in values.tolist()]


@pytest.mark.parametrize("rows", [1, 3, 2_000])
@pytest.mark.parametrize("centre", [0, 5])  # with one sign throughout, the sums grow the most
@pytest.mark.parametrize(("depth", "tolerance"), [(1, 1e-24), (2, 1e-32)])
def test_products_keep_more_digits(rows, centre, depth, tolerance):
    rng = np.random.default_rng(rows)
    matrix = rng.normal(centre, 1, (rows, 3)) * [1e-30, 1, 1e30]
    vector = rng.normal(centre, 1, rows)
    bounds = np.array([exact.power_of_two_above(size) for size in np.linalg.norm(matrix, axis=0)])
    pieces, layers = (
        exact.split_vector(vector, depth),
        exact.split_matrix(matrix.copy(), bounds, depth),
    )
    parts = exact.products(pieces, vector, layers)
    for j in range(3):
        for layer, found in zip(layers, np.split(parts[:, j], depth), strict=False):
            column = rational(layer[:, j])
            assert rational(found[:-1]) == [sum(map(mul, rational(v), column)) for v in pieces[:-1]]
        truth = sum(map(mul, rational(vector), rational(matrix[:, j])))
        error = sum(rational(parts[:, j])) - truth
        assert abs(error) < tolerance * bounds[j] * np.linalg.norm(vector)
