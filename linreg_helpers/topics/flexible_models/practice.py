"""Practice for lesson 10: cross-validating the constant model by hand."""

import numpy as np

from linreg_helpers.checking import Problem


def fresh_problem(rng: np.random.Generator) -> Problem:
    folds = rng.choice(np.arange(12, 42), size=(3, 2), replace=False)
    means = (folds.sum() - folds.sum(axis=1, keepdims=True)) / 4
    losses = (folds - means) ** 2
    answer = float(losses.mean())
    listed = ", ".join(f"({a}, {b})" for a, b in folds)
    steps = "\n".join(
        f"- Hold out ({a}, {b}). The other four have mean {mean:g}, so the squared misses add up "
        f"to {loss:.6g}."
        for (a, b), mean, loss in zip(folds, means[:, 0], losses.sum(axis=1), strict=True)
    )
    return Problem(
        question=(
            f"Six invented cars are dealt into three folds. Their fuel economies are {listed}. "
            "The model is the constant: it predicts the mean of its training cars. What is its "
            "cross-validated risk, under squared loss?"
        ),
        answer=answer,
        working=f"{steps}\n\nThe mean over all six cars is {losses.sum():.6g}/6 = {answer:.5g}.",
        slips=[
            (
                float(folds.var()),
                "That is the training risk: each car helped to make the mean that predicts it. "
                "Leave its fold out of the mean.",
            ),
            (
                float(folds.var(axis=1).mean()),
                "You predicted each fold by its own mean. Use the mean of the other two folds.",
            ),
            (float(losses.sum()), "That is the sum of the squared misses. A risk is their mean."),
            (answer**0.5, "That is the root of the risk. Leave it in squared units."),
        ],
    )
