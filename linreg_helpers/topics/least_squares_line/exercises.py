"""The exercises of lesson 02, each with the mistakes that its learners make."""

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
from linreg_helpers.datasets.bundled import load
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import line_slope
from linreg_helpers.stats.closed_forms import correlation, least_squares_line, standard_units


def _pairs(rng: np.random.Generator) -> list[Arguments]:
    """Five points to follow by hand, then three points, a falling cloud and one far from 0."""
    pairs = [(np.array([1.0, 2, 3, 4, 5]), np.array([2.0, 4, 5, 4, 5]))]
    for n, centre, slope in [(3, 0, 2), (40, 100, -0.7), (12, 1975, 0.4)]:
        x = rng.normal(centre, 5, n)
        pairs.append((x, 20 + slope * (x - centre) + rng.normal(0, 3, n)))
    return pairs


def _through_means(x: Floats, y: Floats, slope: float) -> tuple[float, float]:
    return y.mean() - slope * x.mean(), slope


def _line_with_the_cars_r(x: Floats, y: Floats) -> tuple[float, float]:
    cars = load("mpg")
    return _through_means(x, y, correlation(cars["horsepower"], cars["mpg"]) * y.std() / x.std())


to_standard_units = FunctionExercise(
    name="to_standard_units",
    title="Standard units",
    reference=lambda values: standard_units(values),
    cases=lambda rng: [(y,) for _, y in _pairs(rng)],
    mistakes=[
        Mistake(
            lambda v: (v - v.mean()) / v.std(ddof=1),
            "Your SD divides by n − 1, as pandas does. This course divides by n: use `np.std`, "
            "or pass `ddof=0`.",
        ),
        Mistake(
            lambda v: (v - v.mean()) / v.var(),
            "You divided by the variance, which is in squared units. Divide by its root, the SD.",
        ),
        Mistake(
            lambda v: v - v.mean() / v.std(),
            "Python divides before it subtracts, so only the mean was divided. Add brackets.",
        ),
        Mistake(lambda v: v / v.std(), "The spread is right, but subtract the mean first."),
        Mistake(lambda v: v - v.mean(), "These are centred. Now divide by the SD."),
    ],
    hints=[
        "Two steps: move the centre to 0, then shrink the spread to 1.",
        "`np.mean(values)` and `np.std(values)` are single numbers, and numpy applies a single "
        "number to every entry of an array.",
    ],
    takeaway="Whatever the units were, the result has mean 0 and SD 1.",
)

pearson_r = FunctionExercise(
    name="pearson_r",
    title="The correlation",
    reference=lambda x, y: correlation(x, y),
    cases=_pairs,
    may_use=["standard_units"],
    mistakes=[
        Mistake(
            lambda x, y: correlation(x, y) * x.size,
            "That is the sum of the products, which grows with n. r is their mean.",
        ),
        Mistake(
            lambda x, y: np.cov(x, y, ddof=0)[0, 1],
            "That is the covariance, which still carries the units of x and y. Divide by both SDs.",
        ),
        Mistake(
            lambda x, y: correlation(x, y) * (x.size - 1) / x.size,
            "Your r is (n − 1)/n of the right one: the SDs divide by n − 1 but the mean by n. "
            "Use n throughout.",
        ),
        Mistake(
            lambda x, y: correlation(x, y) * x.size / (x.size - 1),
            "Your r is n/(n − 1) times too large: the products are divided by n − 1 (as in "
            "`np.cov`) but the SDs by n. Use n throughout.",
        ),
        Mistake(
            lambda x, y: standard_units(x) * standard_units(y),
            "These are the products, one for each point. r is their mean.",
        ),
        Mistake(np.corrcoef, "That is a 2 × 2 table of correlations. r is its entry `[0, 1]`."),
        Mistake(
            lambda x, y: np.mean(x * y),
            "That is the mean product in the original units. Put x and y into standard units "
            "first.",
        ),
        Mistake(
            lambda x, y: 0.0,
            "You get 0 every time. Values in standard units average 0, so multiply first and take "
            "the mean last.",
        ),
    ],
    hints=[
        "Put x and y into standard units first. You may call your `to_standard_units`.",
        "`z_x * z_y` multiplies entry by entry. One more step turns those products into r.",
    ],
    takeaway="Swapping x and y only reorders each product, so r does not care which is which.",
)

what_r_says = ChoiceExercise(
    name="what_r_says",
    title="A correlation of zero",
    options=[
        Option(
            "Use could still depend strongly on temperature.",
            "r measures straight-line association only. Use may be high on cold days and on hot "
            "ones, and the two halves of such a U cancel in the mean of the products.",
            right=True,
        ),
        Option(
            "Temperature tells you nothing about use.",
            "r = 0 does not mean unrelated. Heating on cold days and cooling on hot ones make a "
            "U, whose falling and rising halves cancel.",
        ),
        Option(
            "Use could depend on temperature, but only weakly.",
            "Even a perfect link can have r = 0. Points exactly on a symmetric U cast as many "
            "votes for as against.",
        ),
        Option(
            "The link would show if temperature were in other units.",
            "Standard units are the same in Celsius and Fahrenheit, and so is r.",
        ),
    ],
    hints=[
        "When does a town use the most electricity? Sketch the scatter plot.",
        "In your sketch, what sign has the product of standard units on the coldest days? On the "
        "hottest?",
    ],
)


def _with_a_line(rng: np.random.Generator) -> list[Arguments]:
    first, *others = _pairs(rng)
    return [(*first, 1.0, 0.5)] + [(x, y, rng.normal(20, 3), rng.normal()) for x, y in others]


def _rss(x: Floats, y: Floats, intercept: float, slope: float) -> float:
    return float(np.sum((y - intercept - slope * x) ** 2))


line_rss = FunctionExercise(
    name="line_rss",
    title="Score a line",
    reference=_rss,
    cases=_with_a_line,
    mistakes=[
        Mistake(
            lambda x, y, a, b: _rss(x, y, a, b) / x.size,
            "That is the mean of the squares, the empirical risk. RSS is their sum.",
        ),
        Mistake(
            lambda x, y, a, b: np.sum(y - a - b * x) ** 2,
            "You summed and then squared, so misses above and below the line cancelled. Square "
            "each residual first.",
        ),
        Mistake(
            lambda x, y, a, b: _rss(x, y, a, -b),
            "`y - intercept + slope * x` adds the slope's part. Subtract the whole prediction, in "
            "brackets.",
        ),
        Mistake(
            lambda x, y, a, b: _rss(x, y, b, a),
            "The intercept and slope have changed places: it is the slope that multiplies x.",
        ),
    ],
    hints=[
        "Work out the line's height at every x. A residual is y minus that height.",
        "`residuals**2` squares each one, and `np.sum` adds them up.",
    ],
    takeaway="You can now score any line. What is left is to find the one with the lowest score.",
)

fit_line = FunctionExercise(
    name="fit_line",
    title="The least-squares line",
    reference=lambda x, y: least_squares_line(x, y),
    cases=_pairs,
    may_use=["standard_units", "correlation"],
    mistakes=[
        Mistake(
            lambda x, y: _through_means(x, y, correlation(x, y)),
            "r is the slope in standard units only. Multiply by s_Y/s_X to restore the units.",
        ),
        Mistake(
            lambda x, y: _through_means(x, y, line_slope(y, x)),
            "Your slope is r·s_X/s_Y. A slope is units of y per unit of x, so s_Y goes on top.",
        ),
        Mistake(
            lambda x, y: least_squares_line(y, x),
            "x and y have changed places: this line predicts x from y.",
        ),
        Mistake(
            lambda x, y: least_squares_line(x, y)[::-1],
            "Both numbers are right. Return the intercept first and the slope second.",
        ),
        Mistake(
            lambda x, y: (y.mean(), line_slope(x, y)),
            "The slope is right, but ȳ is the line's height at x̄. The intercept is its height "
            "at x = 0: ȳ − slope·x̄.",
        ),
        Mistake(
            lambda x, y: (y.mean() + line_slope(x, y) * x.mean(), line_slope(x, y)),
            "The slope is right. To get from x̄ back to 0, subtract slope·x̄ from ȳ.",
        ),
        Mistake(
            lambda x, y: _through_means(x, y, line_slope(x, y) * x.size / (x.size - 1)),
            "Your slope is n/(n − 1) times too large: `np.cov` divides by n − 1 but `np.var` by n.",
        ),
        Mistake(
            _line_with_the_cars_r,
            "You used the notebook's `r`, which belongs to the cars. Work out r inside the "
            "function, from the `x` and `y` that it is given.",
        ),
    ],
    hints=[
        "The slope needs r and the two SDs. You may call your `pearson_r`.",
        "The line passes through (x̄, ȳ), so ȳ = intercept + slope·x̄. Solve for the intercept.",
        "`return intercept, slope` hands back both.",
    ],
    takeaway="Two means, two SDs and r are all that the line knows about the data.",
)

covariance_slope = FunctionExercise(
    name="covariance_slope",
    title="Find the bug",
    reference=line_slope,
    cases=_pairs,
    may_use=["standard_units", "correlation"],
    unfixed=lambda x, y: np.cov(x, y)[0, 1] / np.var(x),
    mistakes=[
        Mistake(
            lambda x, y: np.cov(x, y, ddof=0)[0, 1] / np.var(x, ddof=1),
            "Now your slope is (n − 1)/n of the right one: you changed both divisors, so they "
            "still differ. Change only one.",
        ),
        Mistake(
            lambda x, y: np.cov(x, y)[0, 1] / np.std(x),
            "Dividing by the variance was right: it leaves units of y per unit of x. The fault "
            "is that `np.cov` divides by n − 1 but `np.var` by n.",
        ),
        Mistake(
            lambda x, y: np.cov(x, y)[0, 1] / np.var(y),
            "The variance of x was the right one to divide by. Look instead at what `np.cov` and "
            "`np.var` each divide their sums by.",
        ),
    ],
    hints=[
        "Try it on x = [0, 1] and y = [0, 1], where the slope must be 1. By what factor is it "
        "off? And with three points on that line?",
        "Look up the `ddof` argument with `np.cov?` and `np.var?`. Their defaults differ.",
    ],
    takeaway=(
        "The slope was n/(n − 1) times too large: `np.cov` divides by n − 1 but `np.var` by n. "
        "Large data hid the fault, so test formulas on tiny data."
    ),
)


def _with_fitted(rng: np.random.Generator) -> list[Arguments]:
    """Least-squares fits, and one set of predictions from elsewhere, for which R² is not r²."""
    fits = [(y, np.polyval(least_squares_line(x, y)[::-1], x)) for x, y in _pairs(rng)]
    return [*fits, (np.array([2.0, 4, 5, 4, 5]), np.array([3.0, 4, 5, 5, 6]))]


def _unexplained(y: Floats, fitted: Floats) -> float:
    return float(np.mean((y - fitted) ** 2) / y.var())


share_explained = FunctionExercise(
    name="share_explained",
    title="R² of any predictions",
    reference=lambda y, fitted: 1 - _unexplained(y, fitted),
    cases=_with_fitted,
    mistakes=[
        Mistake(_unexplained, "RSS/TSS is the share that is left. R² is one minus that."),
        Mistake(
            lambda y, fitted: 1 - np.sum((y - fitted) ** 2) / np.sum(y**2),
            "Your TSS measures y from 0. The rival to beat is the mean, so measure from ȳ.",
        ),
        Mistake(
            lambda y, fitted: correlation(y, fitted) ** 2,
            "A squared correlation equals R² for a least-squares line, but it forgives "
            "predictions that are all too high. Use 1 − RSS/TSS.",
        ),
        Mistake(
            lambda y, fitted: np.sum((fitted - y.mean()) ** 2) / (y.size * y.var()),
            "Σ(ŷ − ȳ)²/TSS equals R² for a least-squares line, but not for other predictions: "
            "it never asks how near ŷ is to y. Use 1 − RSS/TSS.",
        ),
        Mistake(
            lambda y, fitted: 1 - np.sum((y - fitted) ** 2) / y.var(),
            "You divided a sum of squares by a mean of squares. Use two sums or two means.",
        ),
        Mistake(
            lambda y, fitted: 1 - np.var(y - fitted) / y.var(),
            "A variance subtracts the mean miss first, so it forgives predictions that are all "
            "too high. Square the misses as they are.",
        ),
    ],
    hints=[
        "You need two sums of squares: the misses of `fitted`, and the misses of the mean of y.",
        "R² is 1 when the first sum is 0, and 0 when the two are equal.",
    ],
    takeaway="Predictions that do worse than the mean get a negative R², despite the name.",
)


def _power_at(cars: pd.DataFrame, mpg: float) -> float:
    intercept, slope = least_squares_line(cars["mpg"], cars["horsepower"])
    return intercept + slope * mpg


def _read_backwards(cars: pd.DataFrame) -> float:
    intercept, slope = least_squares_line(cars["horsepower"], cars["mpg"])
    return (35 - intercept) / slope


power_at_35_mpg = NumberExercise(
    name="power_at_35_mpg",
    title="Predict the other way",
    dataset="mpg",
    reference=lambda cars: _power_at(cars, 35),
    mistakes=[
        Mistake(
            _read_backwards,
            "You solved the mpg line for horsepower, and got an engine weaker than any in the "
            "data. Fit a new line with horsepower as the outcome.",
        ),
        Mistake(
            lambda cars: np.polyval(least_squares_line(cars["horsepower"], cars["mpg"])[::-1], 35),
            "That is the predicted mpg of a 35 hp car. Here mpg is what you know, so it plays x.",
        ),
        Mistake(
            lambda cars: _power_at(cars, 35 + cars["mpg"].mean()),
            "The mean power is the line's height at the mean mpg, not at 0 mpg. Multiply the "
            "slope by 35 minus the mean mpg.",
        ),
        Mistake(
            lambda cars: line_slope(cars["mpg"], cars["horsepower"]),
            "That is the right slope, in hp per mpg. Now use the line to predict at 35 mpg.",
        ),
    ],
    hints=[
        "The variable that you know plays x, and the one that you want plays y.",
        "How many SDs above the mean is 35 mpg? Multiply by r to get horsepower in standard "
        "units, then turn that back into hp.",
    ],
    takeaway="Reading the mpg line backwards gives an engine weaker than any in the data.",
)

second_test = ChoiceExercise(
    name="second_test",
    title="Did the tune-up work?",
    options=[
        Option(
            "Nothing yet: those 20 would be expected to improve untouched.",
            "The cars were picked for extreme readings, which were partly bad luck, and luck does "
            "not repeat. With r < 1 they move towards the mean untouched. To judge the tune-up, "
            "tune a random half of them and compare.",
            right=True,
        ),
        Option(
            "The tune-up works: the same cars were measured before and after.",
            "Using the same cars does not help, because they were chosen for a low first reading. "
            "What would r = 0.7 predict for them with no tune-up at all?",
        ),
        Option(
            "The fleet is evening out: its cars are growing more alike.",
            "Predictions are less spread out than readings, but the readings keep their spread: "
            "as some cars move in from the extremes, others move out.",
        ),
        Option(
            "Nothing yet: 20 cars are too few, but the worst 200 would settle it.",
            "More cars would measure the gain more precisely, but not tell you its cause. What "
            "would r = 0.7 predict for the worst 200 with no tune-up at all?",
        ),
    ],
    hints=[
        "A car is 2 SDs below the mean on the first test. With no tune-up, where does the line "
        "put it on the second?",
        "0.7 × (−2) = −1.4. Would that look like an improvement?",
    ],
)
