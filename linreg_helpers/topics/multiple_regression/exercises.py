"""The exercises of lesson 05, each with the mistakes that its learners make."""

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
from linreg_helpers.stats.bare_fits import line_slope, residuals, with_ones
from linreg_helpers.stats.closed_forms import normal_equations
from linreg_helpers.topics.multiple_regression.regressing import (
    NUMERIC,
    adjust,
    coefficients,
    left_over,
)


def _triples(rng: np.random.Generator) -> list[Arguments]:
    """(x, z, y): five rows to follow by hand, then samples in which z goes with x."""
    x, z = np.array([0.0, 1, 2, 3, 4]), np.array([1.0, 1, 3, 3, 7])
    triples = [(x, z, np.array([9.0, 11, 6, 7, 1]))]
    for n, link in [(6, 0.8), (40, -1.5), (15, 2)]:
        x = rng.normal(5, 2, n)
        z = 3 + link * x + rng.normal(0, 2, n)
        triples.append((x, z, 10 + x - 2 * z + rng.normal(0, 2, n)))
    return triples


both_slopes = FunctionExercise(
    name="both_slopes",
    title="Marginal and adjusted",
    reference=lambda x, z, y: (line_slope(x, y), coefficients(y, x, z)[1]),
    cases=_triples,
    mistakes=[
        Mistake(
            lambda x, z, y: (coefficients(y, x, z)[1], line_slope(x, y)),
            "Both numbers are right. Return the marginal slope first.",
        ),
        Mistake(
            lambda x, z, y: (line_slope(x, y), coefficients(y, x, z)[2]),
            "Your second number is the coefficient of z. You want that of x, with z in the model.",
        ),
        Mistake(
            lambda x, z, y: coefficients(y, x, z)[1:],
            "Those are the slopes of x and z in one fit. The marginal slope needs a fit of its "
            "own, without z.",
        ),
        Mistake(
            lambda x, z, y: (coefficients(y, x)[0], coefficients(y, x, z)[0]),
            "Those are the intercepts. Entry 0 belongs to the ones, and entry 1 to x.",
        ),
        Mistake(
            lambda x, z, y: (x @ y / (x @ x), normal_equations(np.column_stack([x, z]), y)[0]),
            "Neither of your fits has an intercept. Each design needs a column of ones.",
        ),
        Mistake(
            lambda x, z, y: (line_slope(x, y), line_slope(x, left_over(y, z))),
            "You fitted z first and gave x what was left, so z took all that they share. Put both "
            "in one design and fit once.",
        ),
    ],
    hints=[
        "You need two fits. One design has two columns and the other three.",
        "`np.column_stack([np.ones(len(x)), x, z])` is the larger. Which coefficient is x's?",
    ],
    takeaway="Neither slope is the wrong one. They answer different questions.",
)


def _origin_model(cars: pd.DataFrame, *others: str) -> Floats:
    """The coefficients of japan and usa, with europe as the reference."""
    dummies = [cars["origin"] == level for level in ("japan", "usa")]
    return coefficients(cars["mpg"], *dummies, *(cars[name] for name in others))[1:3]


japan_usa_gap = NumberExercise(
    name="japan_usa_gap",
    title="Like for like",
    dataset="mpg",
    reference=lambda cars: float(_origin_model(cars, "weight", "model_year") @ [1, -1]),
    mistakes=[
        Mistake(
            lambda cars: _origin_model(cars, "weight", "model_year")[0],
            "That compares Japan with Europe, the reference level. You need the American "
            "coefficient too.",
        ),
        Mistake(
            lambda cars: -_origin_model(cars, "weight", "model_year")[1],
            "That compares Europe with the USA. You need the Japanese coefficient too.",
        ),
        Mistake(
            lambda cars: _origin_model(cars, "weight", "model_year").sum(),
            "You added the two coefficients. Each is a gap from Europe, so subtract them.",
        ),
        Mistake(
            lambda cars: _origin_model(cars, *NUMERIC) @ [1, -1],
            "That gap comes from the model with all seven covariates. Fit the smaller model, for "
            "coefficients depend on their company.",
        ),
        Mistake(
            lambda cars: _origin_model(cars) @ [1, -1],
            "That is the gap between the plain means, and the American cars are much heavier. "
            "Hold weight and year fixed by putting them in the model.",
        ),
    ],
    hints=[
        "Use `lr.fit_formula`, and look at the model's `coefficients`.",
        "Write out the prediction for each car, and subtract. Which terms cancel?",
    ],
    takeaway="The plain means are about 10 mpg apart. Most of that gap goes with weight and year.",
)


def _with_others(rng: np.random.Generator) -> list[Arguments]:
    cases = []
    for extra, (x, z, y) in enumerate(_triples(rng)):
        more = rng.normal(2, 1, (x.size, extra)) + x[:, None] / 4
        cases.append((x, with_ones(z, more), y))
    return cases


added_variable_points = FunctionExercise(
    name="added_variable_points",
    title="An added-variable plot",
    reference=lambda x, others, y: (residuals(others, x), residuals(others, y)),
    cases=_with_others,
    mistakes=[
        Mistake(
            lambda x, others, y: (x, residuals(others, y)),
            "You took the other columns out of y only. Take them out of x too, or the slope comes "
            "out too flat.",
        ),
        Mistake(
            lambda x, others, y: (residuals(others, x), y),
            "This gives the right slope but the wrong scatter. Take the others out of y too.",
        ),
        Mistake(
            lambda x, others, y: (residuals(others, x), left_over(y, others[:, 1:], x)),
            "Your fit of y includes x, which leaves nothing for x to explain. Use `others` alone.",
        ),
        Mistake(
            lambda x, others, y: (x - residuals(others, x), y - residuals(others, y)),
            "Those are the fitted values. The plot shows what is left: the residuals.",
        ),
        Mistake(
            lambda x, others, y: (residuals(others, y), residuals(others, x)),
            "Both arrays are right. Return the one for x first.",
        ),
    ],
    hints=[
        "Make two fits with the same design. In one of them, x plays the outcome.",
        "The residuals of any `v` are `v - others @ np.linalg.lstsq(others, v)[0]`.",
    ],
    takeaway="However many covariates there are, each coefficient is the slope of a flat picture.",
)


def _grouped(rng: np.random.Generator) -> list[Arguments]:
    groups = np.array(["a", "a", "b", "b", "b"])
    cases = [(np.array([0.0, 2, 4, 6, 8]), np.array([6.0, 10, 1, 2, 3]), groups)]
    for sizes in [(4, 9, 6), (12, 3, 7, 5)]:
        codes = rng.permutation(np.repeat(np.arange(len(sizes)), sizes))
        x = 3 * codes + rng.normal(10, 2, codes.size)
        y = x - 5 * codes**2 + rng.normal(0, 2, codes.size)
        cases.append((x, y, np.array(list("pqrs"))[codes]))
    return cases


def _dummies(groups: np.ndarray) -> Floats:
    return (groups[:, None] == np.unique(groups)[1:]).astype(float)


def _own_slopes(x: Floats, y: Floats, groups: np.ndarray) -> list[float]:
    return [line_slope(x[groups == level], y[groups == level]) for level in np.unique(groups)]


within_group_slope = FunctionExercise(
    name="within_group_slope",
    title="The slope within groups",
    reference=lambda x, y, groups: coefficients(y, x, _dummies(groups))[1],
    cases=_grouped,
    may_use=["least_squares_line"],
    mistakes=[
        Mistake(
            lambda x, y, groups: line_slope(x, y),
            "That is the pooled slope. Subtracting the overall mean changes no slope: subtract "
            "from each value the mean of its own group.",
        ),
        Mistake(
            lambda x, y, groups: line_slope(x, left_over(y, _dummies(groups))),
            "You took the group means out of y only. Take them out of x too.",
        ),
        Mistake(
            lambda x, y, groups: np.mean(_own_slopes(x, y, groups)),
            "A plain mean of the groups' slopes counts them equally. Least squares trusts a group "
            "more when it is large and its x is spread out. Fit one line to all centred points.",
        ),
        Mistake(_own_slopes, "That is a slope for each group. The model has one, shared by all."),
    ],
    hints=[
        "A fit on group dummies predicts each group's mean. So what are its residuals?",
        "Loop over `np.unique(groups)`. On a copy of x, subtract `x[groups == level].mean()` from "
        "that group's rows. Do the same for y, and find the slope of one on the other.",
    ],
    takeaway="Adjusting for a group slides every group's cloud to the origin before fitting.",
)


def _with_coefficients(rng: np.random.Generator) -> list[Arguments]:
    return [(x, z, *map(float, coefficients(y, x, z)[1:])) for x, z, y in _triples(rng)]


slope_without_z = FunctionExercise(
    name="slope_without_z",
    title="What if z were left out?",
    reference=lambda x, z, beta_x, beta_z: line_slope(x, beta_x * x + beta_z * z),
    cases=_with_coefficients,
    may_use=[
        "least_squares_line",
        "correlation",
        "standard_units",
        "fit",
        "fit_formula",
        "coefficients",
    ],
    mistakes=[
        Mistake(
            lambda x, z, beta_x, beta_z: beta_x + beta_z * line_slope(z, x),
            "You used the slope of x on z. You need how much z comes with one more unit of x, so "
            "z plays the outcome.",
        ),
        Mistake(
            lambda x, z, beta_x, beta_z: beta_x + beta_z * np.corrcoef(x, z)[0, 1],
            "The correlation is the slope of z on x only when their SDs are equal, as they are in "
            "the explorer. Multiply it by the SD of z over the SD of x.",
        ),
        Mistake(
            lambda x, z, beta_x, beta_z: beta_x + beta_z * (x @ z) / (x @ x),
            "Your line of z on x has no intercept. A ratio of dot products is the slope only "
            "after you subtract the means.",
        ),
        Mistake(
            lambda x, z, beta_x, beta_z: beta_x + beta_z * np.cov(x, z)[0, 1] / np.var(x),
            "`np.cov` divides by n − 1, but `np.var` divides by n. Use the same divisor in both.",
        ),
        Mistake(
            lambda x, z, beta_x, beta_z: beta_z * line_slope(x, z),
            "That is the part borrowed from z. Add the part that is x's own.",
        ),
        Mistake(
            lambda x, z, beta_x, beta_z: beta_x - beta_z * line_slope(x, z),
            "Leaving z out adds the borrowed part. Subtracting it leads the other way.",
        ),
    ],
    hints=[
        "One more unit of x brings how much more z with it? That is a slope from lesson 02.",
        "x is credited with its own coefficient, and with that much of z's.",
    ],
    takeaway="If you can guess the two signs, you know which way a missing variable pushes.",
)

bigger_engine_claim = ChoiceExercise(
    name="bigger_engine_claim",
    title="Say what it means",
    options=[
        Option(
            "Of two cars alike in the other six, it predicts more mpg for the larger engine.",
            "A coefficient compares predictions, with the other columns of this model held fixed. "
            "It promises nothing more.",
            right=True,
        ),
        Option(
            "Fitting a larger engine to a car, with no other change, would raise its mpg.",
            "That is a claim about cause, and nobody changed any engines. Cars with large engines "
            "may differ in ways that the table lacks, such as gearing or fuel.",
        ),
        Option(
            "Over the whole table, the cars with larger engines tend to have higher mpg.",
            "That describes the marginal slope, which is negative: larger engines come in heavier "
            "cars.",
        ),
        Option(
            "Engine size must be unimportant, because its coefficient is so close to 0.",
            "A coefficient's size depends on its units. Per litre, this one would be 61 times as "
            "large, and the model would be the same.",
        ),
    ],
    hints=[
        "Which cars does a coefficient compare?",
        "Were the cars observed as they came, or did someone run an experiment on them?",
    ],
)


def _curved(rng: np.random.Generator) -> list[Arguments]:
    drawn = [(rng.normal(0, 2, 5), rng.uniform(2, 9), rng.uniform(2, 9)) for _ in range(3)]
    return [(np.array([10.0, 2, 1, 5, 3]), 4.0, 2.0), *drawn]


gain_from_one_more = FunctionExercise(
    name="gain_from_one_more",
    title="When no single coefficient will do",
    reference=lambda beta, x, z: beta[1] + beta[2] * (2 * x + 1) + beta[4] * z,
    cases=_curved,
    mistakes=[
        Mistake(
            lambda beta, x, z: beta[1],
            "When x moves, the columns x² and xz move with it. Count their changes too.",
        ),
        Mistake(
            lambda beta, x, z: beta[1] + 2 * beta[2] * x + beta[4] * z,
            "That is the derivative, which is right for a tiny nudge. Over a whole unit, x² grows "
            "by 2x + 1.",
        ),
        Mistake(
            lambda beta, x, z: beta[1] + beta[2] * (2 * x + 1),
            "z stays fixed, but the column xz does not: it grows by z.",
        ),
        Mistake(
            lambda beta, x, z: beta[1] + beta[2] + beta[4] * z,
            "The column x² does not grow by 1. It goes from x² to (x + 1)².",
        ),
    ],
    hints=[
        "Write the row of the design matrix before the change, and again after it.",
        "Subtract the two predictions. No algebra is needed.",
    ],
    takeaway="When in doubt about a coefficient, predict two cases and subtract.",
)

escape_the_trap = FunctionExercise(
    name="escape_the_trap",
    title="Out of the trap",
    reference=lambda beta: np.r_[beta[0] + beta[1], beta[2:] - beta[1]],
    cases=lambda rng: [(np.array([20.0, 7, 10, 1]),)] + [(rng.normal(5, 5, p),) for p in (3, 4, 6)],
    mistakes=[
        Mistake(
            lambda beta: np.delete(beta, 1),
            "Just deleting the first level's coefficient changes that level's fitted value. Move "
            "it into the intercept, and make up for that in the other levels.",
        ),
        Mistake(
            lambda beta: np.r_[beta[0] + beta[1], beta[2:]],
            "The intercept is right. But every level gets the intercept, so the others are now too "
            "high by what you moved into it.",
        ),
        Mistake(
            lambda beta: np.r_[beta[0], beta[2:] - beta[1]],
            "The gaps are right. The new intercept must be the first level's fitted value.",
        ),
        Mistake(
            lambda beta: np.r_[beta[0] + beta[1], beta[1:] - beta[1]],
            "These fit correctly. Now leave out the first level's zero: it has no column any more.",
        ),
        Mistake(
            lambda beta: beta[0] + beta[1:],
            "Those are the levels' fitted values. Keep the first, and turn the others into gaps "
            "from it.",
        ),
        Mistake(
            lambda beta: beta[0] + beta[2:],
            "`[first] + rest` adds the number to each entry of an array. To join them, use "
            "`np.append(first, rest)`.",
        ),
    ],
    hints=[
        "Work out the fitted value of each level. Those must not change.",
        "The new intercept is the first level's fitted value, and the rest are gaps from it. "
        "`np.append(first, rest)` joins a number to an array.",
    ],
    takeaway="Every solution of the trap leads to this answer: gaps between levels are unique.",
)


def _r_squared(X: Floats, y: Floats) -> float:
    return float(1 - residuals(X, y).var() / y.var())


def _designs(rng: np.random.Generator) -> list[Arguments]:
    return [(with_ones(x, z), y) for x, z, y in _triples(rng)] + [
        (others, y) for _, others, y in _with_others(rng)[2:]
    ]


penalised_r_squared = FunctionExercise(
    name="penalised_r_squared",
    title="Find the bug",
    reference=lambda X, y: adjust(_r_squared(X, y), y.size, X.shape[1]),
    cases=_designs,
    unfixed=lambda X, y: adjust(_r_squared(X, y), y.size, X.shape[1] + 1),
    mistakes=[
        Mistake(
            _r_squared,
            "That is plain R². Each sum of squares needs its own degrees of freedom.",
        ),
        Mistake(
            lambda X, y: adjust(_r_squared(X, y), y.size, X.shape[1] - 1),
            "Now the intercept is not counted at all. RSS is divided by n minus the number of "
            "columns of X.",
        ),
        Mistake(
            lambda X, y: 1 - (1 - _r_squared(X, y)) * y.size / (y.size - X.shape[1]),
            "RSS is now right, but TSS is the RSS of a model with one coefficient, so it is "
            "divided by n − 1. `np.var` divides by n.",
        ),
    ],
    hints=[
        "Give it an X that is only a column of ones. That model is the mean, so what should it "
        "score? What does it score?",
        "Some books write n − k − 1, where k counts the covariates. What does `X.shape[1]` count?",
    ],
    takeaway=(
        "The intercept was counted twice. Before you borrow a formula, check whether its p "
        "includes the intercept. Ours always does."
    ),
)
