"""Practice for lesson 06: the SD of a slope, from the plan of a study."""

import numpy as np

from linreg_helpers.checking import Problem

# What is studied; x and its unit; y and its unit
_STORIES = [
    ("plots", "fertiliser", "kg", "yield", "kg"),
    ("loaves", "oven temperature", "°C", "height", "mm"),
    ("batteries", "age", "weeks", "running time", "minutes"),
]


def fresh_problem(rng: np.random.Generator) -> Problem:
    things, x, x_unit, y, y_unit = _STORIES[rng.integers(len(_STORIES))]
    n, s_x, sigma = (int(rng.integers(*limits)) for limits in [(12, 90), (4, 20), (2, 12)])
    answer = sigma / (np.sqrt(n) * s_x)
    return Problem(
        question=(
            f"An invented study will fit a line to {n} {things}, to predict {y} from {x}. The SD "
            f"of {x} is {s_x} {x_unit} (dividing by n). The true relationship is a line, and the "
            f"noise is uncorrelated with SD {sigma} {y_unit}. What is the SD of the fitted slope?"
        ),
        answer=answer,
        working=rf"""
            The slope's variance is $\sigma^2/\sum_i (x_i - \bar x)^2$, and that sum is $n\,s_X^2$.

            So its SD is $\sigma/(\sqrt n\,s_X) = {sigma}/(\sqrt{{{n}}} \times {s_x})
            = {answer:.4g}$. The true slope is not needed.
        """,
        slips=[
            (answer**2, "That is the slope's variance. Take its square root."),
            (sigma / (n * s_x), "The SD falls with √n, not with n."),
            (sigma / s_x, "More observations steady the slope: divide by √n as well."),
            (sigma / np.sqrt(n), "That is the SD of a mean. A slope also gains from spread in x."),
            (sigma * answer, "σ² belongs in the variance. The SD has σ on top."),
        ],
    )
