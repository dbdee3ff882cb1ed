"""Practice for lesson 05: from adjusted slopes to the marginal one."""

import numpy as np

from linreg_helpers.checking import Problem

# y, x, z, and the signs of z's coefficient and of the slope of z on x
_STORIES = [
    ("rent", "number of rooms", "floor area", 1, 1),
    ("exam mark", "tutoring time", "earlier mark", 1, -1),
    ("crop yield", "fertiliser", "soil dryness", -1, 1),
]


def fresh_problem(rng: np.random.Generator) -> Problem:
    y, x, z, effect_sign, link_sign = _STORIES[rng.integers(len(_STORIES))]
    own = int(rng.integers(5, 30)) / 10
    effect = effect_sign * int(rng.integers(20, 60)) / 10
    link = link_sign * int(rng.integers(16, 40)) / 10
    answer = own + effect * link
    return Problem(
        question=(
            f"In an invented study, {y} is fitted on {x} and {z} together. The coefficients are "
            f"{own} for {x} and {effect} for {z}. The line of {z} on {x} has slope {link}. What "
            f"is the slope of {y} on {x} alone? (All three fits have an intercept.)"
        ),
        answer=answer,
        working=rf"""
            One more unit of {x} counts directly, for {own}. It also brings with it a change of
            {link} in {z}, and each unit of that counts for {effect}.

            So the marginal slope is ${own} + ({effect}) \times ({link}) = {answer:.4g}$.
        """,
        slips=[
            (own, f"That is the adjusted slope. With {z} left out, {x} stands in for it too."),
            (own + effect, f"One unit of {x} does not bring exactly one unit of {z}."),
            (
                own - effect * link,
                "Subtracting leads from the marginal slope to the adjusted one. Here you add.",
            ),
            (effect * link, f"That is the part borrowed from {z}. Add the direct part."),
        ],
    )
