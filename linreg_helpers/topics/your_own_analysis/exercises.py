"""The exercises of lesson 12. Here the library is a tool, so every answer may call it."""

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
from linreg_helpers.stats.fitting import fit
from linreg_helpers.stats.model import LinearModel

_LIBRARY = ["fit", "fit_formula", *vars(LinearModel)]

fit_for_purpose = ChoiceExercise(
    name="fit_for_purpose",
    title="What can these data answer?",
    options=[
        Option(
            "Do males here outweigh females of their species?",
            "This is a comparison, for birds like those measured. It needs no claim about causes.",
            right=True,
        ),
        Option(
            "Would a bird gain mass if it were moved to Biscoe?",
            "That asks what a change would cause. Nobody assigned birds to islands, and the "
            "islands' birds differ in other ways.",
        ),
        Option(
            "How heavy is a chick with a 120 mm flipper?",
            "Every bird in the table is an adult, with a flipper of at least 172 mm. The formula "
            "would answer, but the data would not be behind it.",
        ),
        Option(
            "How heavy will these species be in thirty years?",
            "Three seasons say little about thirty years. That is extrapolation in time.",
        ),
    ],
    hints=[
        "Sort the questions into prediction, comparison and cause. Was anything randomised?",
        "For each question, ask whether the table holds birds like those that it is about.",
    ],
)


def _table(rng: np.random.Generator, n: int) -> pd.DataFrame:
    a, b, noise = rng.normal(0, 1, (3, n))
    return pd.DataFrame({"y": 10 + 2 * a + b + noise, "a": a, "b": b + a / 2})


def _gappy(rng: np.random.Generator) -> list[Arguments]:
    gap = np.nan
    small = pd.DataFrame(
        {
            "mass": [3.1, gap, 4.0, gap, 3.6, 5.2, 4.4],
            "sex": ["f", None, None, "m", "m", "f", "m"],
            "note": [None, None, "shy", None, None, "ringed", None],
        }
    )
    large = _table(rng, 60).mask(rng.random((60, 3)) < 0.25)
    return [(small, ["mass", "sex"]), (small, ["mass"]), (large, ["y", "b"])]


rows_lost_to_gaps = FunctionExercise(
    name="rows_lost_to_gaps",
    title="Count what cleaning costs",
    reference=lambda table, columns: len(table) - len(table.dropna(subset=columns)),
    cases=_gappy,
    may_use=_LIBRARY,
    mistakes=[
        Mistake(
            lambda table, columns: len(table) - len(table.dropna()),
            "You counted gaps in every column. A gap in a column that the model does not use "
            "costs nothing.",
        ),
        Mistake(
            lambda table, columns: table[columns].isna().sum().sum(),
            "You counted empty cells. A row with two gaps is still only one row.",
        ),
        Mistake(
            lambda table, columns: table[columns].isna().all(axis=1).sum(),
            "You counted rows where all these columns are empty. One gap is enough to lose a row.",
        ),
        Mistake(
            lambda table, columns: len(table.dropna(subset=columns)),
            "That is the number of rows kept. How many are lost?",
        ),
    ],
    hints=[
        "`table[columns].isna()` is a table of True and False, with True at each gap.",
        "`.any(axis=1)` asks of each row whether it has a True. Summing then counts those rows.",
    ],
    takeaway="Report this number, and ask whether the lost rows differ from the rest.",
)


def _with_gaps(rng: np.random.Generator) -> list[Arguments]:
    gap = np.nan
    small = pd.DataFrame(
        {
            "y": [2.0, 4, 5, 4, 5, 7, 13, 15],
            "a": [1.0, 2, 3, 4, 5, 6, 12, 14],
            "b": [1.0, 0, 2, 1, 0, 3, gap, gap],
            "note": [gap, 1, 1, 1, 1, 1, 1, 1],
        }
    )
    large = _table(rng, 40).mask(rng.random((40, 3)) < 0.1)
    return [(small, "y", "a", "b"), (large, "y", "b", "a")]


def _r_squared(table: pd.DataFrame, outcome: str, *covariates: str) -> float:
    rows = table.dropna(subset=[outcome, *covariates])
    return fit(rows[list(covariates)], rows[outcome]).r_squared


def _gain(table: pd.DataFrame, outcome: str, first: str, extra: str) -> float:
    return _r_squared(table, outcome, first, extra) - _r_squared(table, outcome, first)


r_squared_gain = FunctionExercise(
    name="r_squared_gain",
    title="Find the bug",
    reference=lambda table, outcome, first, extra: _gain(
        table.dropna(subset=extra), outcome, first, extra
    ),
    cases=_with_gaps,
    may_use=_LIBRARY,
    unfixed=_gain,
    mistakes=[
        Mistake(
            lambda table, *names: _gain(table.dropna(), *names),
            "Both fits now use the same rows, but a bare `dropna()` also throws away rows with "
            "gaps in other columns. Name the columns with `subset=`.",
        ),
        Mistake(
            lambda table, *names: _gain(table.fillna(0), *names),
            "A gap is not a zero. Filling it with one invents a measurement: leave the row out.",
        ),
        Mistake(
            lambda table, *names: _gain(table.fillna(table.mean()), *names),
            "Filling gaps with the mean invents measurements and weakens the association. Leave "
            "those rows out of both fits.",
        ),
        Mistake(
            lambda *given: max(0, _gain(*given)),
            "Stopping at 0 hides the symptom. Do the two fits use the same rows?",
        ),
        Mistake(
            lambda *given: abs(_gain(*given)),
            "Dropping the sign hides the symptom. Do the two fits use the same rows?",
        ),
    ],
    hints=[
        "Print `smaller.n` and `larger.n` for body mass on flipper length, with sex as the extra.",
        "Drop the rows with a gap in any of the three columns first, and fit both on what is left.",
    ],
    takeaway="Two models can be compared only on the same rows.",
)


def _grouped(rng: np.random.Generator) -> list[Arguments]:
    small = pd.Series([1.0, 3, -9, 1, 4, 0]), pd.Series(list("aabbcc"))
    cases = [small]
    for sign in (1, -1):
        groups = rng.permutation(np.repeat(["north", "south", "west"], [5, 10, 15]))
        cases.append((pd.Series(rng.normal(sign * 3.0 * (groups == "north"))), pd.Series(groups)))
    return cases


def _furthest(values: pd.Series) -> float:
    return float(values[values.abs().idxmax()])


worst_group_miss = FunctionExercise(
    name="worst_group_miss",
    title="Whom does the model fail?",
    reference=lambda residuals, groups: _furthest(residuals.groupby(groups).mean()),
    cases=_grouped,
    may_use=_LIBRARY,
    mistakes=[
        Mistake(
            lambda e, groups: e.groupby(groups).mean().max(),
            "That is the highest mean. A group far below zero is missed just as badly.",
        ),
        Mistake(
            lambda e, groups: e.groupby(groups).mean().abs().max(),
            "You found the right group. Keep its sign, which says whether the model is too high "
            "or too low for it.",
        ),
        Mistake(
            lambda e, groups: e.abs().groupby(groups).mean().max(),
            "Taking sizes first measures scatter. Average the residuals first, so that noise "
            "cancels and only a steady miss remains.",
        ),
        Mistake(
            lambda e, groups: _furthest(e.groupby(groups).sum()),
            "Sums make large groups look worse. Use each group's mean.",
        ),
        Mistake(
            lambda e, groups: e.groupby(groups).mean().abs().idxmax(),
            "That is the right group's label. Return its mean residual.",
        ),
    ],
    hints=[
        "`residuals.groupby(groups).mean()` has one entry for each group.",
        "`.abs().idxmax()` gives the label of the entry furthest from zero. Look that label up.",
    ],
    takeaway="Residuals average zero overall, yet a model can be steadily wrong for one group.",
)


def _gentoo_gap(penguins: pd.DataFrame, main: int, interaction: int, gentoo: int = 0) -> float:
    birds = penguins.dropna(subset=["body_mass_g", "flipper_length_mm", "species", "sex"])
    X = birds[["flipper_length_mm", "species"]].assign(male=1.0 * (birds["sex"] == "male"))
    for species in ("Chinstrap", "Gentoo"):
        X[f"male {species}"] = X["male"] * (birds["species"] == species)
    beta = fit(X, birds["body_mass_g"]).coefficients
    return float(beta[["male", "male Gentoo", "species[T.Gentoo]"]] @ [main, interaction, gentoo])


def _raw_gentoo_gap(penguins: pd.DataFrame) -> float:
    means = penguins[penguins["species"] == "Gentoo"].groupby("sex")["body_mass_g"].mean()
    return means["male"] - means["female"]


gentoo_sex_gap = NumberExercise(
    name="gentoo_sex_gap",
    title="Read an interaction",
    dataset="penguins",
    reference=lambda penguins: _gentoo_gap(penguins, 1, 1),
    mistakes=[
        Mistake(
            lambda penguins: _gentoo_gap(penguins, 1, 0),
            "That is the gap for Adelies, the reference species. Add the Gentoos' interaction.",
        ),
        Mistake(
            lambda penguins: _gentoo_gap(penguins, 0, 1),
            "That is how much the Gentoos' gap exceeds the Adelies'. Add the Adelies' gap.",
        ),
        Mistake(
            _raw_gentoo_gap,
            "That compares all males with all females, and males have longer flippers. Use the "
            "model to compare at the same length.",
        ),
        Mistake(
            lambda penguins: _gentoo_gap(penguins, 1, 1, gentoo=1),
            "That compares a male Gentoo with a female Adelie. Both birds are Gentoos, so the "
            "species' own coefficient cancels.",
        ),
    ],
    hints=[
        "Write out the prediction for each of the two birds. Which terms differ?",
        "Or let the model do it: predict both birds at any one flipper length, and subtract.",
    ],
    takeaway="With an interaction, a main coefficient speaks only for the reference group.",
)


def _splits(rng: np.random.Generator) -> list[Arguments]:
    """The test rows are the noisier, so that some miss on each side."""
    train = pd.DataFrame({"y": [2.0, 4, 5, 4, 5], "a": [1.0, 2, 3, 4, 5]})
    test = pd.DataFrame({"y": [4.0, 6, 9, -2, 2, 12, 4.5], "a": [3.0, 3, 2, 4, 3, 3, 4]})
    later = _table(rng, 200)
    later["y"] += rng.normal(0, 1.5, 200)
    return [(train, test, "y", ["a"]), (_table(rng, 30), later, "y", ["a", "b"])]


def _sides(
    train: pd.DataFrame,
    test: pd.DataFrame,
    outcome: str,
    covariates: list[str],
    kind: str = "prediction_interval",
) -> pd.DataFrame:
    """Whether each test outcome is on the right side of each end of its interval."""
    ends = getattr(fit(train[covariates], train[outcome]), kind)(test)
    y = test[outcome]
    return pd.DataFrame({"lower": y >= ends["lower"], "upper": y <= ends["upper"]})


def _coverage(
    train: pd.DataFrame, test: pd.DataFrame, outcome: str, covariates: list[str]
) -> float:
    return float(_sides(train, test, outcome, covariates).all(axis=1).mean())


held_out_coverage = FunctionExercise(
    name="held_out_coverage",
    title="Test the promise",
    reference=_coverage,
    cases=_splits,
    may_use=_LIBRARY,
    mistakes=[
        Mistake(
            lambda train, test, y, xs: (
                _sides(train, test, y, xs, "mean_interval").all(axis=1).mean()
            ),
            "Those are intervals for the mean, which single rows often miss. Use "
            "`prediction_interval`.",
        ),
        Mistake(
            lambda train, test, y, xs: _coverage(train, train, y, xs),
            "You scored the rows that the model was fitted to. Score those of `test`.",
        ),
        Mistake(
            lambda train, test, y, xs: _coverage(test, test, y, xs),
            "The model was fitted to `test`, so it has seen the answers. Fit it to `train`.",
        ),
        Mistake(
            lambda train, test, y, xs: _sides(train, test, y, xs)["upper"].mean(),
            "You checked the upper end only. An outcome can also fall below the lower one.",
        ),
        Mistake(
            lambda train, test, y, xs: 100 * _coverage(train, test, y, xs),
            "That is a percentage. Return a share, between 0 and 1.",
        ),
        Mistake(
            lambda train, test, y, xs: test[y] < test[y] < test[y],
            "Python cannot chain comparisons of whole columns, or join them with `and`. Write "
            "`(lower <= y) & (y <= upper)`.",
        ),
    ],
    hints=[
        "`lr.fit(train[covariates], train[outcome])` gives a model that can be asked about `test`.",
        "Join two comparisons with `&`, each in brackets. The mean of True and False is a share.",
    ],
    takeaway="This tests the promise, not each assumption. Try it with 2009 as the test year.",
)


def _bill_model(penguins: pd.DataFrame, *adjust: str) -> LinearModel:
    columns = ["bill_length_mm", *adjust]
    birds = penguins.dropna(subset=["bill_depth_mm", *columns])
    return fit(birds[columns], birds["bill_depth_mm"])


def _upper_end(penguins: pd.DataFrame, *adjust: str) -> float:
    return 10 * _bill_model(penguins, *adjust).conf_int().loc["bill_length_mm", "upper"]


deeper_bill_limit = NumberExercise(
    name="deeper_bill_limit",
    title="A question of your own to model",
    dataset="penguins",
    reference=lambda penguins: _upper_end(penguins, "species", "sex"),
    mistakes=[
        Mistake(
            _upper_end,
            "That pools all the birds, and the slope even has the wrong sign. To compare birds of "
            "one species and sex, put both in the model.",
        ),
        Mistake(
            lambda penguins: _upper_end(penguins, "species"),
            "That still compares males with females, and males' bills are both longer and deeper. "
            "Add sex.",
        ),
        Mistake(
            lambda penguins: _upper_end(penguins, "species", "sex") / 10,
            "That is for one millimetre. The two bills differ by ten.",
        ),
        Mistake(
            lambda p: 10 * _bill_model(p, "species", "sex").coefficients["bill_length_mm"],
            "That is the estimate. Give the upper end of its interval.",
        ),
    ],
    hints=[
        "The outcome is what you compare. Whatever is to be the same must be a covariate.",
        "`conf_int()` gives the interval for 1 mm. Both of its ends scale with the difference.",
    ],
    takeaway="The words “of the same species and sex” chose the model for you.",
)

fair_conclusion = ChoiceExercise(
    name="fair_conclusion",
    title="Say it fairly",
    options=[
        Option(
            "At one size, mean rent is €40 to €120 higher with a balcony.",
            "It says what is compared with what, gives the size and its uncertainty in real "
            "units, and claims no cause.",
            right=True,
        ),
        Option(
            "Adding a balcony to a flat raises its rent by €40 to €120.",
            "That is a claim about cause. Flats with balconies may also be newer or better "
            "placed, and the model holds only floor area fixed.",
        ),
        Option(
            "Of flats with a balcony, 95% cost €40 to €120 more than others.",
            "The interval is for a difference between means. Single flats vary far more.",
        ),
        Option(
            "Balconies have a highly significant link with rent (p < 0.001).",
            "True, but it gives neither the direction nor the size, and does not say what was "
            "held fixed. Nobody could act on it.",
        ),
    ],
    hints=[
        "Were the balconies handed out at random? Is the interval about a mean or about one flat?",
        "A useful conclusion has a comparison, a size, units and an uncertainty.",
    ],
)
