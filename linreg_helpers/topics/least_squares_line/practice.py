"""Practice for lesson 02: a prediction from five summary numbers."""

import numpy as np

from linreg_helpers.checking import Problem

# x, its unit, its typical mean; y, its unit, its typical mean; the sign of the association
_STORIES = [
    ("floor area", "m²", 90, "monthly rent", "euros", 1100, 1),
    ("trunk girth", "cm", 120, "tree height", "dm", 210, 1),
    ("distance driven", "thousand km", 85, "resale price", "hundred dollars", 140, -1),
]


def fresh_problem(rng: np.random.Generator) -> Problem:
    x, x_unit, x_typical, y, y_unit, y_typical, sign = _STORIES[rng.integers(len(_STORIES))]
    x_mean, y_mean = (round(size * rng.uniform(0.8, 1.2)) for size in (x_typical, y_typical))
    s_x, s_y = (round(mean * rng.uniform(0.18, 0.28)) for mean in (x_mean, y_mean))
    r = sign * round(rng.uniform(0.4, 0.85), 2)
    new = x_mean + round(s_x * rng.uniform(1, 2)) * int(rng.choice([-1, 1]))
    slope = r * s_y / s_x
    answer = y_mean + slope * (new - x_mean)
    return Problem(
        question=(
            f"In an invented sample, {x} has mean {x_mean} and SD {s_x} ({x_unit}), {y} has mean "
            f"{y_mean} and SD {s_y} ({y_unit}), and their correlation is {r}. What {y} does the "
            f"least-squares line predict at a {x} of {new} {x_unit}?"
        ),
        answer=answer,
        working=rf"""
            The slope is $r\,s_Y/s_X = {r} \times {s_y}/{s_x} = {slope:.5g}$.

            The line passes through the point of means, so start there and move along it:
            $\hat y = {y_mean} + ({slope:.5g})({new} - {x_mean}) = {answer:.5g}$ {y_unit}.
        """,
        slips=[
            (
                y_mean + sign * s_y / s_x * (new - x_mean),
                "You moved one SD of y for each SD of x. The line moves only r of an SD.",
            ),
            (
                y_mean + r * (new - x_mean),
                "r is the slope in standard units only. Multiply it by s_Y/s_X.",
            ),
            (
                y_mean + r * s_x / s_y * (new - x_mean),
                "The SDs are upside down: a slope is units of y per unit of x, so s_Y is on top.",
            ),
            (
                y_mean + slope * new,
                "ȳ is the line's height at x̄, not at 0. Multiply the slope by x − x̄.",
            ),
        ],
    )
