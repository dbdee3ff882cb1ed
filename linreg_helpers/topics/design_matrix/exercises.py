"""The exercises of lesson 03, each with the mistakes that its learners make."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from linreg_helpers.checking import (
    ChoiceExercise,
    FunctionExercise,
    Mistake,
    NumberExercise,
    Option,
)
from linreg_helpers.checking.observing import Arguments
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import powers, with_ones
from linreg_helpers.stats.closed_forms import least_squares_line

_SIDEWAYS = (
    "Your columns are lying down as rows. X has one row for each case: use `np.column_stack`."
)
_NO_ONES = "The column of ones is missing. It goes first."
_UNEVEN = (
    "Check that your columns are equally long. The ones must be an array with an entry for each "
    "row: `np.ones(len({}))`, not a bare `1` or the notebook's `ones`."
)


def _designs(rng: np.random.Generator) -> list[Arguments]:
    by_hand = (np.array([[1.0, 2], [1, 3], [1, 5]]), np.array([10.0, 2]))
    shapes = [(3, 3), (8, 4)]
    return [by_hand, *((rng.normal(size=(n, p)), rng.normal(size=p)) for n, p in shapes)]


mix_columns = FunctionExercise(
    name="mix_columns",
    title="Find the bug",
    reference=lambda X, beta: X @ beta,
    cases=_designs,
    unfixed=lambda X, beta: np.sum(X * beta, axis=0),
    mistakes=[
        Mistake(
            lambda X, beta: X * beta,
            "These are the products, still in a table. Add along each row to get its prediction.",
        ),
        Mistake(
            lambda X, beta: np.sum(X * beta),
            "That adds the whole table into one number. Each row needs a total of its own.",
        ),
        Mistake(
            lambda X, beta: np.mean(X * beta, axis=1),
            "The direction is right, but a prediction is the sum of its terms, not their mean.",
        ),
        Mistake(
            lambda X, beta: beta @ X,
            "Order matters in a matrix product. The matrix goes on the left, so that each of its "
            "rows meets `beta`.",
        ),
    ],
    hints=[
        "How many predictions should a 3 × 2 matrix give? How many does the function return?",
        "`axis=0` adds down each column, and `axis=1` adds along each row.",
    ],
    takeaway="Multiply, then add along each row: that is all that `X @ beta` does.",
)


polynomial_columns = FunctionExercise(
    name="polynomial_columns",
    title="Any number of bends",
    reference=powers,
    cases=lambda rng: [
        (np.array([2.0, 3, 5, 10]), 2),
        *((rng.uniform(-2, 3, n), degree) for n, degree in [(5, 1), (4, 3), (9, 5)]),
    ],
    mistakes=[
        Mistake(
            lambda x, degree: powers(x, degree - 1),
            "The highest power is missing. `range(degree)` stops at `degree - 1`.",
        ),
        Mistake(lambda x, degree: powers(x, degree)[:, 1:], f"{_NO_ONES} It is the power 0."),
        Mistake(lambda x, degree: powers(x, degree).T, _SIDEWAYS),
        Mistake(lambda x, degree: np.column_stack([1, x]), _UNEVEN.format("x")),
        Mistake(
            lambda x, degree: powers(x, degree)[:, ::-1],
            "The columns are in reverse order. Start with the ones and end with the highest power.",
        ),
        Mistake(
            lambda x, degree: with_ones(x, x**degree),
            "You always give three columns. Include every power from 0 up to `degree`.",
        ),
    ],
    hints=[
        "`x**0` is a column of ones, so every column is `x**k` for some k.",
        "Build a list of the columns with a loop over k, and hand it to `np.column_stack`.",
    ],
    takeaway="A polynomial of degree d has p = d + 1 coefficients.",
)


def _reciprocal_fit(cars: pd.DataFrame, new: float) -> float:
    intercept, slope = least_squares_line(1 / cars["horsepower"], cars["mpg"])
    return intercept + slope * new


reciprocal_at_200_hp = NumberExercise(
    name="reciprocal_at_200_hp",
    title="A curve with two columns",
    dataset="mpg",
    reference=lambda cars: _reciprocal_fit(cars, 1 / 200),
    mistakes=[
        Mistake(
            lambda cars: _reciprocal_fit(cars, 200),
            "A new car's row is built just like the others: its second entry is 1/200, not 200.",
        ),
        Mistake(
            lambda cars: np.polyval(np.polyfit(cars["horsepower"], cars["mpg"], 1), 200),
            "That is the straight line's prediction. The second column should be 1/horsepower.",
        ),
        Mistake(
            lambda cars: (
                (cars["mpg"] / cars["horsepower"]).sum() / (cars["horsepower"] ** -2.0).sum() / 200
            ),
            "Your model has no β₀. With `intercept=False`, you must supply the column of ones.",
        ),
        Mistake(
            lambda cars: _reciprocal_fit(cars, 1 / 2),
            "You fitted in hp but predicted in hundreds of hp. Use the same units for both.",
        ),
        Mistake(
            lambda cars: _reciprocal_fit(cars, 1 / 20_000),
            "You fitted in hundreds of hp, as the notebook's `x` is, but predicted in hp. In "
            "those units the new car has x = 2.",
        ),
    ],
    hints=[
        "Stack a column of ones and a column of 1/horsepower, and fit as above.",
        "The new car's row is `[1, 1 / 200]`. Multiply it by the coefficients and add.",
    ],
    takeaway="Unlike the line and the parabola, this curve levels off as power grows.",
)

linear_in_beta = ChoiceExercise(
    name="linear_in_beta",
    title="Which is linear?",
    options=[
        Option(
            "β₀ + β₁·log(x) + β₂·x²/w",
            "Its columns are 1, log(x) and x²/w. However odd they look, you can fill them in "
            "before you know any β.",
            right=True,
        ),
        Option(
            "β₀ + β₁·sin(β₂·x) + β₃·w",
            "To fill in the column sin(β₂·x) you would need β₂ already. With a known frequency, "
            "such as sin(3x), it would be linear.",
        ),
        Option(
            "β₀ + β₁·x/(β₂ + w)",
            "β₂ is inside the fraction, so the column x/(β₂ + w) cannot be written down until "
            "the model is fitted.",
        ),
        Option(
            "(β₀ + β₁·x + β₂·w)²",
            "The inside is linear, but the square is not: doubling every β multiplies the "
            "prediction by four.",
        ),
    ],
    hints=[
        "For each, try to write down the columns of X using only x and w.",
        "Does any β sit inside a function, a fraction or a power?",
    ],
)


def _waves(angle: Floats) -> Floats:
    return np.column_stack([np.sin(angle), np.cos(angle)])


seasonal_columns = FunctionExercise(
    name="seasonal_columns",
    title="From a formula to its columns",
    reference=lambda month: with_ones(month, _waves(np.pi * month / 6)),
    cases=lambda rng: [(np.array([1.0, 2, 7]),), (np.arange(1.0, 25),), (rng.uniform(0, 60, 7),)],
    mistakes=[
        Mistake(
            lambda t: with_ones(t, _waves(np.pi * t / 6))[:, 1:],
            "β₀ needs a column too. What is it multiplied by?",
        ),
        Mistake(
            lambda t: with_ones(_waves(np.pi * t / 6)),
            "The trend is missing. β₁ multiplies the month itself.",
        ),
        Mistake(
            lambda t: with_ones(t, _waves(t)),
            "These waves repeat every 2π months. For a year, take the sine and cosine of 2πt/12.",
        ),
        Mistake(
            lambda t: with_ones(t, _waves(np.pi * t / 6).sum(axis=1)),
            "The sine and cosine have a coefficient each, so they need a column each.",
        ),
        Mistake(lambda t: with_ones(t, _waves(np.pi * t / 6)).T, _SIDEWAYS),
        Mistake(lambda t: np.column_stack([1, t]), _UNEVEN.format("month")),
        Mistake(
            lambda t: with_ones(t, _waves(2 * np.pi * t) / 12),
            "The division by 12 belongs inside the sine and the cosine.",
        ),
    ],
    hints=[
        "There are four coefficients, so there are four columns. What multiplies each β?",
        "Start with `angle = 2 * np.pi * month / 12`, then use `np.sin` and `np.cos`.",
    ],
    takeaway="Mixing a sine and a cosine can put the peak in any month, with no β inside either.",
)


def _labelled(rng: np.random.Generator) -> list[Arguments]:
    origins = np.array(["usa", "japan", "europe", "usa", "japan"])
    cases: list[Arguments] = [(origins, ["europe", "japan", "usa"])]
    for levels in (["petrol", "diesel"], ["spring", "summer", "autumn", "winter"]):
        cases.append((rng.permutation(levels * 3), levels))
    return cases


def _dummies(labels: np.ndarray, levels: Sequence[str]) -> Floats:
    return with_ones(*(labels == level for level in levels))


dummy_columns = FunctionExercise(
    name="dummy_columns",
    title="Words into columns",
    reference=lambda labels, levels: _dummies(labels, levels[1:]),
    cases=_labelled,
    mistakes=[
        Mistake(
            _dummies,
            "That is the dummy trap: your K indicators add up to the column of ones. Leave out "
            "the reference level.",
        ),
        Mistake(
            lambda labels, levels: _dummies(labels, levels)[:, 1:],
            "K indicators and no ones would fit equally well, but here the first column should "
            "be all ones, in place of the reference level's indicator.",
        ),
        Mistake(lambda labels, levels: _dummies(labels, levels)[:, 2:], _NO_ONES),
        Mistake(
            lambda labels, levels: _dummies(labels, levels[:-1]),
            "You left out the last level. The reference here is the first, `levels[0]`.",
        ),
        Mistake(
            lambda labels, levels: _dummies(labels, sorted(levels)[1:]),
            "You took the levels in alphabetical order. Keep the order of `levels`.",
        ),
        Mistake(
            lambda labels, levels: with_ones(np.array([levels.index(v) for v in labels])),
            "Numbering the levels forces equal steps between them. Give each level but the "
            "first a 0/1 column of its own.",
        ),
        Mistake(lambda labels, levels: _dummies(labels, levels[1:]).T, _SIDEWAYS),
        Mistake(lambda labels, levels: np.column_stack([1, labels]), _UNEVEN.format("labels")),
    ],
    hints=[
        "`labels == level` is one indicator, and `levels[1:]` is every level but the first.",
        "Start a list with `np.ones(len(labels))`, append an indicator for each of those levels, "
        "and stack the list as columns.",
    ],
    takeaway="K levels need K coefficients: the intercept, and K − 1 differences from it.",
)


def _two_groups(rng: np.random.Generator) -> list[Arguments]:
    by_hand = (np.array([60.0, 90, 70, 120, 150]), np.array([0.0, 0, 1, 1, 1]))
    return [by_hand, *((rng.uniform(50, 200, n), rng.permutation(n) % 2.0) for n in (4, 11))]


shared_intercept_columns = FunctionExercise(
    name="shared_intercept_columns",
    title="Design a model",
    reference=lambda x, d: with_ones(x, x * d),
    cases=_two_groups,
    mistakes=[
        Mistake(
            lambda x, d: with_ones(x, d),
            "A column of d shifts kind 1's line by the same amount everywhere, which gives "
            "parallel lines. You need a gap that is 0 at x = 0 and grows with x.",
        ),
        Mistake(
            lambda x, d: with_ones(x, d, x * d),
            "These give each kind its own intercept too. Which column opens a gap at x = 0?",
        ),
        Mistake(
            lambda x, d: with_ones(x * (1 - d), x * d),
            "These draw the same lines, but β₂ would be kind 1's whole slope. It should be the "
            "*extra* slope, so β₁ must act on both kinds.",
        ),
        Mistake(lambda x, d: with_ones(x, x * d).T, _SIDEWAYS),
        Mistake(lambda x, d: np.column_stack([1, x]), _UNEVEN.format("x")),
    ],
    hints=[
        "Write out the two lines: β₀ + β₁x for kind 0, and β₀ + β₁x + β₂x for kind 1.",
        "The column for β₂ must be 0 for kind 0 and x for kind 1. Make it from x and d.",
    ],
    takeaway="A dummy shifts a group's line; a dummy times x tilts it.",
)

read_an_interaction = ChoiceExercise(
    name="read_an_interaction",
    title="Read the coefficients",
    options=[
        Option(
            "At 100 hp, it predicts 2 mpg less for an American car.",
            "The gap is −12 + 0.1 × hp, which is −2 at 100 hp. With an interaction there is no "
            "single gap: you must say at what power.",
            right=True,
        ),
        Option(
            "At any given power, it predicts 12 mpg less for an American car.",
            "That would be so without the last term. With it, −12 is the gap at 0 hp only.",
        ),
        Option(
            "For American cars, predicted mpg rises by 0.1 with each hp.",
            "0.1 is the *difference* between the slopes. The American slope is −0.22 + 0.1.",
        ),
        Option(
            "For all cars, it predicts 0.22 mpg less per hp.",
            "That is the slope when usa is 0. For American cars the last term adds to it.",
        ),
    ],
    hints=[
        "Put usa = 0, then usa = 1, and simplify each to an intercept and a slope.",
        "The lines are 46 − 0.22 × hp and 34 − 0.12 × hp. Test each statement on them.",
    ],
)
