"""The exercises of lesson 08, each with the mistakes that its learners make."""

import numpy as np
import pandas as pd
from scipy import special

from linreg_helpers.checking import (
    ChoiceExercise,
    FunctionExercise,
    Mistake,
    NumberExercise,
    Option,
)
from linreg_helpers.checking.observing import Arguments
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import (
    df_residual,
    least_rss,
    least_squares,
    noise_variance,
    with_ones,
)
from linreg_helpers.stats.hypotheses import t_multiplier, two_sided_p


def _fits(rng: np.random.Generator) -> list[Arguments]:
    """Five points to follow by hand, then larger designs whose columns are not centred."""
    fits = [(with_ones(np.arange(1.0, 6)), np.array([2.0, 4, 5, 4, 5]))]
    for n, p in [(8, 3), (40, 5)]:
        X = with_ones(rng.normal(3, 2, (n, p - 1)))
        fits.append((X, X @ rng.normal(0, 1, p) + rng.normal(0, 2, n)))
    return fits


def _errors(X: Floats, y: Floats) -> Floats:
    return np.sqrt(noise_variance(X, y) * np.diag(np.linalg.inv(X.T @ X)))


coefficient_errors = FunctionExercise(
    name="coefficient_errors",
    title="Standard errors",
    reference=_errors,
    cases=_fits,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, y: np.sqrt(noise_variance(X, y) / np.diag(X.T @ X)),
            "You used 1/(XᵀX)ⱼⱼ, which ignores how the columns overlap. Invert the whole matrix "
            "first, and then take its diagonal.",
        ),
        Mistake(lambda X, y: _errors(X, y) ** 2, "These are variances. Take their square roots."),
        Mistake(
            lambda X, y: _errors(X, y) * np.sqrt(df_residual(X) / len(X)),
            "You divided RSS by n, which makes every error too small. Divide by n − p.",
        ),
        Mistake(
            lambda X, y: _errors(X, y) * np.sqrt(df_residual(X) / (len(X) - 1)),
            "You divided RSS by n − 1. The fit used up p degrees of freedom, so divide by n − p.",
        ),
        Mistake(
            lambda X, y: _errors(X, y) * np.sqrt(df_residual(X) / (df_residual(X) - 1)),
            "You divided RSS by n − p − 1. Here p is the number of columns of X, which already "
            "counts the intercept.",
        ),
        Mistake(
            lambda X, y: _errors(X, y) / np.sqrt(noise_variance(X, y)),
            "The noise is missing: multiply the diagonal by RSS/(n − p) before taking the root.",
        ),
        Mistake(
            lambda X, y: _errors(X, y) * np.sqrt(noise_variance(X, y)),
            "The noise variance is outside the root. Put it inside, or use the noise SD outside.",
        ),
        Mistake(
            lambda X, y: _errors(X, y) * np.sqrt(df_residual(X) / (len(X) - 2)),
            "You used n − 2, which is right only for a line. Use n − p, where p is `X.shape[1]`.",
        ),
        Mistake(
            lambda X, y: _errors(X, y) * np.sqrt(df_residual(X)),
            "RSS is a total. Divide it by n − p to estimate σ².",
        ),
        Mistake(
            lambda X, y: _errors(X, y) / noise_variance(X, y) ** 0.25,
            "The noise SD is under the root, where its square belongs.",
        ),
        Mistake(
            lambda X, y: np.sqrt(noise_variance(X, y) * np.linalg.inv(X.T @ X)),
            "That is the whole matrix. The variances are on its diagonal: use `np.diag`.",
        ),
    ],
    hints=[
        "Three steps: fit, estimate σ² from the residuals, then scale the diagonal of (XᵀX)⁻¹.",
        "`n, p = X.shape`, and `np.diag(np.linalg.inv(X.T @ X))` has one entry per coefficient.",
    ],
    takeaway="One sample has told you how much its estimates would vary over many.",
)


def _around(estimate: float, margin: float) -> tuple[float, float]:
    return estimate - margin, estimate + margin


t_interval_ends = FunctionExercise(
    name="t_interval_ends",
    title="A confidence interval",
    reference=lambda estimate, se, df, level: _around(estimate, t_multiplier(level, df) * se),
    cases=lambda rng: [
        (10.0, 2.0, 4, 0.95),
        *(
            (rng.normal(0, 5), rng.uniform(0.2, 3), df, level)
            for df, level in [(2, 0.8), (60, 0.99)]
        ),
    ],
    mistakes=[
        Mistake(
            lambda b, se, df, level: _around(b, special.stdtrit(df, level) * se),
            "Your quantile puts all the misses in one tail. Split them between two: a level of "
            "0.95 needs the 0.975 quantile.",
        ),
        Mistake(
            lambda b, se, df, level: _around(b, special.ndtri((1 + level) / 2) * se),
            "That multiplier comes from the normal curve, so the interval is too short. Use t.",
        ),
        Mistake(
            lambda b, se, df, level: _around(b, t_multiplier(0.95, df) * se),
            "This is always a 95% interval. Work out the quantile from `level`.",
        ),
        Mistake(
            lambda b, se, df, level: _around(b, -t_multiplier(level, df) * se),
            "The ends are swapped. A quantile in the lower tail is negative; use the upper one.",
        ),
        Mistake(
            lambda b, se, df, level: _around(b, special.stdtrit(df, 1 - level / 2) * se),
            "You halved `level`. Halve the share that is left out, which is 1 − level.",
        ),
        Mistake(
            lambda b, se, df, level: _around(b, special.stdtrit(df - 2, (1 + level) / 2) * se),
            "`df` is already n − p. Use it as it is.",
        ),
    ],
    hints=[
        "A share 1 − level is left out, half in each tail. How much lies below the upper cut?",
        "The multiplier is `stats.t.ppf((1 + level) / 2, df)`. Go that many standard errors "
        "each way.",
    ],
    takeaway="More confidence costs width, and so do fewer degrees of freedom.",
)

what_95_percent_means = ChoiceExercise(
    name="what_95_percent_means",
    title="What is 95%?",
    options=[
        Option(
            "Of intervals made this way, 95% contain the true slope.",
            "The 95% belongs to the method. This interval is one stroke in the picture of a "
            "hundred, and you cannot see whether it is one that missed.",
            right=True,
        ),
        Option(
            "The true slope falls between 1.2 and 3.0 in 95% of samples.",
            "The true slope does not move from sample to sample. It is in this interval or it is "
            "not; what varies is the interval.",
        ),
        Option(
            "Of repeat studies, 95% will estimate a slope from 1.2 to 3.0.",
            "Only if this study happened to land on the truth. Repeats scatter around the true "
            "slope, not around this estimate, so on average fewer land inside.",
        ),
        Option(
            "Of the points, 95% lie between lines of slope 1.2 and 3.0.",
            "The interval is about a coefficient, not about points. More data shrink it towards "
            "nothing, while the points scatter as much as ever.",
        ),
    ],
    hints=[
        "In the explorer, what changed from study to study, and what stayed still?",
        "The explorer's caption counted something. What was it?",
    ],
)

p_value_of_t = FunctionExercise(
    name="p_value_of_t",
    title="Find the bug",
    reference=lambda estimate, se, df: two_sided_p(estimate / se, df),
    cases=lambda rng: [
        (-3.0, 1.5, 4),
        (3.0, 1.5, 4),
        *((sign * rng.uniform(0.5, 2), rng.uniform(0.7, 2), 25) for sign in (1, -1)),
    ],
    unfixed=lambda b, se, df: 2 * special.stdtr(df, -b / se),
    mistakes=[
        Mistake(
            lambda b, se, df: special.stdtr(df, -abs(b / se)),
            "That is one tail. A slope as far from zero on the other side counts too, so keep "
            "the factor of 2.",
        ),
        Mistake(
            lambda b, se, df: special.stdtr(df, -b / se),
            "Without the 2 it stays below 1, but a steep negative slope now gets a p-value near "
            "1. The fault is in the sign of t.",
        ),
        Mistake(
            lambda b, se, df: 2 * special.stdtr(df, b / se),
            "Now negative slopes work and positive ones do not. Make the sign of t irrelevant.",
        ),
        Mistake(
            lambda b, se, df: min(1, 2 * special.stdtr(df, -b / se)),
            "Capping it at 1 hides the symptom. Slopes of −3 and +3 should get the same p-value.",
        ),
    ],
    hints=[
        "Try an estimate of 3 and then of −3. Should the two p-values differ?",
        "Sketch the t curve and shade what `1 - cdf(t)` measures when t is negative.",
    ],
    takeaway="A two-sided test asks how far t is from zero, so it needs the absolute value.",
)

what_a_large_p_says = ChoiceExercise(
    name="what_a_large_p_says",
    title="Not significant",
    options=[
        Option(
            "The true gain could be nothing, or it could be large.",
            "The interval holds both 0 and 5 mpg. The trial was too small to tell them apart, "
            "which the interval shows and the p-value hides.",
            right=True,
        ),
        Option(
            "The additive has been shown to make no real difference.",
            "Not significant does not mean no effect. A gain of 5 mpg is inside the interval too.",
        ),
        Option(
            "There is a 20% chance that the additive does nothing.",
            "The p-value is worked out by assuming that the additive does nothing, so it cannot "
            "also be the chance of that. It is the chance of so large a t, given no effect.",
        ),
        Option(
            "A repeat of the trial has an 80% chance of significance.",
            "1 − p is not the power. If the gain really is 2 mpg, a repeat of this size would be "
            "significant only about a quarter of the time.",
        ),
    ],
    hints=[
        "What did we assume in order to work out a p-value?",
        "List some effects that lie inside the interval. Would a driver care about any of them?",
    ],
)


def _nested(rng: np.random.Generator) -> list[Arguments]:
    return [(X[:, :kept], X, y) for (X, y), kept in zip(_fits(rng), [1, 1, 2], strict=True)]


def _gain(X_small: Floats, X_large: Floats, y: Floats) -> float:
    return least_rss(X_small, y) - least_rss(X_large, y)


def _f(X_small: Floats, X_large: Floats, y: Floats) -> float:
    added = X_large.shape[1] - X_small.shape[1]
    return _gain(X_small, X_large, y) / added / noise_variance(X_large, y)


nested_f_statistic = FunctionExercise(
    name="nested_f_statistic",
    title="The F statistic",
    reference=_f,
    cases=_nested,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda S, L, y: _gain(S, L, y) / noise_variance(L, y),
            "More columns always remove more RSS. Divide the drop by q, the number added.",
        ),
        Mistake(
            lambda S, L, y: _f(S, L, y) * noise_variance(L, y) / noise_variance(S, y),
            "Your noise variance comes from the smaller model, where any real effect inflates "
            "it. Take it from the larger one.",
        ),
        Mistake(
            lambda S, L, y: _f(S, L, y) * df_residual(S) / df_residual(L),
            "The larger model's RSS goes with its own degrees of freedom: n minus its columns.",
        ),
        Mistake(
            lambda S, L, y: _gain(S, L, y) / L.shape[1] / noise_variance(L, y),
            "q counts only the added columns, not all those of the larger model.",
        ),
        Mistake(
            lambda S, L, y: _f(S, L, y) / df_residual(L) ** 2,
            "You divided by n − p, where the formula divides by RSS/(n − p). Add brackets.",
        ),
        Mistake(
            lambda S, L, y: _gain(S, L, y) / 2 / noise_variance(L, y),
            "q was 2 for the cars. Here, work it out from the shapes of the two designs.",
        ),
    ],
    hints=[
        "Fit both models and find the RSS of each. A small inner function saves writing it twice.",
        "q is the difference between the two `shape[1]`. The denominator uses only the larger fit.",
    ],
    takeaway="With one added column, F is exactly the square of that column's t.",
)


def _with_a_row(rng: np.random.Generator) -> list[Arguments]:
    return [(X, y, np.r_[1, X[-1, 1:] + 1]) for X, y in _fits(rng)]


def _h(X: Floats, x_new: Floats) -> float:
    return float(x_new @ np.linalg.solve(X.T @ X, x_new))


def _margin(X: Floats, y: Floats, factor: float, level: float = 0.95) -> float:
    return t_multiplier(level, df_residual(X)) * np.sqrt(noise_variance(X, y) * factor)


new_outcome_margin = FunctionExercise(
    name="new_outcome_margin",
    title="A margin for one new outcome",
    reference=lambda X, y, x_new: _margin(X, y, 1 + _h(X, x_new)),
    cases=_with_a_row,
    may_use=["normal_equations"],
    mistakes=[
        Mistake(
            lambda X, y, x: _margin(X, y, _h(X, x)),
            "That is the margin for the mean. A new outcome has its own noise too: add 1 under "
            "the root.",
        ),
        Mistake(
            lambda X, y, x: _margin(X, y, 1),
            "That allows for the new noise, but treats the fitted line as exact. Add h under the "
            "root.",
        ),
        Mistake(
            lambda X, y, x: _margin(X, y, 1) + _margin(X, y, _h(X, x)),
            "You added two SDs. For independent errors it is the variances that add.",
        ),
        Mistake(
            lambda X, y, x: 1.96 * np.sqrt(noise_variance(X, y) * (1 + _h(X, x))),
            "1.96 is for a known σ. Take the multiplier from t on n − p degrees of freedom.",
        ),
        Mistake(
            lambda X, y, x: _margin(X, y, 1 + _h(X, x), level=0.9),
            "The 0.95 quantile gives a 90% interval. Use 0.975.",
        ),
        Mistake(
            lambda X, y, x: _margin(X, y, (1 + _h(X, x)) * noise_variance(X, y)),
            "You multiplied by the noise variance. The margin needs its root, the SD.",
        ),
    ],
    hints=[
        "You need three numbers: the t multiplier, the estimate of σ, and h for the new row.",
        "h is `x_new @ np.linalg.inv(X.T @ X) @ x_new`, a single number.",
    ],
    takeaway="With more data h fades away, but the 1 stays.",
)


def _limit(cars: pd.DataFrame, own_noise: float, side: int) -> float:
    X = with_ones(cars["weight"], cars["model_year"])
    y, new = cars["mpg"].to_numpy(float), np.array([1.0, 3000, 80])
    return new @ least_squares(X, y) + side * _margin(X, y, own_noise + _h(X, new))


buyers_lower_limit = NumberExercise(
    name="buyers_lower_limit",
    title="Which interval does a buyer need?",
    dataset="mpg",
    reference=lambda cars: _limit(cars, 1, -1),
    mistakes=[
        Mistake(
            lambda cars: _limit(cars, 0, -1),
            "That is the limit for the mean of all such cars. Your friend is buying just one.",
        ),
        Mistake(
            lambda cars: _limit(cars, 1, 0),
            "That is the prediction itself, and about half of such cars do worse. Give the "
            "interval's lower end.",
        ),
        Mistake(lambda cars: _limit(cars, 1, 1), "That is the upper end. Give the lower one."),
    ],
    hints=[
        "Is the question about the average of many cars, or about one car?",
        'A new row can be written `{"weight": [3000], "model_year": [80]}`. A fitted model has '
        "`mean_interval` and `prediction_interval`.",
    ],
    takeaway="The interval for the mean would have promised your friend far too much.",
)
