"""Practice for lesson 04: form and solve the normal equations of four points by hand."""

import numpy as np

from linreg_helpers.checking import Problem
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.closed_forms import normal_equations


def fresh_problem(rng: np.random.Generator) -> Problem:
    x = np.sort(rng.choice(8, 4, replace=False))
    y = rng.integers(2, 6) + rng.integers(2, 4) * x + rng.integers(-1, 2, 4)
    n, sum_x, sum_xx, sum_y, sum_xy = x.size, x.sum(), x @ x, y.sum(), x @ y
    intercept, slope = normal_equations(with_ones(x), y)
    determinant = n * sum_xx - sum_x**2
    return Problem(
        question=(
            f"Four points have x = {tuple(x.tolist())} and y = {tuple(y.tolist())}. On paper, "
            "write the normal equations of a line with an intercept, and solve them. What is the "
            "slope?"
        ),
        answer=float(slope),
        working=rf"""
            The columns of $X$ are the ones and $x$. Their dot products with each other and with
            $y$ give $X^\top X\beta = X^\top y$:

            $${n}\beta_0 + {sum_x}\beta_1 = {sum_y}, \qquad
            {sum_x}\beta_0 + {sum_xx}\beta_1 = {sum_xy}.$$

            The determinant is ${n} \times {sum_xx} - {sum_x}^2 = {determinant}$, so the slope is
            $({n} \times {sum_xy} - {sum_x} \times {sum_y})/{determinant} = {slope:.5g}$.
        """,
        slips=[
            (
                float(sum_xy / sum_xx),
                "Σxy/Σx² is the slope of a line through the origin. The second equation also "
                "holds the intercept, so solve the two together.",
            ),
            (
                float((n * sum_xy + sum_x * sum_y) / determinant),
                "In a 2 × 2 inverse, the entries off the diagonal change sign.",
            ),
            (
                float((sum_xx * sum_xy - sum_x * sum_y) / determinant),
                "In a 2 × 2 inverse, the entries on the diagonal change places.",
            ),
            (float(intercept), "That is the intercept. The slope is the second unknown."),
        ],
    )
