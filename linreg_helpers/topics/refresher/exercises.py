"""The exercises of the refresher, each with the mistakes that its learners make."""

import numpy as np

from linreg_helpers.checking import ChoiceExercise, FunctionExercise, Mistake, Option
from linreg_helpers.checking.observing import Arguments
from linreg_helpers.stats.arrays import Floats


def _tables(rng: np.random.Generator) -> list[Arguments]:
    by_hand = np.array([[1.0, 10], [2, 30], [6, 20]])
    return [(by_hand,), (rng.normal(5, 2, (3, 3)),), (rng.normal(5, 2, (8, 4)),)]


def _vector_pairs(rng: np.random.Generator) -> list[Arguments]:
    by_hand = (np.array([4.0, 6]), np.array([1.0, 2]))
    return [by_hand, *((rng.normal(0, 1, n), rng.normal(0, 3, n)) for n in (3, 10))]


centre_each_column = FunctionExercise(
    name="centre_each_column",
    title="Centre a table",
    reference=lambda table: table - table.mean(axis=0),
    cases=_tables,
    mistakes=[
        Mistake(
            lambda table: table - table.mean(),
            "You subtracted one mean for the whole table. Give `mean` an `axis`.",
        ),
        Mistake(
            lambda table: table - table.mean(axis=1),
            "`axis=1` gives a mean for each row. The mean of each column is `axis=0`.",
        ),
        Mistake(
            lambda table: table - table.mean(axis=1, keepdims=True),
            "You centred each row. Take the means down the columns, with `axis=0`.",
        ),
        Mistake(
            lambda table: table.mean(axis=0),
            "These are the right means. Now subtract them from the table.",
        ),
    ],
    hints=[
        "First get one mean for each column. Which axis should disappear?",
        "A table of shape (n, p) minus a vector of shape (p,) subtracts it from every row.",
    ],
    takeaway="Broadcasting did the work of two loops.",
)

total_squared_gap = FunctionExercise(
    name="total_squared_gap",
    title="Find the bug",
    reference=lambda y, column: np.sum((y - column.ravel()) ** 2),
    cases=lambda rng: [(u, v[:, None]) for u, v in _vector_pairs(rng)],
    unfixed=lambda y, column: np.sum((y - column) ** 2),
    mistakes=[
        Mistake(
            lambda y, column: np.sum((y - column[0]) ** 2),
            "`column[0]` is the first *row*, a single value. The whole column is `column[:, 0]`.",
        ),
        Mistake(
            lambda y, column: np.sum((y - column) ** 2) / y.size,
            "Dividing by n does not undo it: the table still pairs every entry with every other. "
            "Make the two shapes match before you subtract.",
        ),
        Mistake(
            lambda y, column: np.mean((y - column.ravel()) ** 2),
            "The shapes match now, but that is the mean of the squares. Keep the sum.",
        ),
    ],
    hints=[
        "Print `(y - column).shape`. How many differences should there be?",
        "Turn the (n, 1) array into an (n,) one before you subtract.",
    ],
    takeaway="When a number looks wrong and there is no error message, print the shapes.",
)

distance_between = FunctionExercise(
    name="distance_between",
    title="How far apart?",
    reference=lambda u, v: np.linalg.norm(u - v),
    cases=_vector_pairs,
    mistakes=[
        Mistake(lambda u, v: (u - v) @ (u - v), "That is the squared distance. Take its root."),
        Mistake(
            lambda u, v: abs(np.linalg.norm(u) - np.linalg.norm(v)),
            "That compares the two lengths, but equally long arrows can point far apart. "
            "Subtract first, then take the length.",
        ),
        Mistake(
            lambda u, v: np.linalg.norm(u) - np.linalg.norm(v),
            "You took the lengths and then subtracted. Subtract the vectors first.",
        ),
        Mistake(
            lambda u, v: np.abs(u - v),
            "You still have a number for each entry. `*` multiplies entry by entry; `@` also "
            "adds up.",
        ),
        Mistake(
            lambda u, v: np.abs(u - v).sum(),
            "That walks along each axis in turn. For the straight line, square, add, and take "
            "the root.",
        ),
        Mistake(
            lambda u, v: np.sqrt(u @ v),
            "`u @ v` is not a squared length. Find the arrow `u - v`, and take its dot product "
            "with itself.",
        ),
    ],
    hints=[
        "`u - v` is the arrow from the tip of v to the tip of u.",
        "The length of an arrow is the root of its dot product with itself.",
    ],
    takeaway="Least squares makes this distance, from predictions to outcomes, as small as it can.",
)

column_dot_products = FunctionExercise(
    name="column_dot_products",
    title="Every pair of columns",
    reference=lambda table: table.T @ table,
    cases=_tables,
    mistakes=[
        Mistake(
            lambda table: table @ table.T,
            "These are the dot products of the *rows*. Put the transpose on the left.",
        ),
        Mistake(
            lambda table: table.T * table,
            "`*` works entry by entry and adds nothing up. Dot products need `@`.",
        ),
        Mistake(
            lambda table: table @ table,
            "That pairs rows with columns, and runs only on a square table. Transpose the first.",
        ),
        Mistake(
            lambda table: (table * table).sum(axis=0),
            "That pairs each column only with itself. You need every pair, in a p × p table.",
        ),
    ],
    hints=[
        "`A @ B` takes the dot product of each row of A with each column of B.",
        "Which matrix has the columns of `table` as its rows? Aim for (p, n) @ (n, p).",
    ],
    takeaway="This is XᵀX, the matrix at the centre of lesson 04.",
)


def _orders(rng: np.random.Generator) -> list[Arguments]:
    cases: list[Arguments] = [
        (np.array([[1.0, 2], [3, 1]]), np.array([8.0, 9]), np.array([2.0, 5]))
    ]
    for p in (3, 4):
        # A heavy diagonal keeps the columns independent.
        orders = rng.integers(1, 4, (p, p)) + 12 * np.eye(p)
        cases.append((orders, orders @ rng.uniform(1, 5, p), rng.integers(1, 6, p).astype(float)))
    return cases


next_bill = FunctionExercise(
    name="next_bill",
    title="Work out the prices",
    reference=lambda orders, bills, new_order: new_order @ np.linalg.solve(orders, bills),
    cases=_orders,
    mistakes=[
        Mistake(
            lambda orders, bills, new: np.linalg.solve(orders, bills),
            "These are the prices. Now use them to cost the new order.",
        ),
        Mistake(
            lambda orders, bills, new: new * np.linalg.solve(orders, bills),
            "These are the costs of each item. Add them up, or use `@` in place of `*`.",
        ),
        Mistake(
            lambda orders, bills, new: new @ np.linalg.solve(orders.T, bills),
            "Your matrix is transposed. Each row of `orders` is already one equation.",
        ),
        Mistake(
            lambda orders, bills, new: new @ (1 / orders) @ bills,
            "`1 / orders` and `orders**-1` divide entry by entry, which is not the inverse. Use "
            "`np.linalg.solve`.",
        ),
        Mistake(
            lambda orders, bills, new: new @ bills,
            "The bills are what whole orders cost. Solve for the price of each item first.",
        ),
    ],
    hints=[
        "The unknown prices satisfy `orders @ prices = bills`.",
        "Solve for the prices. The new bill is a dot product.",
    ],
    takeaway="Find the unknowns from old cases, then predict a new one: regression in miniature.",
)

dependent_trio = ChoiceExercise(
    name="dependent_trio",
    title="Spot the dependence",
    options=[
        Option(
            "Ones; the temperature in °C; the temperature in °F.",
            "°F = 32 × ones + 1.8 × °C, so the third column is a mix of the other two.",
            right=True,
        ),
        Option(
            "Ones; the temperature in °C; the square of that temperature.",
            "The square is *determined* by the temperature, but it is not a *mix*: no a + b·t "
            "equals t² at three different temperatures.",
        ),
        Option(
            "Ones; the temperature at noon; the temperature at one o'clock.",
            "These are close, but dependence means an exact mix in every row. Nearly dependent "
            "columns bring troubles of their own, as lesson 04 shows.",
        ),
        Option(
            "Ones; the temperature in °C; the day's rainfall in mm.",
            "No fixed recipe turns a day's temperature into exactly its rainfall.",
        ),
    ],
    hints=[
        "Look for a column that equals a × (first) + b × (second) in every row.",
        "How do you convert Celsius to Fahrenheit?",
    ],
)


def _noise(seed: int, n: int, sd: float) -> Floats:
    return np.random.default_rng(seed).normal(0, sd, n)


repeatable_noise = FunctionExercise(
    name="repeatable_noise",
    title="Noise to order",
    reference=lambda seed, n, variance: _noise(seed, n, np.sqrt(variance)),
    cases=lambda rng: [
        (1, 3, 4.0),
        *((int(rng.integers(999)), n, rng.uniform(2, 9)) for n in (5, 20)),
    ],
    mistakes=[
        Mistake(_noise, "`rng.normal` takes the SD, which is the square root of the variance."),
        Mistake(
            lambda seed, n, variance: _noise(seed, n, variance**2),
            "The SD is the square *root* of the variance, not its square.",
        ),
        Mistake(
            lambda seed, n, variance: np.repeat(_noise(seed, 1, np.sqrt(variance)), n),
            "Every value is the same. Make the generator once, and draw n values from it.",
        ),
        Mistake(
            lambda seed, n, variance: _noise(seed, n, 1),
            "These have variance 1. Pass the SD that you want as `scale`.",
        ),
        Mistake(
            lambda seed, n, variance: _noise(42, n, np.sqrt(variance)),
            "Your generator always starts from 42. Make it from the argument `seed`.",
        ),
    ],
    hints=[
        "Make a generator from `seed` inside your function, so that every call starts afresh.",
        "`rng.normal(loc, scale, size)` takes the mean, the SD and how many.",
    ],
    takeaway="The same seed gives the same noise, so a simulation can be checked.",
)
