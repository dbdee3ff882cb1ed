"""Practice for lesson 01: the empirical risk of the best constant, under either loss."""

import numpy as np

from linreg_helpers.checking import Problem
from linreg_helpers.topics.constant_model.risks import absolute_risk, squared_risk

_STORIES = ["journeys took", "phone calls lasted", "repairs took"]


def fresh_problem(rng: np.random.Generator) -> Problem:
    # One long time keeps the mean well away from the median.
    times = np.append(rng.choice(np.arange(5, 21), 4, replace=False), rng.integers(45, 70))
    y = rng.permutation(times).astype(float)
    mean, median = float(y.mean()), float(np.median(y))
    if rng.random() < 0.5:
        loss, summary, best, losses = "squared", "mean", mean, (y - mean) ** 2
        slips = [
            (
                float(squared_risk(y, median)),
                "That scores the median. Squared loss picks the mean.",
            ),
            (float(y.std()), "That is the SD, the root of the risk. Leave it squared."),
        ]
    else:
        loss, summary, best, losses = "absolute", "median", median, np.abs(y - median)
        slips = [
            (
                float(absolute_risk(y, mean)),
                "That scores the mean. Absolute loss picks the median.",
            ),
        ]
    total = float(losses.sum())
    return Problem(
        question=(
            f"Five invented {rng.choice(_STORIES)} {', '.join(f'{v:g}' for v in y)} minutes. "
            f"Choose the best constant guess under {loss} loss. What is its empirical risk?"
        ),
        answer=total / y.size,
        working=f"""
            Under {loss} loss the best constant is the {summary}, {best:g}.

            The five losses are {", ".join(f"{v:g}" for v in losses)}. Their mean is
            {total:g}/5 = {total / y.size:g}.
        """,
        slips=[
            *slips,
            (total, "That is the total loss. The empirical risk is the mean loss."),
            (total / (y.size - 1), "You divided by n − 1. An empirical risk divides by n."),
            (best, "That is the best guess itself. Now find its mean loss."),
        ],
    )
