"""The exercises of lesson 11, each with the mistakes that its learners make."""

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
from linreg_helpers.stats.gradient_descent import gradient_descent, step_limit
from linreg_helpers.topics.computing_least_squares.conditioning import scaled_condition

correct_digits = FunctionExercise(
    name="correct_digits",
    title="Count the correct digits",
    reference=lambda computed, exact: -np.log10(abs(computed - exact) / abs(exact)),
    cases=lambda rng: [
        (200.2, 200.0),
        (3.14, np.pi),
        (-40 + rng.uniform(0.001, 0.01), -40.0),
        (0.002 * (1 + rng.uniform(1e-6, 1e-5)), 0.002),
    ],
    mistakes=[
        Mistake(
            lambda computed, exact: -np.log10(abs(computed - exact)),
            "That counts decimal places, which change with the units. Divide the error by the "
            "size of the exact value.",
        ),
        Mistake(
            lambda computed, exact: -np.log(abs(computed / exact - 1)),
            "`np.log` is the natural logarithm. Digits go by tens: use `np.log10`.",
        ),
        Mistake(
            lambda computed, exact: np.log10(abs(computed / exact - 1)),
            "A small error has a negative logarithm. Change the sign.",
        ),
        Mistake(
            lambda computed, exact: -np.log10(abs(computed - exact) / exact),
            "The exact value can be negative. Divide by its absolute value.",
        ),
        Mistake(
            lambda computed, exact: -np.log10(abs(exact / computed - 1)),
            "Measure the error against the exact value, not the computed one.",
        ),
        Mistake(
            lambda computed, exact: abs(computed / exact - 1),
            "That is the relative error. Turn it into a count of digits with `np.log10`.",
        ),
    ],
    hints=[
        "First find the relative error, which is never negative.",
        "`np.log10(0.001)` is −3, and you want 3.",
    ],
    takeaway="Each correct digit is a relative error ten times smaller.",
)

steady_variance = FunctionExercise(
    name="steady_variance",
    title="Find the bug",
    reference=lambda x: np.var(x),
    cases=lambda rng: [
        (np.array([1.0, 2, 6]),),
        (1.8e9 + np.array([0.0, 1, 2]),),
        (rng.normal(50, 10, 30),),
        (1e10 + rng.integers(0, 20, 12),),
    ],
    unfixed=lambda x: np.mean(x**2) - np.mean(x) ** 2,
    mistakes=[
        Mistake(
            lambda x: np.var(x, ddof=1),
            "The cancellation is gone, but you now divide by n − 1. Keep to n.",
        ),
        Mistake(np.std, "That is the SD. The variance is its square."),
        Mistake(
            lambda x: np.var(x) * len(x),
            "That is the sum of the squared deviations. The variance is their mean.",
        ),
    ],
    hints=[
        "Print the two terms for `1.8e9 + np.array([0.0, 1, 2])`. In which digit should they "
        "first differ?",
        "Once the squares are rounded, nothing can bring their last digits back. Can you subtract "
        "before you square?",
    ],
    takeaway="The two formulas are equal in algebra. Only one of them is safe on a computer.",
)


def _designs(rng: np.random.Generator) -> list[Arguments]:
    return [
        (np.array([[1.0, 10], [1, 20], [1, 30]]),),
        (powers(rng.uniform(70, 82, 15), 2),),
        (rng.normal(size=(8, 4)) * [1, 1000, 0.01, 5],),
    ]


scaled_condition_number = FunctionExercise(
    name="scaled_condition_number",
    title="The condition number",
    reference=scaled_condition,
    cases=_designs,
    tolerance=1e-5,
    mistakes=[
        Mistake(
            np.linalg.cond,
            "That is κ of X as it stands, which depends on the units. Divide each column by its "
            "own length first: `np.linalg.norm(X, axis=0)` gives one for each.",
        ),
        Mistake(
            lambda X: scaled_condition(X) ** 2,
            "That is the condition number of XᵀX, the square of the one asked for.",
        ),
        Mistake(
            lambda X: 1 / scaled_condition(X),
            "Upside down: the largest singular value goes on top, so κ is at least 1.",
        ),
        Mistake(
            lambda X: np.linalg.cond(X / np.linalg.norm(X, axis=1, keepdims=True)),
            "You gave each row length 1. For the columns, use `axis=0`.",
        ),
        Mistake(
            lambda X: np.linalg.cond(X / np.sum(X**2, axis=0)),
            "You divided by each column's sum of squares. Its length is the root of that.",
        ),
    ],
    hints=[
        "A column's length is the root of its sum of squares. `axis=0` sums down the columns.",
        "`np.linalg.svd(A, compute_uv=False)` lists the singular values, largest first.",
    ],
    takeaway="Its base-10 logarithm is about the number of digits that a careful method loses.",
)


def _standard_fits(rng: np.random.Generator) -> list[Arguments]:
    return [(np.array([20.0, 6]), np.array([100.0]), np.array([40.0]))] + [
        (rng.normal(0, 5, k + 1), rng.normal(50, 20, k), rng.uniform(2, 9, k)) for k in (2, 5)
    ]


def _raw(b: Floats, means: Floats, sds: Floats) -> Floats:
    return np.r_[b[0] - b[1:] / sds @ means, b[1:] / sds]


back_to_raw_units = FunctionExercise(
    name="back_to_raw_units",
    title="Put the units back",
    reference=_raw,
    cases=_standard_fits,
    mistakes=[
        Mistake(
            lambda b, means, sds: np.r_[b[0], b[1:] / sds],
            "The slopes are right. But `b[0]` is the prediction at the means, and the intercept "
            "is the prediction at 0.",
        ),
        Mistake(
            lambda b, means, sds: _raw(b, means, 1 / sds),
            "A slope per SD becomes a slope per unit when you divide by the SD, not multiply.",
        ),
        Mistake(
            lambda b, means, sds: np.r_[b[0] - b[1:] @ means, b[1:] / sds],
            "The slopes are right. In the intercept, multiply the means by those new slopes, not "
            "by the old ones.",
        ),
        Mistake(
            lambda b, means, sds: _raw(b, -means, sds),
            "The slopes are right. To get from the means back to 0, subtract each slope times its "
            "mean.",
        ),
        Mistake(
            lambda b, means, sds: _raw(b, means, sds)[0] + b[1:] / sds,
            "With a numpy array, `+` adds the intercept to every slope. Join them with "
            "`np.concatenate([[intercept], slopes])`.",
        ),
    ],
    hints=[
        "Write out b₀ + b₁(x − mean)/sd. What multiplies x, and what is left over?",
        "Find the new slopes first. `np.concatenate([[intercept], slopes])` joins the pieces.",
    ],
    takeaway="Compute in units that suit the machine, and report in units that suit the reader.",
)


def _triangles(rng: np.random.Generator) -> list[Arguments]:
    return [(np.array([[2.0, 1], [0, 4]]), np.array([7.0, 12]))] + [
        (np.triu(rng.uniform(1, 3, (p, p))), rng.normal(0, 5, p)) for p in (1, 3, 6)
    ]


def _in_whole_numbers(R: Floats, c: Floats) -> Floats:
    beta = np.zeros(len(c))
    for j in reversed(range(len(c))):
        beta[j] = int((c[j] - R[j] @ beta) / R[j, j])
    return beta


back_substitute = FunctionExercise(
    name="back_substitute",
    title="Solve from the bottom up",
    reference=lambda R, c: np.linalg.solve(R, c),
    cases=_triangles,
    mistakes=[
        Mistake(
            lambda R, c: c / np.diag(R),
            "Only the last entry is right. Each row above needs the entries below it, so start "
            "at the bottom and subtract their part before you divide.",
        ),
        Mistake(
            lambda R, c: np.linalg.solve(2 * np.diag(np.diag(R)) - R, c),
            "The known terms move to the other side of the equation, so subtract them.",
        ),
        Mistake(
            lambda R, c: np.linalg.solve(np.tril(R, 1), c),
            "Each row uses only the next entry. It must subtract the part of every entry found "
            "so far.",
        ),
        Mistake(
            lambda R, c: np.linalg.solve(R, c)[::-1],
            "The numbers are right, but they are in the order you found them. Reverse them.",
        ),
        Mistake(
            lambda R, c: np.r_[0, np.linalg.solve(R, c)[1:]],
            "The loop never reaches row 0. `range(p - 1, 0, -1)` stops at 1.",
        ),
        Mistake(
            lambda R, c: np.linalg.solve(np.triu(R, 1) + np.eye(len(c)), c),
            "After subtracting the known terms, divide by the row's diagonal entry.",
        ),
        Mistake(
            _in_whole_numbers,
            "Your array holds integers, so each result was cut to a whole number. Start from "
            "`np.zeros(len(c))`.",
        ),
    ],
    hints=[
        "Start with `beta = np.zeros(len(c))`, and loop over `reversed(range(len(c)))`.",
        "Row j says `R[j, j] * beta[j] + R[j, j+1:] @ beta[j+1:] = c[j]`, and only `beta[j]` is "
        "unknown.",
    ],
    takeaway="With `Q, R = np.linalg.qr(X)`, `back_substitute(R, Q.T @ y)` is a sound solver.",
)

what_qr_cannot_fix = ChoiceExercise(
    name="what_qr_cannot_fix",
    title="Will a better solver help?",
    options=[
        Option(
            "Nothing visible: the doubt is in the data, not the arithmetic.",
            "With κ = 100 even the textbook formula keeps about 12 digits. The standard errors "
            "are large because the data cannot tell the two covariates apart, and every accurate "
            "method reports that.",
            right=True,
        ),
        Option(
            "The standard errors shrink, since QR does not square κ.",
            "Squaring κ magnifies rounding error. Standard errors measure sampling noise, and "
            "would be the same in exact arithmetic.",
        ),
        Option(
            "The slopes change a lot, since the old ones were rounding noise.",
            "Count the digits: κ² is 10,000, which costs 4 of the 16.",
        ),
        Option(
            "The fit improves, since the columns of Q are uncorrelated.",
            "Q's columns make the same combinations as X's, so the fitted values are the same.",
        ),
    ],
    hints=[
        "How many digits does each method keep when κ is 100?",
        "Would the standard errors be small on a computer with a million digits?",
    ],
)


def _walks(rng: np.random.Generator) -> list[Arguments]:
    cases = [(np.array([[1.0, -1], [1, 0], [1, 1]]), np.array([1.0, 2, 6]), 0.25, 2)]
    for n, p, steps in [(10, 3, 1), (40, 4, 7)]:
        X = with_ones(rng.uniform(-1, 1, (n, p - 1)))
        cases.append((X, rng.normal(5, 2, n), 0.05, steps))
    return cases


def _descend(X: Floats, y: Floats, step_size: float, steps: int) -> Floats:
    return gradient_descent(X, y, step_size, steps, may_diverge=True)[-1]


def _climb(X: Floats, y: Floats, step_size: float, steps: int) -> Floats:
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        beta = beta - step_size * 2 / len(y) * X.T @ (y - X @ beta)
    return beta


descend_the_risk = FunctionExercise(
    name="descend_the_risk",
    title="Gradient descent",
    reference=_descend,
    cases=_walks,
    mistakes=[
        Mistake(
            lambda X, y, size, steps: _descend(X, y, size * len(y), steps),
            "That is the gradient of RSS, so your steps are n times too long. The risk is a mean, "
            "and its gradient keeps the 1/n.",
        ),
        Mistake(
            lambda X, y, size, steps: _descend(X, y, size / 2, steps),
            "Your steps are half as long as they should be. The gradient of a square has a 2.",
        ),
        Mistake(
            _climb, "You are walking uphill. Check the sign of the gradient, then subtract it."
        ),
        Mistake(
            lambda X, y, size, steps: steps * _descend(X, y, size, 1),
            "Every step used the first gradient. Work out the residuals afresh inside the loop.",
        ),
        Mistake(
            lambda X, y, size, steps: _descend(X, y, size, 1),
            "You took only one step. Is your `return` inside the loop?",
        ),
    ],
    hints=[
        "Start from `np.zeros(X.shape[1])`. In a loop, find the residuals, then the gradient.",
        "The gradient is `-2 / len(y) * X.T @ residuals`. Subtract `step_size` times that.",
    ],
    takeaway="Change the gradient, and the same loop trains models that have no formula at all.",
)


def _two_columns(cars: pd.DataFrame) -> Floats:
    return cars[["displacement", "acceleration"]].to_numpy(float)


def _standardised(cars: pd.DataFrame) -> Floats:
    X = _two_columns(cars)
    return (X - X.mean(axis=0)) / X.std(axis=0)


largest_safe_step = NumberExercise(
    name="largest_safe_step",
    title="The edge of the cliff",
    dataset="mpg",
    reference=lambda cars: step_limit(_standardised(cars)),
    mistakes=[
        Mistake(
            lambda cars: step_limit(_two_columns(cars)),
            "That is the limit for the raw columns. See how tiny it is! Put them in standard "
            "units first.",
        ),
        Mistake(
            lambda cars: len(cars) / np.linalg.norm(_standardised(cars), -2) ** 2,
            "You used the gentlest direction. The steepest one, with the largest singular value, "
            "is the first to blow up.",
        ),
        Mistake(
            lambda cars: len(cars) / np.linalg.norm(_standardised(cars), 2),
            "Square the singular value: the risk is made of squares.",
        ),
        Mistake(
            lambda cars: step_limit(_standardised(cars)) * len(cars) / (len(cars) - 1),
            "Very close, but your SDs divide by n − 1, as pandas does. Pass `ddof=0`.",
        ),
    ],
    hints=[
        "Build a matrix of the two columns, each with its mean subtracted and divided by its SD.",
        "The first entry of `np.linalg.svd(Z, compute_uv=False)` is the largest singular value.",
    ],
    takeaway="For two columns in standard units, the limit works out as 1/(1 + |r|).",
)

longer_and_wider = ChoiceExercise(
    name="longer_and_wider",
    title="How long will it take?",
    options=[
        Option(
            "About 90 seconds",
            "The work goes as np². Ten times the rows and three times the columns make 10 × 3² = "
            "90 times the work.",
            right=True,
        ),
        Option(
            "About 30 seconds",
            "The table is 30 times larger, but each column must be compared with every other, so "
            "p counts twice.",
        ),
        Option(
            "About 300 seconds",
            "You squared the rows. Nothing in QR compares each row with every other; it is the "
            "columns that come in pairs.",
        ),
        Option(
            "About 27 seconds",
            "p³ is the cost of work on a p × p matrix alone. With many rows, going through the "
            "table costs far more.",
        ),
    ],
    hints=[
        "By what factor does n grow? And p?",
        "How many pairs of columns are there, and how long is each column?",
    ],
)
