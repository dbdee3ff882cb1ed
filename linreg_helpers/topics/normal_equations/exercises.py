"""The exercises of lesson 04, each with the mistakes that its learners make."""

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
from linreg_helpers.stats.bare_fits import line_slope, with_ones
from linreg_helpers.stats.closed_forms import normal_equations
from linreg_helpers.topics.normal_equations import three_points


def _problems(rng: np.random.Generator) -> list[Arguments]:
    """The three points, then designs of 2 to 4 columns, of which the last has no intercept."""
    designs = [
        with_ones(rng.normal(2, 2, (8, 1))),
        with_ones(rng.normal(1, 2, (30, 3))),
        rng.normal(1, 2, (12, 3)),
    ]
    drawn = [(X, X @ rng.normal(0, 2, X.shape[1]) + rng.normal(0, 2, len(X))) for X in designs]
    return [(three_points.X.copy(), three_points.Y.copy()), *drawn]


def _with_a_guess(rng: np.random.Generator) -> list[Arguments]:
    first, *others = _problems(rng)
    return [(*first, np.ones(2))] + [(X, y, rng.normal(0, 2, X.shape[1])) for X, y in others]


def _with_a_nudge(rng: np.random.Generator) -> list[Arguments]:
    nudges = [(1, 0.5), (0, 0.01), (3, 0.1), (1, 0.2)]
    return [(*case, *nudge) for case, nudge in zip(_with_a_guess(rng), nudges, strict=True)]


def _rise(X: Floats, y: Floats, beta: Floats, nudge: float | Floats) -> float:
    return float(np.sum((y - X @ (beta + nudge)) ** 2) - np.sum((y - X @ beta) ** 2))


def _rise_over_run(X: Floats, y: Floats, beta: Floats, j: int, delta: float) -> float:
    return _rise(X, y, beta, delta * np.eye(beta.size)[j]) / delta


rss_rise_over_run = FunctionExercise(
    name="rss_rise_over_run",
    title="Nudge one coefficient",
    reference=_rise_over_run,
    cases=_with_a_nudge,
    mistakes=[
        Mistake(
            lambda X, y, beta, j, delta: _rise_over_run(X, y, beta, j, delta) * delta,
            "That is the rise. Divide it by the run, `delta`.",
        ),
        Mistake(
            lambda X, y, beta, j, delta: _rise(X, y, beta, delta) / delta,
            "`beta + delta` nudges every coefficient. Nudge only entry `j`.",
        ),
        Mistake(
            lambda X, y, beta, j, delta: 0.0,
            "Your two RSS values are equal. `nudged = beta` is a second name for the same array, "
            "so a nudge changes both. `beta.astype(float)` makes a copy.",
        ),
        Mistake(
            lambda X, y, beta, j, delta: _rise_over_run(X, y, beta, j, delta) / y.size,
            "You used the mean of the squared residuals. RSS is their sum.",
        ),
    ],
    hints=[
        "You need RSS twice: at `beta`, and at a copy whose entry `j` is larger by `delta`.",
        "Copy with `nudged = beta.astype(float)`, then `nudged[j] += delta`. RSS is "
        "`np.sum((y - X @ beta) ** 2)`.",
    ],
    takeaway="With a tiny `delta`, this can check any derivative that you work out on paper.",
)


def _gradient(X: Floats, y: Floats, beta: Floats) -> Floats:
    return -2 * X.T @ (y - X @ beta) / y.size


mean_loss_gradient = FunctionExercise(
    name="mean_loss_gradient",
    title="The gradient of the risk",
    reference=_gradient,
    cases=_with_a_guess,
    mistakes=[
        Mistake(
            lambda X, y, beta: _gradient(X, y, beta) * y.size,
            "That is the gradient of RSS. The risk is RSS/n, so its gradient keeps the 1/n.",
        ),
        Mistake(
            lambda X, y, beta: -_gradient(X, y, beta),
            "Yours points downhill, and a gradient points uphill. Raising a fitted value lowers "
            "its residual, which is where the minus sign comes from.",
        ),
        Mistake(
            lambda X, y, beta: _gradient(X, y, beta) / 2,
            "Yours is half the right size. The derivative of a square brings a factor of 2.",
        ),
        Mistake(
            lambda X, y, beta: _gradient(X, y, beta) * y.size / beta.size,
            "You divided by the number of coefficients. n is the number of rows, `len(y)`.",
        ),
        Mistake(
            lambda X, y, beta: -2 * X.T * (y - X @ beta) / y.size,
            "`*` multiplies entry by entry and leaves a table. `@` also adds up over the rows.",
        ),
    ],
    hints=[
        "If you divide a function by n, every rise is divided by n, and no run is.",
        "Find the residuals first. `X.T @ e` is the dot product of every column with them.",
    ],
    takeaway="The 1/n changes the gradient's size, but not the place where it is zero.",
)


def _one_column_at_a_time(X: Floats, y: Floats) -> Floats:
    return (X.T @ y) / np.diag(X.T @ X)


solve_normal_equations = FunctionExercise(
    name="solve_normal_equations",
    title="Fit any linear model",
    reference=lambda X, y: normal_equations(X, y),
    cases=_problems,
    mistakes=[
        Mistake(
            lambda X, y: np.linalg.solve(X, y),
            "`solve` needs a square matrix with independent columns. X is not square, and XXᵀ or "
            "a second column of ones has no inverse. Use the p × p matrix XᵀX, with X as given.",
        ),
        Mistake(
            lambda X, y: X.T * X,
            "The shapes do not fit together. XᵀX is `X.T @ X`, with `@` rather than `*`, and Xᵀy "
            "is `X.T @ y`.",
        ),
        Mistake(
            lambda X, y: (1 / (X.T @ X)) @ (X.T @ y),
            "`1 / A` and `A ** -1` take the reciprocal of each entry, which is not the inverse of "
            "a matrix. Use `np.linalg.solve`.",
        ),
        Mistake(
            lambda X, y: (X.T @ y) / (X.T @ X),
            "`/` divides entry by entry, and cannot undo a matrix product. Use `np.linalg.solve`.",
        ),
        Mistake(
            lambda X, y: np.linalg.inv(X.T @ X) * (X.T @ y),
            "`*` multiplies entry by entry. A matrix times a vector is `@`.",
        ),
        Mistake(
            lambda X, y: X @ normal_equations(X, y),
            "Those are the fitted values, one for each row. Return the coefficients.",
        ),
    ],
    hints=[
        "The normal equations have the form Aβ = b. What are A and b, and what are their shapes?",
        "The transpose is `X.T`, and the matrix product is `@`.",
    ],
    takeaway="That one line fits lines, curves, groups and interactions. Only X changes.",
)


def _fit_two(cars: pd.DataFrame) -> Floats:
    return normal_equations(with_ones(cars[["horsepower", "weight"]].to_numpy()), cars["mpg"])


def _separate_slopes(cars: pd.DataFrame) -> float:
    steps = (
        line_slope(cars[name], cars["mpg"]) * (value - cars[name].mean())
        for name, value in [("horsepower", 150), ("weight", 3200)]
    )
    return float(cars["mpg"].mean() + sum(steps))


mpg_from_power_and_weight = NumberExercise(
    name="mpg_from_power_and_weight",
    title="Two covariates at once",
    dataset="mpg",
    reference=lambda cars: float(_fit_two(cars) @ [1, 150, 3200]),
    mistakes=[
        Mistake(
            lambda cars: (
                normal_equations(cars[["horsepower", "weight"]], cars["mpg"]) @ [150, 3200]
            ),
            "Your X has no column of ones, so the model has no intercept.",
        ),
        Mistake(
            lambda cars: _fit_two(cars) @ [0, 150, 3200],
            "The fit is right, but the prediction lacks the intercept. The new row starts with 1.",
        ),
        Mistake(
            lambda cars: _fit_two(cars) @ [1, 3200, 150],
            "The new row must list power and weight in the same order as the columns of X.",
        ),
        Mistake(
            _separate_slopes,
            "You fitted each slope on its own, which counts twice what power and weight share. "
            "Put both in one X and solve once.",
        ),
    ],
    hints=[
        "X has three columns: ones, horsepower and weight. `np.column_stack` joins them.",
        "A prediction is the new car's row of X, dotted with the coefficients.",
    ],
    takeaway="Look at the coefficient of power: it is far from lesson 02's. Lesson 05 says why.",
)


def _as_sums(rng: np.random.Generator) -> list[Arguments]:
    columns = [(X[:, 1], y) for X, y in _problems(rng)]
    return [(x.size, *map(float, (x.sum(), x @ x, y.sum(), x @ y))) for x, y in columns]


def _line_from_sums(n: int, sum_x: float, sum_xx: float, sum_y: float, sum_xy: float) -> Floats:
    return np.linalg.solve([[n, sum_x], [sum_x, sum_xx]], [sum_y, sum_xy]).astype(float)


def _totals_for_means(n: int, *sums: float) -> Floats:
    return _line_from_sums(n, *sums) * [n, 1]


line_from_sums = FunctionExercise(
    name="line_from_sums",
    title="A line from five totals",
    reference=_line_from_sums,
    cases=_as_sums,
    mistakes=[
        Mistake(
            lambda n, x, xx, y, xy: _line_from_sums(xx, x, n, y, xy),
            "In a 2 × 2 inverse the diagonal entries change places: Σx² goes to the top left.",
        ),
        Mistake(
            lambda n, x, xx, y, xy: _line_from_sums(n, -x, xx, y, xy),
            "In a 2 × 2 inverse the entries off the diagonal change sign.",
        ),
        Mistake(
            lambda n, x, xx, y, xy: _line_from_sums(n, x, xx, y, xy) * (n * xx - x**2),
            "Both numbers still need dividing by the determinant, nΣx² − (Σx)².",
        ),
        Mistake(
            _totals_for_means,
            "The slope is right. The intercept is ȳ − slope × x̄, so divide the totals by n.",
        ),
        Mistake(
            lambda *sums: _line_from_sums(*sums)[::-1],
            "Both numbers are right. Return the intercept first and the slope second.",
        ),
    ],
    hints=[
        "The five totals are the entries of XᵀX and Xᵀy. Write both out on paper.",
        "The first row of the inverse, dotted with (Σy, Σxy), is the intercept.",
    ],
    takeaway="XᵀX and Xᵀy are running totals, so a fit never needs all the rows in memory at once.",
)

without_the_ones = ChoiceExercise(
    name="without_the_ones",
    title="No intercept",
    options=[
        Option(
            "Their dot product with x is zero.",
            "Each column gives one normal equation, and x is the only column.",
            right=True,
        ),
        Option(
            "They add up to zero over the data.",
            "Σe = 0 is the normal equation of the column of ones, and this model has none.",
        ),
        Option(
            "Their dot product with y is zero.",
            "y = ŷ + e, so that dot product is e·e, the RSS. It is zero only for a perfect fit.",
        ),
        Option(
            "Their correlation with x is zero.",
            "A correlation subtracts the means first. It is forced to zero only when the residuals "
            "are orthogonal to the ones as well as to x.",
        ),
    ],
    hints=[
        "Write out Xᵀe = 0 for this model. How many equations are there?",
        "Which column was it that made the residuals of lesson 02 average zero?",
    ],
)


def _project(X: Floats, y: Floats) -> Floats:
    return X @ normal_equations(X, y)


shadow_on_columns = FunctionExercise(
    name="shadow_on_columns",
    title="Find the bug",
    reference=_project,
    cases=_problems,
    unfixed=lambda X, y: X @ _one_column_at_a_time(X, y),
    mistakes=[
        Mistake(
            lambda X, y: X @ _one_column_at_a_time(X, y) / X.shape[1],
            "Averaging the separate shadows does not remove their overlap. The coefficients must "
            "be found together, from all of XᵀX.",
        ),
        Mistake(
            lambda X, y: X @ (np.diag(np.linalg.inv(X.T @ X)) * (X.T @ y)),
            "The diagonal of the inverse is not enough either. The entries off the diagonal say "
            "how the columns overlap, so use the whole matrix.",
        ),
        Mistake(
            normal_equations,
            "The coefficients are now right. The projection is X times them.",
        ),
        Mistake(
            lambda X, y: y - _project(X, y),
            "Those are the residuals. The projection is the rest of y: the fitted values.",
        ),
    ],
    hints=[
        "Print XᵀX for x = (−1, 0, 1) and for x = (0, 1, 3). What is special about the first?",
        "The loop uses only the diagonal of XᵀX. Which equations use all of it?",
    ],
    takeaway=(
        "Columns can be fitted one at a time only when they are at right angles. Otherwise what "
        "they share is counted twice."
    ),
)


def _hat(X: Floats) -> Floats:
    return _project(X, np.eye(len(X)))


build_hat_matrix = FunctionExercise(
    name="build_hat_matrix",
    title="The hat matrix",
    reference=_hat,
    cases=lambda rng: [(X,) for X, _ in _problems(rng)],
    mistakes=[
        Mistake(
            lambda X: np.linalg.solve(X.T @ X, X.T),
            "That p × n matrix turns y into the coefficients. One more factor turns those into "
            "fitted values.",
        ),
        Mistake(
            lambda X: X @ (1 / (X.T @ X)) @ X.T,
            "`1 / A` and `A ** -1` work entry by entry. The inverse is `np.linalg.inv(A)`.",
        ),
        Mistake(lambda X: X @ X.T @ X @ X.T, "The XᵀX in the middle must be inverted."),
        Mistake(lambda X: X @ X.T, "The inverse of XᵀX is missing from between X and Xᵀ."),
        Mistake(
            lambda X: np.eye(X.shape[1]),
            "Your factors cancel to the p × p identity. Their order matters: H starts with X and "
            "ends with Xᵀ.",
        ),
        Mistake(
            lambda X: np.diag(_hat(X)),
            "Those are the leverages, the diagonal of H. Return the whole n × n matrix.",
        ),
    ],
    hints=[
        "Follow the shapes: (n × p)(p × p)(p × n).",
        "`np.linalg.inv(A)` is the inverse, and `np.linalg.solve(A, B)` is that inverse times B.",
    ],
    takeaway="You never passed y. Which rows have pull is settled by the covariates alone.",
)

which_lacks_rank = ChoiceExercise(
    name="which_lacks_rank",
    title="When is the answer not unique?",
    options=[
        Option(
            "Hours of daylight, and hours of darkness",
            "Daylight + darkness = 24 × ones. Add 1 to both slopes and take 24 off the intercept, "
            "and the fit does not move.",
            right=True,
        ),
        Option(
            "Hours of daylight, and the square of that",
            "The square is a function of the daylight, but not a straight-line one. No "
            "multiples of the ones and of the hours add up to it.",
        ),
        Option(
            "Two thermometers with correlation 0.999",
            "Nearly dependent is not dependent. The coefficients are touchy, but still unique.",
        ),
        Option(
            "Temperature, and a column of pure noise",
            "Noise is useless for predicting, but rank is about X alone, and noise is no "
            "combination of the other columns.",
        ),
    ],
    hints=[
        "Look for a column that is exactly a sum of multiples of the others.",
        "The column of ones counts as one of the others.",
    ],
)
