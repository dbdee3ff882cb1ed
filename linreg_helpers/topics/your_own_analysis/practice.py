"""Practice for lesson 12: a comparison read from a fitted model with an interaction."""

import numpy as np

from linreg_helpers.checking import Problem

# The outcome and its unit; the covariate and its unit; the two groups; what a row is
_STORIES = [
    ("height", "cm", "age", "weeks", "shaded", "sunlit", "plant"),
    ("range", "km", "charge", "kWh", "town", "motorway", "trip"),
    ("yield", "kg", "area", "m²", "dry", "watered", "plot"),
]


def fresh_problem(rng: np.random.Generator) -> Problem:
    y, y_unit, x, x_unit, reference, other, row = _STORIES[rng.integers(len(_STORIES))]
    intercept, shift = int(rng.integers(10, 40)), int(rng.integers(4, 15))
    slope, extra = round(rng.uniform(3, 6), 1), round(rng.uniform(0.4, 1.8), 1)
    low = int(rng.integers(5, 15))
    high = low + int(rng.integers(2, 9))
    main = shift + slope * (high - low)
    answer = main + extra * high
    return Problem(
        question=(
            f"An invented fit of `{y} ~ {x} * group` has intercept {intercept}, `{x}` {slope}, "
            f"`group[T.{other}]` {shift} and `{x}:group[T.{other}]` {extra}. By how many {y_unit} "
            f"does the predicted {y} of a {other} {row} with {x} {high} {x_unit} exceed that of a "
            f"{reference} {row} with {x} {low} {x_unit}?"
        ),
        answer=answer,
        working=rf"""
            Predict each, then subtract. The {reference} {row} is in the reference group:
            ${intercept} + {slope} \times {low} = {intercept + slope * low:.5g}$.

            The {other} {row} has its own intercept and slope:
            $({intercept} + {shift}) + ({slope} + {extra}) \times {high}
            = {intercept + slope * low + answer:.5g}$.

            The difference is {answer:.5g} {y_unit}.
        """,
        slips=[
            (main, f"You left out the interaction: the {other} group has a steeper slope."),
            (main + extra, f"The interaction is a slope, so multiply it by the {row}'s {x}."),
            (
                main + extra * (high - low),
                f"The interaction applies to all of the {other} {row}'s {x}, not only to the "
                "difference. Predict each separately.",
            ),
            (answer + intercept, "Both predictions include the intercept, so it cancels."),
        ],
    )
