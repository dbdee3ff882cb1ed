"""The exercises of lesson 09, each with the mistakes that its learners make."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from linreg_helpers.checking import (
    ChoiceExercise,
    FunctionExercise,
    Mistake,
    NumberExercise,
    Option,
)
from linreg_helpers.checking.observing import Arguments, Result
from linreg_helpers.checking.verdict import Outcome, Verdict
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import (
    least_squares,
    line_slope,
    noise_variance,
    residuals,
    with_ones,
)


def _fits(rng: np.random.Generator) -> list[Arguments]:
    """Five points with one far out, then designs with overlapping columns and uneven noise."""
    fits = [(with_ones([1.0, 2, 3, 4, 10]), np.array([2.0, 4, 5, 4, 12]))]
    for n, p in [(9, 3), (40, 4)]:
        X = with_ones(rng.normal(3, 1, (n, p - 1)) + rng.normal(0, 1, (n, 1)))
        fits.append((X, X @ rng.normal(0, 1, p) + X[:, 1] * rng.normal(0, 1, n)))
    return fits


def _h(X: Floats) -> Floats:
    return np.diag(X @ np.linalg.pinv(X))


def _sigma(X: Floats, y: Floats) -> float:
    return float(np.sqrt(noise_variance(X, y)))


def _r(X: Floats, y: Floats) -> Floats:
    return residuals(X, y) / (_sigma(X, y) * np.sqrt(1 - _h(X)))


standardise_residuals = FunctionExercise(
    name="standardise_residuals",
    title="Residuals on a common scale",
    reference=_r,
    cases=_fits,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, y: residuals(X, y) / _sigma(X, y),
            "Residuals do not all have SD σ: those with high leverage vary less. Divide by "
            "√(1 − hᵢ) as well.",
        ),
        Mistake(
            lambda X, y: residuals(X, y) / (_sigma(X, y) * (1 - _h(X))),
            "1 − hᵢ scales the variance. For the SD, take its square root.",
        ),
        Mistake(
            lambda X, y: residuals(X, y) / (residuals(X, y).std() * np.sqrt(1 - _h(X))),
            "Your estimate of σ divides RSS by n, as `np.std` does. Divide by n − p.",
        ),
        Mistake(
            lambda X, y: _r(X, y) * (1 - _h(X)),
            "You multiplied by √(1 − hᵢ). It belongs in the denominator: add brackets.",
        ),
        Mistake(
            lambda X, y: _r(X, y) / _sigma(X, y),
            "You divided by the noise variance. Divide by its root, the SD.",
        ),
        Mistake(
            lambda X, y: _r(X, y) * np.sqrt((len(X) - 2) / (len(X) - X.shape[1])),
            "You used n − 2, which is right only for a line. Use n − p, where p is `X.shape[1]`.",
        ),
    ],
    hints=[
        "The hat matrix gives you both pieces: the fitted values `H @ y`, and the leverages.",
        "`H = X @ np.linalg.inv(X.T @ X) @ X.T`, and `np.diag(H)` is its diagonal.",
    ],
    takeaway="If the model holds, about 19 in 20 of these lie between −2 and 2.",
)

reading_a_qq_plot = ChoiceExercise(
    name="reading_a_qq_plot",
    title="Read a Q–Q plot",
    options=[
        Option(
            "Large misses, both ways, are too common for Gaussian noise.",
            "The lowest residuals are lower than a normal sample's, and the highest are higher: "
            "heavy tails. A 99% prediction interval will tend to miss more often than it says.",
            right=True,
        ),
        Option(
            "The mean of y follows an S-shaped curve, so a cubic is needed.",
            "A Q–Q plot sorts the residuals and forgets their x. To judge the mean, plot "
            "residuals against fitted values.",
        ),
        Option(
            "The noise is skewed, with a long tail on the high side only.",
            "Then both ends would lie above the line: the highest too high, and the lowest not "
            "low enough. Here the lowest are too low.",
        ),
        Option(
            "The outcome must be transformed until its histogram is normal.",
            "Only the noise is assumed Gaussian. The histogram of y mixes rows with different "
            "means, and may have any shape.",
        ),
    ],
    hints=[
        "The left-most point is the lowest residual. Is it more or less extreme than expected?",
        "Ask the same of the right-most point, and then sketch the histogram.",
    ],
)

reading_a_funnel = ChoiceExercise(
    name="reading_a_funnel",
    title="Read a funnel",
    options=[
        Option(
            "The slope is unbiased, but its standard error is suspect.",
            "A level centre suggests that the mean is right, and that is what unbiasedness needs. "
            "The usual standard error also assumes equal spread.",
            right=True,
        ),
        Option(
            "The slope is biased towards the points that are noisiest.",
            "Noisy points pull the line about, but upwards as often as downwards. That adds "
            "variance, not bias.",
        ),
        Option(
            "The slope and its standard error are both fine, as n is large.",
            "A large n makes up for non-Gaussian noise, not for unequal spread. Try it in the "
            "explorer: the coverage does not recover.",
        ),
        Option(
            "The line should be replaced by a curve.",
            "A missing curve shows as a bend in the centre of the residuals. Here the centre is "
            "level, and only the width changes.",
        ),
    ],
    hints=[
        "Which assumption does a funnel break, and which still holds?",
        "Find that assumption in the table of section 1. Which results come before it?",
    ],
)


def _moves(X: Floats, y: Floats, i: int) -> Floats:
    """How far each fitted value moves when row i is left out."""
    beta = least_squares(np.delete(X, i, axis=0), np.delete(y, i))
    return X @ (least_squares(X, y) - beta)


def _cook(X: Floats, y: Floats, i: int) -> float:
    return float(np.sum(_moves(X, y, i) ** 2) / (X.shape[1] * _sigma(X, y) ** 2))


cook_by_refitting = FunctionExercise(
    name="cook_by_refitting",
    title="Cook's distance, the long way",
    reference=_cook,
    cases=lambda rng: [(X, y, i) for (X, y), i in zip(_fits(rng), [4, 0, 17], strict=True)],
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, y, i: _cook(X, y, i) * X.shape[1],
            "Divide by p as well, the number of columns of X.",
        ),
        Mistake(
            lambda X, y, i: _cook(X, y, i) * (1 - _h(X)[i]),
            "You compared the fits on the remaining rows only. Predict all n rows from both fits: "
            "row i is often where the line moves most.",
        ),
        Mistake(
            lambda X, y, i: (
                _cook(X, y, i) * (_sigma(X, y) / _sigma(np.delete(X, i, 0), np.delete(y, i))) ** 2
            ),
            "Your estimate of σ² comes from the fit without row i. Use the one from the full fit.",
        ),
        Mistake(
            lambda X, y, i: _cook(X, y, i) * _sigma(X, y),
            "The moves are squared, so divide by the noise variance, not by its SD.",
        ),
        Mistake(
            lambda X, y, i: _cook(X, y, i) / np.linalg.norm(_moves(X, y, i)),
            "`np.linalg.norm` gives the length of the moves. The formula needs its square.",
        ),
        Mistake(
            lambda X, y, i: _cook(X, y, i) * _sigma(X, y) ** 4,
            "You multiplied by the noise variance. It belongs in the denominator: add brackets.",
        ),
    ],
    hints=[
        "Fit once with the row and once without. Row i has to leave y as well as X.",
        "Multiply the whole of X by each of the two coefficient vectors, and compare the results.",
    ],
    takeaway="The short formula gives the same number for every row, without a single refit.",
)

influential_row = ChoiceExercise(
    name="influential_row",
    title="One row decides it",
    options=[
        Option(
            "Report the fit both with and without that row.",
            "The row is real, and the conclusion hangs on it. That is itself the finding, and "
            "readers need to know it.",
            right=True,
        ),
        Option(
            "Delete it, since its Cook's distance is above 1.",
            "The threshold says where to look, not what to delete. Removing true values because "
            "they disagree makes the fit look surer than it is.",
        ),
        Option(
            "Keep it and say nothing, since the value is correct.",
            "Keeping it is reasonable. Hiding that a single row carries the result is not.",
        ),
        Option(
            "Keep whichever fit has the higher R².",
            "R² on different rows cannot be compared, and one far point can raise it by itself.",
        ),
    ],
    hints=[
        "Does a large Cook's distance show that a value is wrong?",
        "What would you want to be told, if you had to act on this analysis?",
    ],
)


def _designs(rng: np.random.Generator) -> list[Arguments]:
    small = with_ones([1.0, 2, 3, 4, 5], [2.0, 4, 5, 4, 5])
    _, (three, _), (four, _) = _fits(rng)
    return [(small, 1), (three, 2), (four, 1), (four, 3)]


def _vif(X: Floats, j: int) -> float:
    return float(X[:, j].var() / np.mean(residuals(np.delete(X, j, axis=1), X[:, j]) ** 2))


inflation_factor = FunctionExercise(
    name="inflation_factor",
    title="The variance inflation factor",
    reference=_vif,
    cases=_designs,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, j: 1 - 1 / _vif(X, j),
            "That is R² for column j on the others. The factor is 1/(1 − R²).",
        ),
        Mistake(
            lambda X, j: 1 / _vif(X, j),
            "That is 1 − R², the share of the column that is its own. Take one over it.",
        ),
        Mistake(
            lambda X, j: _vif(X, j) * np.mean(X[:, j] ** 2) / X[:, j].var(),
            "Your total sum of squares measures the column from 0. Measure it from its mean.",
        ),
        Mistake(
            lambda X, j: (
                X[:, j].var() / np.mean(residuals(np.delete(X, [0, j], axis=1), X[:, j]) ** 2)
            ),
            "Keep the column of ones among the others: this regression needs an intercept too.",
        ),
        Mistake(
            lambda X, j: 1 / (1 - (1 - 1 / _vif(X, j)) ** 2),
            "R² is already a square. Do not square it again.",
        ),
    ],
    hints=[
        "Column j plays the outcome. `np.delete(X, j, axis=1)` is the design for predicting it.",
        "1/(1 − R²) is the same as TSS/RSS for that regression.",
    ],
    takeaway="You never needed y: the overlap is a property of the design alone.",
)


def _elasticity(cars: pd.DataFrame) -> float:
    return line_slope(np.log(cars["weight"]), np.log(cars["mpg"]))


half_as_heavy_again = NumberExercise(
    name="half_as_heavy_again",
    title="Read a slope in logs",
    dataset="mpg",
    reference=lambda cars: 100 * (1 - 1.5 ** _elasticity(cars)),
    mistakes=[
        Mistake(
            lambda cars: -50 * _elasticity(cars),
            "Slope times percentage works only for small changes. For 50%, raise 1.5 to the "
            "power of the slope.",
        ),
        Mistake(
            lambda cars: -100 * np.log(1.5) * _elasticity(cars),
            "That is 100 times the fall in log mpg. Undo the logarithm to get a ratio first.",
        ),
        Mistake(
            lambda cars: 100 * 1.5 ** _elasticity(cars),
            "That is the percentage that remains. How much was lost?",
        ),
        Mistake(
            lambda cars: 1 - 1.5 ** _elasticity(cars),
            "That is the right share. Multiply by 100 for a percentage.",
        ),
    ],
    hints=[
        "Multiplying weight by 1.5 adds log(1.5) to its logarithm. What does that add to log mpg?",
        "The ratio of the two economies is `1.5**slope`. A ratio of 0.8 would be 20% lower.",
    ],
    takeaway="In logs, the same percentage holds for light cars and for heavy ones.",
)


def _sandwich(X: Floats, variances: Floats) -> Floats:
    return np.sqrt(np.linalg.pinv(X) ** 2 @ variances)


def _hc3(X: Floats, y: Floats) -> Floats:
    return _sandwich(X, (residuals(X, y) / (1 - _h(X))) ** 2)


def _entry_by_entry(X: Floats, y: Floats) -> Floats:
    filling = X.T @ np.diag((residuals(X, y) / (1 - _h(X))) ** 2) @ X
    return np.sqrt(np.diag(np.linalg.inv(X.T @ X) ** 2 * filling))


sandwich_errors = FunctionExercise(
    name="sandwich_errors",
    title="Make the sandwich",
    reference=_hc3,
    cases=_fits,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, y: _sandwich(X, residuals(X, y) ** 2),
            "That is HC0. For HC3, divide each residual by 1 − hᵢ before you square it.",
        ),
        Mistake(
            lambda X, y: _sandwich(X, residuals(X, y) ** 2 / (1 - _h(X))),
            "That is HC2, which divides eᵢ² by 1 − hᵢ once. HC3 divides by its square.",
        ),
        Mistake(lambda X, y: _hc3(X, y) ** 2, "These are variances. Take their square roots."),
        Mistake(
            lambda X, y: _sandwich(X, np.full(len(X), _sigma(X, y) ** 2)),
            "One variance for every row gives the usual errors back. Give each row its own.",
        ),
        Mistake(
            _entry_by_entry,
            "`*` multiplies entry by entry. Join the bread and the filling with `@`.",
        ),
    ],
    hints=[
        "Make the bread, (XᵀX)⁻¹, and the n variances. `np.diag` turns those into a matrix.",
        "The filling is `X.T @ np.diag(variances) @ X`. Put bread on both sides, then take the "
        "root of the diagonal.",
    ],
    takeaway="The coefficients have not changed. Only their standard errors have.",
)


# A fair draw leaves a given row out of all these samples about once in 800 million tries.
_REPEATS = 20


def _samples(rng: np.random.Generator) -> list[Arguments]:
    """Enough rows that a resample is all but certain to repeat one."""
    small = np.arange(1.0, 21), np.arange(101.0, 121)
    return [
        (*pair, np.random.default_rng(rng.integers(2**32)))
        for pair in [small] * _REPEATS + [(rng.random(500), rng.random(500))]
    ]


def _resample(x: Floats, y: Floats, rng: np.random.Generator) -> tuple[Floats, Floats]:
    rows = rng.integers(x.size, size=x.size)
    return x[rows], y[rows]


def _traits(resample: Floats, x: Floats, y: Floats) -> list[bool]:
    """What any two draws by the same method have in common."""
    traits = [set(zip(*resample, strict=True)) <= set(zip(x, y, strict=True))]
    for drawn, original in zip(resample, (x, y), strict=True):
        distinct = np.unique(drawn).size
        # A resample holds about 63% of the rows; with 500 rows the SD of that is 1.4 points.
        plausible = x.size < 500 or 0.53 < distinct / x.size < 0.73
        traits += [bool(np.isin(drawn, original).all()), distinct < x.size, plausible]
    return traits


class _ResamplingExercise(FunctionExercise):
    """Some faults show only when several samples of the same rows are compared."""

    def _judge_method(self, results: Sequence[Result]) -> Verdict:
        draws = np.array([result.value[0] for result in results[:_REPEATS]])
        if (draws == draws[0]).all():
            return Verdict(
                Outcome.WRONG,
                "Every call gives the same sample, so the slopes would never vary. Draw with the "
                "`rng` that is passed in, and set no seed inside the function.",
            )
        if np.unique(draws).size < draws.shape[1]:
            return Verdict(
                Outcome.WRONG,
                "Some rows are never drawn. Row numbers run from 0 to n − 1, and "
                "`rng.integers(0, n)` already stops short of n.",
            )
        return super()._judge_method(results)


resample_pairs = _ResamplingExercise(
    name="resample_pairs",
    title="Find the bug",
    reference=_resample,
    cases=_samples,
    alike=lambda got, wanted, given: _traits(got, *given[:2]) == _traits(wanted, *given[:2]),
    unfixed=lambda x, y, rng: (rng.choice(x, x.size), rng.choice(y, y.size)),
    mistakes=[
        Mistake(
            lambda x, y, rng: rng.permutation(np.array([x, y]), axis=1),
            "The pairs are whole, but each appears exactly once, so every refit gives the same "
            "line. Draw with replacement.",
        ),
        Mistake(
            lambda x, y, rng: (rng.permutation(x), rng.permutation(y)),
            "Drawing with replacement was right. The fault is that x and y are drawn separately, "
            "so each x gets another row's y.",
        ),
        Mistake(
            lambda x, y, rng: (rng.choice(x, x.size), y),
            "x is resampled but y is not, so they no longer belong together. Use the same rows "
            "for both.",
        ),
    ],
    hints=[
        "Try it on x = [1, 2, 3] and y = [10, 20, 30]. Which pairs come out?",
        "Draw the row numbers once, with `rng.integers`, and use them on both arrays.",
    ],
    takeaway="Drawn separately, x and y are unrelated, so the slopes scattered around zero.",
)
