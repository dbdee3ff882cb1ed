"""The numbers that the lessons quote."""

import pytest
from pytest import approx

import linreg_helpers as lr


def test_summaries_of_mpg(cars):
    constant = lr.fit_formula("mpg ~ 1", cars)
    assert constant.coefficients["Intercept"] == approx(23.445918, abs=5e-7)
    assert (constant.rss / constant.n) ** 0.5 == approx(7.795046, abs=5e-7)
    assert cars["mpg"].median() == 22.75
    assert cars["horsepower"].std(ddof=0) == approx(38.442033, abs=5e-7)


def test_mpg_on_horsepower(cars):
    model = lr.fit(cars["horsepower"], cars["mpg"])
    X = model.design.to_numpy()
    assert (X.T @ X).tolist() == [[392, 40952], [40952, 4857524]]
    assert X.T @ cars["mpg"].to_numpy() == approx([9190.8, 868718.8], rel=1e-13)
    assert model.coefficients.round(6).tolist() == [39.935861, -0.157845]
    assert model.standard_errors.tolist() == approx([0.717499, 0.00644550], rel=1e-6)
    assert round(model.r_squared, 6) == 0.605948
    bands = [model.mean_interval(98), model.prediction_interval(98)]
    assert [round((band["upper"] - band["fit"]).item(), 2) for band in bands] == [0.49, 9.66]


@pytest.mark.parametrize("by_formula", [False, True])
def test_mpg_on_all_seven(cars, by_formula):
    model = (
        lr.fit_formula("mpg ~ . - name", cars)
        if by_formula
        else lr.fit(cars.drop(columns=["mpg", "name"]), cars["mpg"])
    )
    assert model.design.iloc[0].tolist() == [1, 8, 307, 130, 3504, 12.0, 70, 0, 1]
    assert model.design.iloc[-1].tolist() == [1, 4, 119, 82, 2720, 19.4, 82, 0, 1]
    assert model.coefficients.to_dict() == approx(
        {
            "Intercept": -15.3246,
            "cylinders": -0.489709,
            "displacement": 0.0239786,
            "horsepower": -0.0181835,
            "weight": -0.00671038,
            "acceleration": 0.0791030,
            "model_year": 0.777027,
            "origin[T.japan]": 0.223226,
            "origin[T.usa]": -2.630002,
        },
        rel=3e-6,
    )
    assert (round(model.r_squared, 6), round(model.sigma, 6)) == (0.824199, 3.306530)


@pytest.mark.parametrize(
    ("degree", "r_squared"), [(2, 0.687559), (3, 0.688214), (4, 0.689344), (5, 0.696739)]
)
def test_raw_polynomials(cars, degree, r_squared):
    powers = " + ".join(f"I(horsepower**{k})" for k in range(1, degree + 1))
    assert round(lr.fit_formula(f"mpg ~ {powers}", cars).r_squared, 6) == r_squared


@pytest.mark.parametrize(("adjustment", "slope"), [("", -0.085), (" + species", 0.200)])
def test_simpsons_paradox_in_penguins(adjustment, slope):
    with pytest.warns(UserWarning, match="Left out 2 of 344"):
        model = lr.fit_formula(f"bill_depth_mm ~ bill_length_mm{adjustment}", lr.load("penguins"))
    assert round(model.coefficients["bill_length_mm"], 3) == slope
