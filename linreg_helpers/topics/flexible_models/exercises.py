"""The exercises of lesson 10, each with the mistakes that its learners make."""

from collections.abc import Callable
from functools import partial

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
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.loess import tricube
from linreg_helpers.stats.tree import grow_tree
from linreg_helpers.topics.flexible_models.cars import polynomial


def _era_risk(cars: pd.DataFrame, train: str, test: str, degree: int = 2) -> float:
    eras = {"early": cars["model_year"] <= 78, "late": cars["model_year"] > 78, "all": slice(None)}
    (x, y), (new_x, new_y) = (
        cars.loc[eras[era], ["horsepower", "mpg"]].to_numpy(float).T for era in (train, test)
    )
    return float(np.mean((new_y - polynomial(x, y, new_x, degree)) ** 2))


later_cars_risk = NumberExercise(
    name="later_cars_risk",
    title="Test on the future",
    dataset="mpg",
    reference=lambda cars: _era_risk(cars, "early", "late"),
    mistakes=[
        Mistake(
            lambda cars: _era_risk(cars, "early", "early"),
            "That is the training risk. Keep the fit, and score it on the later cars.",
        ),
        Mistake(
            lambda cars: _era_risk(cars, "late", "late"),
            "You refitted on the later cars. A test keeps the coefficients from the earlier ones.",
        ),
        Mistake(
            lambda cars: _era_risk(cars, "all", "late"),
            "Your fit saw every car, including those that it is tested on. Fit to the earlier "
            "cars alone.",
        ),
        Mistake(
            lambda cars: _era_risk(cars, "early", "late") ** 0.5,
            "That is the root of the risk. Give the mean squared error itself.",
        ),
        Mistake(
            lambda cars: _era_risk(cars, "early", "late", degree=1),
            "That is the test risk of a line. Add the square of horsepower.",
        ),
        Mistake(
            lambda cars: _era_risk(cars.assign(model_year=cars["model_year"] + 1), "early", "late"),
            "The cars of 1978 went into your test set. Train on them too: use `<=`.",
        ),
    ],
    hints=[
        '`early = cars[cars["model_year"] <= 78]` picks the training cars. The rest are the test.',
        "`np.polyfit(x, y, 2)` gives a quadratic's coefficients, and `np.polyval` evaluates them "
        "at new values of x.",
    ],
    takeaway=(
        "That is far worse than a random split suggests, because later cars were thriftier at "
        "the same power. A test risk speaks only for data like the test set."
    ),
)


def _dealt(rng: np.random.Generator) -> list[Arguments]:
    cases = [(np.arange(1.0, 7), np.array([2.0, 1, 5, 4, 8, 6]), np.array([0, 1, 2, 0, 1, 2]))]
    for n, k in [(11, 2), (43, 5), (7, 7)]:
        x = rng.uniform(0, 10, n)
        cases.append((x, 0.3 * x**2 + rng.normal(0, 2, n), rng.permutation(n) % k))
    return cases


def _fold_losses(
    x: Floats, y: Floats, fold: Floats, trains: Callable[..., np.ndarray] = np.not_equal
) -> list[Floats]:
    """Each fold's squared misses, from a line fitted to the rows that `trains(fold, j)` picks."""
    losses = []
    for j in np.unique(fold):
        train, held = trains(fold, j), fold == j
        losses.append((y[held] - np.polyval(np.polyfit(x[train], y[train], 1), x[held])) ** 2)
    return losses


def _pooled(x: Floats, y: Floats, fold: Floats) -> float:
    return float(np.concatenate(_fold_losses(x, y, fold)).mean())


line_cv_risk = FunctionExercise(
    name="line_cv_risk",
    title="Cross-validate a line",
    reference=_pooled,
    cases=_dealt,
    may_use=["least_squares_line"],
    mistakes=[
        Mistake(
            lambda x, y, fold: np.mean((y - polynomial(x, y, x, 1)) ** 2),
            "That is the training risk: your line has seen the rows that it predicts. Refit "
            "inside the loop, without the held-out fold.",
        ),
        Mistake(
            lambda x, y, fold: np.mean([part.mean() for part in _fold_losses(x, y, fold)]),
            "You averaged the folds' risks, which gives a row in a small fold more say. That is "
            "common, but here take one mean over all n squared misses.",
        ),
        Mistake(
            lambda x, y, fold: _fold_losses(x, y, fold)[-1].mean(),
            "That is the last fold's risk alone. Keep each fold's misses as the loop goes round.",
        ),
        Mistake(
            lambda x, y, fold: _fold_losses(x, y, fold)[0].mean(),
            "That is the first fold's risk alone. Is your `return` inside the loop?",
        ),
        Mistake(
            lambda x, y, fold: _pooled(x, y, fold) * len(y),
            "That is the sum of the squared misses. Divide by n.",
        ),
        Mistake(
            lambda x, y, fold: np.concatenate(_fold_losses(x, y, fold)[:-1]).sum() / len(y),
            "The last fold never had its turn. `range(fold.max())` stops one short.",
        ),
    ],
    hints=[
        "Loop over `np.unique(fold)`. `held = fold == j` marks one fold, and `~held` the others.",
        "Fit to `x[~held]` and `y[~held]`, and store the predictions in `predictions[held]`. "
        "Take the mean squared miss after the loop.",
    ],
    takeaway="Every row is predicted once, by a line that never saw it.",
)


def _scaled_by(basis: Floats, *parts: Floats, ddof: int = 0) -> list[Floats]:
    return [(part - basis.mean()) / basis.std(ddof=ddof) for part in parts]


scale_train_and_test = FunctionExercise(
    name="scale_train_and_test",
    title="Find the leak",
    reference=lambda train, test: _scaled_by(train, train, test),
    cases=lambda rng: [
        (np.array([1.0, 3]), np.array([4.0, 6, 11])),
        (rng.normal(100, 30, 20), rng.normal(120, 40, 7)),
        (rng.normal(0, 1, 5), rng.normal(0, 1, 5)),
    ],
    may_use=["standard_units"],
    unfixed=lambda train, test: _scaled_by(np.r_[train, test], train, test),
    mistakes=[
        Mistake(
            lambda train, test: _scaled_by(train, train) + _scaled_by(test, test),
            "Now each part has its own scale, so the same car would get different values in the "
            "two. Convert the test values with the training mean and SD.",
        ),
        Mistake(
            lambda train, test: [
                (v - train.mean()) / np.r_[train, test].std() for v in (train, test)
            ],
            "The mean is mended, but the SD has still seen the test values.",
        ),
        Mistake(
            lambda train, test: _scaled_by(train, train, test, ddof=1),
            "The leak is gone, but your SD divides by n − 1. Ours divides by n.",
        ),
        Mistake(
            lambda train, test: _scaled_by(test, train, test),
            "Now the test values set the whole scale. It must come from the training values alone.",
        ),
    ],
    hints=[
        "Change one test value. Should the scaled training values change?",
        "A mean and an SD are fitted to data, just as a slope is. Which data may a fit see?",
    ],
    takeaway=(
        "The scale is part of the model: learn it from the training set, then apply it unchanged. "
        "A least-squares line predicts the same on any scale, but ridge does not."
    ),
)

screened_first = ChoiceExercise(
    name="screened_first",
    title="The best ten of 5,000",
    options=[
        Option(
            "The score is too good: the held-out rows helped to pick the ten.",
            "Among 5,000 columns, some match these 50 outcomes by luck, in every fold alike. "
            "Even pure noise scores well this way. Pick the ten afresh inside each training set.",
            right=True,
        ),
        Option(
            "The score is fair: no fold was used to fit its own coefficients.",
            "The coefficients are only the last step. Choosing the ten columns was fitting too, "
            "and it used every outcome.",
        ),
        Option(
            "The score is too good, but using more folds would put it right.",
            "However the rows are dealt, each one has already helped to choose the columns.",
        ),
        Option(
            "The score is too harsh: each fit had fewer than 50 rows to use.",
            "Smaller training sets do cost a little, but something far larger pulls the other "
            "way. Which rows were used to choose the columns?",
        ),
    ],
    hints=[
        "List every step that looked at the outcomes. Which of them came before the folds?",
        "If all 5,000 columns were noise, how would the best ten look on these 50 rows?",
    ],
)

more_rows_no_help = ChoiceExercise(
    name="more_rows_no_help",
    title="Bias or variance?",
    options=[
        Option(
            "Try a more flexible model, or new covariates.",
            "The two risks nearly agree, so there is little variance to remove. What remains is "
            "bias, which flexibility lowers, and noise, which only new covariates can explain.",
            right=True,
        ),
        Option(
            "Collect ten times as many rows of the same kind.",
            "More rows lower the variance, but the small gap between the risks says that it is "
            "tiny already. The same line would come back.",
        ),
        Option(
            "Use a simpler model, to stop the overfitting.",
            "Overfitting shows as a test risk well above the training risk. These nearly agree.",
        ),
        Option(
            "Use more folds in the cross-validation.",
            "That changes how you measure the risk, not how well the model predicts.",
        ),
    ],
    hints=[
        "Which part of the risk opens a gap between training and test scores?",
        "Would a line fitted to another 5,000 rows be much different from this one?",
    ],
)


def _steps(rng: np.random.Generator) -> list[Arguments]:
    """The second case has ties, and tells RSS from a sum of variances."""
    cases = [
        (np.array([1.0, 2, 4, 6, 7]), np.array([9.0, 8, 2, 3, 1])),
        (np.array([5.0, 1, 2, 2, 3, 4, 6, 7]), np.array([5.0, 1, 2, 0, 1, 4, 5, 10])),
    ]
    for n in (9, 40):
        x = rng.choice(200, n, replace=False) / 2
        cases.append((x, 5 * (x > 30) + rng.normal(0, 2, n)))
    return cases


def _cut_scores(x: Floats, y: Floats, score: Callable[[Floats], float]) -> dict[float, float]:
    values = np.unique(x)
    return {c: score(y[x <= c]) + score(y[x > c]) for c in (values[:-1] + values[1:]) / 2}


def _cut(x: Floats, y: Floats) -> float:
    return grow_tree(x, y, depth=1).root.cut


best_first_cut = FunctionExercise(
    name="best_first_cut",
    title="Where to cut",
    reference=_cut,
    cases=_steps,
    mistakes=[
        Mistake(
            lambda x, y: min(_cut_scores(x, y, np.var).items(), key=lambda pair: pair[1])[0],
            "You added the two variances, so a side with one point counts as much as a side with "
            "fifty. Add the two sums of squares.",
        ),
        Mistake(
            lambda x, y: x[x < _cut(x, y)].max(),
            "The groups are right, but that is the last x on the low side. Cut halfway to the "
            "next one.",
        ),
        Mistake(
            lambda x, y: x[x > _cut(x, y)].min(),
            "The groups are right, but that is the first x on the high side. Cut halfway back to "
            "the one before.",
        ),
        Mistake(
            lambda x, y: min(_cut_scores(x, y, lambda side: side.var() * len(side)).values()),
            "That is the least RSS. Return the cut that achieves it.",
        ),
    ],
    hints=[
        "`values = np.unique(x)` is sorted, so `(values[:-1] + values[1:]) / 2` lists the cuts.",
        "For each cut, `y[x <= cut]` and `y[x > cut]` are the two sides. Add their sums of "
        "squares, each about its own mean. `np.argmin` finds the position of the least.",
    ],
    takeaway="A whole tree is this search, repeated on each side.",
)


def _neighbourhoods(rng: np.random.Generator) -> list[Arguments]:
    cases = [(np.array([0.0, 1, 2, 3, 6]), np.array([1.0, 4, 3, 7, 2]), 1.0, 3.0)]
    for n, x0, h in [(20, 0.5, 4.0), (60, 6.0, 2.5)]:
        x = rng.permutation(np.linspace(0, 10, n) + rng.normal(0, 0.1, n))
        cases.append((x, 10 + 4 * np.sin(x) + rng.normal(0, 1, n), x0, h))
    return cases


def _height(
    x: Floats, y: Floats, x0: float, h: float, weight: Callable[[Floats], np.ndarray] = tricube
) -> float:
    X, w = with_ones(x - x0), weight((x - x0) / h)
    return float(np.linalg.solve(X.T * w @ X, X.T * w @ y)[0])


def _through_plain_means(x: Floats, y: Floats, x0: float, h: float) -> float:
    w, dx = tricube((x - x0) / h), x - x.mean()
    return float(y.mean() + (w * dx) @ (y - y.mean()) / (w @ dx**2) * (x0 - x.mean()))


local_line_height = FunctionExercise(
    name="local_line_height",
    title="One point of a loess curve",
    reference=lambda x, y, x0, h: _height(x, y, x0, h),
    cases=_neighbourhoods,
    mistakes=[
        Mistake(
            lambda x, y, x0, h: np.average(y, weights=tricube((x - x0) / h)),
            "That is the weighted mean of y, the line's height at the weighted mean of x. Follow "
            "the slope from there to x0.",
        ),
        Mistake(
            partial(_height, weight=lambda u: (1 - abs(u) ** 3) ** 3),
            "Points beyond the window got negative weights. Set those to 0.",
        ),
        Mistake(
            partial(_height, weight=lambda u: (1 - u**3) ** 3 * (abs(u) < 1)),
            "Points to the left of x0 got weights above 1. Take the absolute value of u before "
            "you cube it.",
        ),
        Mistake(
            partial(_height, weight=lambda u: tricube(u) ** 2),
            "Your weights were squared. `np.polyfit` multiplies each residual by `w` before "
            "squaring, as does scaling the rows, so use the root of the weights.",
        ),
        Mistake(
            partial(_height, weight=lambda u: 1.0 * (abs(u) < 1)),
            "Every point in your window counts equally. Use the tricube weights in the fit.",
        ),
        Mistake(
            _through_plain_means,
            "Your line passes through the plain means of x and y. Those two means need the "
            "weights too.",
        ),
    ],
    hints=[
        "With `u = np.abs(x - x0) / h`, the weights are `np.where(u < 1, (1 - u**3)**3, 0)`.",
        "`np.average(v, weights=w)` is a weighted mean. Use it for the two means, the covariance "
        "and the variance, then move from the point of means to x0.",
    ],
    takeaway="Repeat that for each x0 on a grid, and you have drawn a loess curve.",
)


def _penalised(rng: np.random.Generator) -> list[Arguments]:
    """The last case has twin columns."""
    y = np.array([1.0, 3, 6, 10])
    cases = [(np.array([[-1.0, -1], [-1, 1], [1, -1], [1, 1]]), y, 2.0)]
    for n, p, penalty in [(12, 3, 0.5), (30, 4, 20.0)]:
        X = rng.normal(size=(n, p)) + rng.normal(size=(n, 1))
        cases.append(((X - X.mean(0)) / X.std(0), 20 + X[:, 0] + rng.normal(size=n), penalty))
    return [*cases, (np.array([[-1.0, -1], [-1, -1], [1, 1], [1, 1]]), y, 4.0)]


def _ridge(Z: Floats, y: Floats, penalty: float) -> Floats:
    return np.linalg.solve(Z.T @ Z + penalty * np.eye(Z.shape[1]), Z.T @ y).astype(float)


ridge_slopes = FunctionExercise(
    name="ridge_slopes",
    title="Ridge",
    reference=_ridge,
    cases=_penalised,
    mistakes=[
        Mistake(
            lambda Z, y, penalty: np.linalg.solve(Z.T @ Z + penalty, Z.T @ y),
            "Adding a number to a matrix adds it to every entry. The penalty belongs on the "
            "diagonal alone: multiply it by `np.eye`.",
        ),
        Mistake(
            lambda Z, y, penalty: _ridge(Z, y, penalty * len(y)),
            "Your penalty is n times too large. Here it is added to RSS, not to RSS/n.",
        ),
        Mistake(
            lambda Z, y, penalty: _ridge(Z, y, penalty**2),
            "It is the slopes that are squared, not the penalty.",
        ),
        Mistake(
            lambda Z, y, penalty: np.linalg.solve(Z.T @ Z + penalty * np.eye(len(y)), Z.T @ y),
            "The identity must be the size of ZᵀZ, with a row for each column of Z: "
            "`np.eye(Z.shape[1])`.",
        ),
    ],
    hints=[
        "These are the normal equations with one more term. `np.eye(k)` is the k × k identity.",
        "Build the matrix on the left and the vector on the right, then call `np.linalg.solve`.",
    ],
    takeaway=(
        "One of the checks had two identical columns. Least squares has no single answer there; "
        "ridge shares the slope equally between them."
    ),
)
