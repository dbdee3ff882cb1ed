"""Practice for lesson 03: turn a case into a row of the design matrix, and predict."""

import numpy as np

from linreg_helpers.checking import Problem

# The outcome, the covariate, what a case is called, and three levels with the reference first.
_STORIES = [
    ("rent", "floor area", "flat", ("suburban", "central", "coastal")),
    ("yield", "fertiliser", "plot", ("clay", "loam", "peat")),
    ("price", "age", "violin", ("French", "German", "Italian")),
]


def fresh_problem(rng: np.random.Generator) -> Problem:
    outcome, covariate, case, (reference, second, third) = _STORIES[rng.integers(len(_STORIES))]
    b0, b1, x = rng.integers([100, 4, 20], [300, 9, 60])
    shifts = rng.choice(np.arange(20, 95, 5), 2, replace=False)
    tilts = rng.choice([2, 3, 4], 2, replace=False)
    k = int(rng.integers(2))
    row = np.array([1, x, 1 - k, k, x * (1 - k), x * k])
    answer = float(row @ [b0, b1, *shifts, *tilts])
    return Problem(
        question=(
            f"An invented model predicts {outcome} from {covariate}, x. It has dummies u for "
            f"*{second}* and v for *{third}*; *{reference}* is the reference level.\n\n"
            f"ŷ = {b0} + {b1}x + {shifts[0]}u + {shifts[1]}v + {tilts[0]}xu + {tilts[1]}xv\n\n"
            f"What does it predict for the *{(second, third)[k]}* {case} with x = {x}?"
        ),
        answer=answer,
        working=rf"""
            The columns are $1, x, u, v, xu, xv$, so this {case}'s row is
            $({", ".join(map(str, row))})$.

            Multiply each entry by its coefficient and add:
            ${b0} + {b1} \times {x} + {shifts[k]} + {tilts[k]} \times {x} = {answer:g}$.
        """,
        slips=[
            (float(b0 + b1 * x), "That is the reference level's line. One dummy here is 1."),
            (
                float(b0 + b1 * x + shifts[k]),
                "You shifted the line but did not tilt it. Include the interaction.",
            ),
            (
                float(b0 + shifts[k] + tilts[k] * x),
                "An interaction's coefficient is a *change* of slope. Add it to the slope of x.",
            ),
            (
                float(b0 + b1 * x + shifts.sum() + tilts.sum() * x),
                "You used both dummies. A case has one level, so the other dummy is 0.",
            ),
        ],
    )
