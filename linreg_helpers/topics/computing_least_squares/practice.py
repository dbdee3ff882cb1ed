"""Practice for lesson 11: one step of gradient descent by hand."""

import numpy as np

from linreg_helpers.checking import Problem


def fresh_problem(rng: np.random.Generator) -> Problem:
    x = np.sort(rng.choice(np.arange(1, 6), 3, replace=False))
    slope = int(rng.integers(1, 4))
    e = x + rng.integers(0, 6, 3)
    y, step_size = slope * x + e, int(rng.integers(1, 6)) / 100
    gradient = float(-2 * np.mean(x * e))
    answer = slope - step_size * gradient
    points = ", ".join(f"({a}, {b})" for a, b in zip(x, y, strict=True))
    return Problem(
        question=(
            f"You fit a line through the origin to the points {points}, by gradient descent on the "
            f"mean squared error. The slope is now {slope} and the step size is {step_size}. What "
            "is the slope after one more step?"
        ),
        answer=answer,
        working=rf"""
            The residuals are {e[0]}, {e[1]} and {e[2]}, so $\sum_i x_i e_i = {x @ e}$.

            The gradient is $-\frac2n \sum_i x_i e_i = {gradient:.5g}$. Step against it:
            ${slope} - {step_size} \times ({gradient:.5g}) = {answer:.5g}$.
        """,
        slips=[
            (slope + step_size * gradient, "The gradient points uphill. Subtract it."),
            (
                slope - 3 * step_size * gradient,
                "The risk is a mean, so its gradient keeps the 1/n.",
            ),
            (slope - step_size * gradient / 2, "The gradient of a square has a factor of 2."),
        ],
    )
