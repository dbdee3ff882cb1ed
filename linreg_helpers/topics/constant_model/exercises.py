"""The exercises of lesson 01, each with the mistakes that its learners make."""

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
from linreg_helpers.topics.constant_model.risks import absolute_risk, squared_risk


def _samples(rng: np.random.Generator) -> list[Floats]:
    """Three values to follow by hand, then skewed ones, whose mean and median differ."""
    return [np.array([10.0, 20, 60]), *(10 + rng.exponential(12, n) for n in (2, 7, 40))]


def _with_a_guess(rng: np.random.Generator) -> list[Arguments]:
    first, *others = _samples(rng)
    return [(first, 25.0), *((y, rng.uniform(15, 30)) for y in others)]


thrift_ratio = NumberExercise(
    name="thrift_ratio",
    title="Your first check",
    dataset="mpg",
    reference=lambda cars: cars["mpg"].max() / cars["mpg"].min(),
    mistakes=[
        Mistake(
            lambda cars: cars["mpg"].max() - cars["mpg"].min(),
            "That is how many miles further it goes. For how many *times* as far, divide.",
        ),
        Mistake(
            lambda cars: cars["mpg"].min() / cars["mpg"].max(),
            "That is upside down. The thriftiest car has the *highest* mpg, and goes on top.",
        ),
        Mistake(
            lambda cars: cars["mpg"].max(),
            "That is the thriftiest car's mpg. Now compare it with the thirstiest car's.",
        ),
    ],
    hints=[
        "You need the largest and the smallest value in the column `mpg`.",
        '`cars["mpg"].max()` is the largest. Divide it by the smallest.',
    ],
    takeaway="With cars so different, no single guess can be close to them all.",
)

constant_risk = FunctionExercise(
    name="constant_risk",
    title="Score a guess",
    reference=lambda y, guess: squared_risk(y, guess),
    cases=_with_a_guess,
    mistakes=[
        Mistake(
            lambda y, c: np.sum((y - c) ** 2),
            "That is the total loss, which grows with the number of cars. Take the mean.",
        ),
        Mistake(
            lambda y, c: np.mean(y - c) ** 2,
            "You averaged and then squared, so misses above and below cancelled. Square each "
            "miss first: the `**2` goes inside the mean's brackets.",
        ),
        Mistake(lambda y, c: (y - c) ** 2, "These are the losses, one each. Take their mean."),
        Mistake(
            lambda y, c: np.sqrt(squared_risk(y, c)),
            "That is the root of the risk, the typical miss. The risk itself stays squared.",
        ),
        Mistake(
            lambda y, c: np.mean(y - c**2),
            "`y - guess**2` squares only the guess. Put the miss in brackets, then square it.",
        ),
        Mistake(lambda y, c: (y - c) ^ 2, "If you wrote `^2`: a power in Python is `**2`."),
    ],
    hints=[
        "Three steps: find the misses, square them, and take the mean.",
        "`y - guess` gives every miss at once, and `np.mean(...)` averages an array.",
    ],
    takeaway="This score is also called the mean squared error, or MSE.",
)


def _with_candidates(rng: np.random.Generator) -> list[Arguments]:
    first, *others = _samples(rng)
    by_hand = (first, np.array([20.0, 28, 45]))
    weights = (rng.normal(3000, 100, 5), rng.uniform(2000, 4000, 6))  # every risk is large
    return [by_hand, *((y, rng.uniform(5, 45, 9)) for y in others), weights]


best_candidate = FunctionExercise(
    name="best_candidate",
    title="Let the computer search",
    reference=lambda y, guesses: guesses[np.argmin(squared_risk(y, guesses))],
    cases=_with_candidates,
    mistakes=[
        Mistake(
            lambda y, guesses: squared_risk(y, guesses).min(),
            "That is the lowest risk. Return the guess that earned it.",
        ),
        Mistake(
            lambda y, guesses: np.argmin(squared_risk(y, guesses)),
            "That is the winner's position in `guesses`. Use it to look up the guess itself.",
        ),
        Mistake(
            lambda y, guesses: guesses[np.argmax(squared_risk(y, guesses))],
            "That guess has the highest risk. Risk is a penalty, so lower is better.",
        ),
        Mistake(
            lambda y, guesses: y.mean(),
            "The mean would win, but it may not be on offer. Choose from `guesses`.",
        ),
        Mistake(
            lambda y, guesses: guesses[-1],
            "You always return the last guess. Remember the best one so far, and return that.",
        ),
        Mistake(
            lambda y, guesses: guesses[0],
            "You always return the first guess. Is your `return` inside the loop? It should wait "
            "until every guess has been tried.",
        ),
        Mistake(
            lambda y, guesses: np.mean((y - guesses) ** 2),
            "`y - guesses` pairs each car with a different guess. Take the guesses one at a time, "
            "and score each on all of `y`.",
        ),
    ],
    hints=[
        "Loop over the guesses and collect the risk of each in a list. You may call your "
        "`constant_risk`.",
        "`np.argmin(risks)` is the position of the smallest risk. Which guess is at that position?",
        "If you keep a lowest risk so far, start it at `np.inf`: a real risk can be any size.",
    ],
    takeaway="You have just *fitted a model*: tried its settings and kept the best.",
)

mean_absolute_loss = FunctionExercise(
    name="mean_absolute_loss",
    title="Find the bug",
    reference=lambda y, guess: absolute_risk(y, guess),
    cases=_with_a_guess,
    unfixed=lambda y, c: np.abs(np.mean(y - c)),
    mistakes=[
        Mistake(
            lambda y, c: np.mean(y - c),
            "The misses still cancel. You do need `np.abs`, but on each miss, before the mean.",
        ),
        Mistake(
            lambda y, c: np.median(np.abs(y - c)),
            "The median is the best *guess* under this loss, but a risk is always a *mean* loss.",
        ),
        Mistake(
            lambda y, c: np.sum(np.abs(y - c)),
            "Nothing cancels now, but that is the total loss. The risk is the mean.",
        ),
    ],
    hints=[
        "With values 10 and 30 and a guess of 20, both misses have size 10. What does the "
        "function give?",
        "Python works from the innermost brackets outwards. Which should come first: dropping "
        "the signs, or averaging?",
    ],
    takeaway="Take the loss of each miss first and average last, or the misses cancel.",
)

where_to_park = ChoiceExercise(
    name="where_to_park",
    title="Where to park",
    options=[
        Option(
            "At 3 km.",
            "Distance is absolute loss, so the median wins: 41 km in all, against 60 km from the "
            "mean. Whether it is *fair* to the far house is a question about the choice of loss.",
            right=True,
        ),
        Option(
            "At 10 km.",
            "That is the mean, which makes the *squared* distances least. Move 1 km towards the "
            "four houses: four people save 1 km each, and only one travels further.",
        ),
        Option(
            "At 20.5 km.",
            "That makes the *longest* trip as short as it can be, which is yet another goal. "
            "Four people travel a long way to spare one.",
        ),
        Option(
            "Anywhere from 1 to 40 km.",
            "That is true with two houses. With five, a step helps everyone on one side and "
            "hurts everyone on the other, so count them.",
        ),
    ],
    hints=[
        "Is a distance a squared miss or an absolute one?",
        "Add up the five distances for two of the places.",
    ],
)


def _two_samples(rng: np.random.Generator) -> list[Arguments]:
    first, *others = _samples(rng)
    by_hand = (first, np.array([20.0, 50]))
    return [by_hand, *((y, rng.normal(25, 8, y.size + 3)) for y in others)]


fresh_car_risk = FunctionExercise(
    name="fresh_car_risk",
    title="An honest score",
    reference=lambda seen, unseen: squared_risk(unseen, seen.mean()),
    cases=_two_samples,
    mistakes=[
        Mistake(
            lambda seen, unseen: seen.var(),
            "That is the resubstitution estimate: you scored the guess on the cars that chose it. "
            "Score it on `unseen`.",
        ),
        Mistake(
            lambda seen, unseen: unseen.var(),
            "Your guess is the mean of `unseen`, so it has peeked. Choose it from `seen` alone.",
        ),
        Mistake(
            lambda seen, unseen: squared_risk(seen, unseen.mean()),
            "The two samples have changed places. Choose with `seen` and score on `unseen`.",
        ),
        Mistake(
            lambda seen, unseen: (unseen.mean() - seen.mean()) ** 2,
            "That compares the two means. Square the miss on each unseen car, then average.",
        ),
        Mistake(
            lambda seen, unseen: squared_risk(unseen, float(np.median(seen))),
            "The median is best for absolute loss. Under squared loss, guess the mean.",
        ),
        Mistake(
            lambda seen, unseen: np.mean((unseen - seen) ** 2),
            "The two samples hold different cars, so they do not pair up. Turn `seen` into one "
            "number, the guess, before you subtract.",
        ),
    ],
    hints=[
        "First choose the guess, using only `seen`. Which constant is best under squared loss?",
        "Then work out that guess's empirical risk on `unseen`. You may call your `constant_risk`.",
    ],
    takeaway="Keeping some data back is the simplest honest test of any model.",
)


def _with_a_window(rng: np.random.Generator) -> list[Arguments]:
    power, mpg = np.array([60.0, 90, 98, 105, 150]), np.array([36.0, 27, 24, 18, 14])
    cases: list[Arguments] = [(power, mpg, 100.0, 10.0)]
    for width in (5.0, 30.0):
        x = rng.uniform(50, 200, 30)
        cases.append((x, 40 - 0.15 * x + rng.normal(0, 3, x.size), x[0] + 1, width))
    return cases


mean_nearby = FunctionExercise(
    name="mean_nearby",
    title="Ask the neighbours",
    reference=lambda x, y, value, width: y[abs(x - value) <= width].mean(),
    cases=_with_a_window,
    mistakes=[
        Mistake(
            lambda x, y, value, width: y[x - value <= width].mean(),
            "`x - value` is negative for every car below `value`, however far, so they all got "
            "in. Use `np.abs` to get a distance.",
        ),
        Mistake(
            lambda x, y, value, width: y[abs(x - value) < width].mean(),
            "Nearly: a car exactly `width` away counts too. Use `<=`.",
        ),
        Mistake(
            lambda x, y, value, width: np.mean(y * (abs(x - value) <= width)),
            "You added up the right cars but divided by the number of *all* cars. Divide by the "
            "number nearby.",
        ),
        Mistake(
            lambda x, y, value, width: x[abs(x - value) <= width].mean(),
            "You averaged x. Use x to choose the cars, and then average their y.",
        ),
        Mistake(
            lambda x, y, value, width: y[value - width <= x <= value + width].mean(),
            "Python's `and`, and chains like `a <= x <= b`, do not work on arrays. Compare the "
            "distance `np.abs(x - value)` with `width`.",
        ),
        Mistake(
            lambda x, y, value, width: y[x >= value - width & x <= value + width].mean(),
            "If you joined two comparisons with `&`, put each in its own brackets: `(x >= low) & "
            "(x <= high)`.",
        ),
    ],
    hints=[
        "`np.abs(x - value)` is each car's distance from `value`. Compare it with `width`.",
        "Put that comparison in square brackets after `y` to keep the nearby cars.",
    ],
    takeaway="A huge width gives the constant model back; a tiny one copies single cars.",
)


def _risk_by_cylinders(cars: pd.DataFrame) -> float:
    guesses = cars.groupby("cylinders")["mpg"].transform("mean")
    return float(np.mean((cars["mpg"] - guesses) ** 2))


cylinder_risk = NumberExercise(
    name="cylinder_risk",
    title="What is the clue worth?",
    dataset="mpg",
    reference=_risk_by_cylinders,
    mistakes=[
        Mistake(
            lambda cars: cars["mpg"].var(ddof=0),
            "That is the risk of one guess for all. Give each car the mean of its own group.",
        ),
        Mistake(
            lambda cars: cars.groupby("cylinders")["mpg"].var(ddof=0).mean(),
            "You averaged the groups' risks, so a tiny group counts as much as a large one. "
            "Average over the cars.",
        ),
        Mistake(
            lambda cars: cars.groupby("cylinders")["mpg"].var().mean(),
            "You averaged pandas' variances of the groups, which gives a tiny group the weight of "
            "a large one. Find each car's squared miss, and average over the cars.",
        ),
        Mistake(
            lambda cars: np.sqrt(_risk_by_cylinders(cars)),
            "That is the typical miss, in mpg. The risk is its square.",
        ),
        Mistake(
            lambda cars: _risk_by_cylinders(cars) * len(cars),
            "That is the total loss. Divide by the number of cars.",
        ),
        Mistake(
            lambda cars: cars.groupby("cylinders")["mpg"].var(ddof=0).sum(),
            "You added up the groups' risks. Add up every car's squared miss, and divide by the "
            "number of cars.",
        ),
        Mistake(
            lambda cars: cars.groupby("cylinders")["mpg"].transform("var").mean(),
            "pandas' variance divides by one less than the size of the group. Pass `ddof=0`, or "
            "average the squared misses yourself.",
        ),
    ],
    hints=[
        "Make an array with one guess for each car. Then square the misses and average, as before.",
        "With the two columns as arrays `x` and `y`, the guess for a car with `value` cylinders "
        "is `y[x == value].mean()`. Loop with `for value in x`, and collect the guesses.",
    ],
    takeaway="One clue removes nearly two thirds of the constant's risk.",
)

lookup_by_name = ChoiceExercise(
    name="lookup_by_name",
    title="Guess by name",
    options=[
        Option(
            "Mostly that the model has memorised these cars.",
            "A car with a name of its own is 'predicted' by its own mpg, with no loss. The score "
            "measures memory, so it needs a test on unseen cars. For a new name, it has no guess.",
            right=True,
        ),
        Option(
            "That it will miss a new car by about 1.4 mpg, the root of 2.",
            "It misses *these* cars by that much, having been shown their answers. What would it "
            "guess for a name that it has never met?",
        ),
        Option(
            "That its risk on the population is far below the constant's.",
            "A flexible enough model can always copy its sample. What we care about is the risk "
            "on the population, and resubstitution flatters flexible models most.",
        ),
        Option(
            "A bug: no risk can be below the variance.",
            "The variance is the floor for *constant* guesses only. A model that gives different "
            "cars different guesses can go below it.",
        ),
    ],
    hints=[
        "What is the loss on a car whose name appears only once?",
        "Recall the sample of one car in the last explorer.",
    ],
)
