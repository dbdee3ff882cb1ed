"""Each student's own rows of the course's data, so that public answers are not theirs."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from linreg_helpers.checking import Exercise, Mistake, NumberExercise
from linreg_helpers.checking.comparing import agree_to_digits
from linreg_helpers.datasets.bundled import load
from linreg_helpers.errors import CourseError

Rows = Mapping[str, Sequence[int]]

_SAMPLED = ("mpg", "penguins")
_SHARE = 0.6
_DRAWS = 20
_whole = cache(load)


def own_table(dataset: str, rows: Sequence[int]) -> pd.DataFrame:
    return _whole(dataset).iloc[list(rows)].reset_index(drop=True)


def loading_own_rows(code: str, rows: Rows) -> str:
    """Set-up code whose `lr.load` calls give what `own_table` gives."""
    for dataset in rows:
        own = rf'\g<0>.iloc[my_rows["{dataset}"]].reset_index(drop=True)'
        code = re.sub(rf"""lr\.load\(["']{dataset}["']\)""", own, code)
    return code


def on_own_rows(exercise: Exercise, rows: Rows) -> Exercise:
    if not isinstance(exercise, NumberExercise) or exercise.dataset not in rows:
        return exercise
    public = Mistake(
        lambda _: exercise.reference(load(exercise.dataset)),
        "That is the answer for the whole data set. Use your own rows, from the set-up cell.",
    )
    data = own_table(exercise.dataset, rows[exercise.dataset])
    # The takeaway may quote figures from the whole data set.
    return replace(exercise, data=data, mistakes=[public, *exercise.mistakes], takeaway="")


class Sampler:
    """Draws rows on which every number can be worked out and, if possible, is a new one."""

    def __init__(self, exercises: Sequence[Exercise]) -> None:
        self._public: dict[str, list[tuple[NumberExercise, float]]] = {}
        for exercise in exercises:
            if isinstance(exercise, NumberExercise) and exercise.dataset in _SAMPLED:
                answer = exercise.reference(load(exercise.dataset))
                self._public.setdefault(exercise.dataset, []).append((exercise, answer))

    def rows(self, seed: int) -> dict[str, list[int]]:
        return {dataset: self._draw(dataset, seed) for dataset in sorted(self._public)}

    def _draw(self, dataset: str, seed: int) -> list[int]:
        rng, n = np.random.default_rng(seed), len(_whole(dataset))
        fewest, best = math.inf, None
        for _ in range(_DRAWS):
            rows = sorted(rng.permutation(n)[: round(_SHARE * n)].tolist())
            if (unchanged := self._unchanged(dataset, rows)) < fewest:
                fewest, best = unchanged, rows
            if not fewest:
                break
        if best is None:
            names = ", ".join(exercise.name for exercise, _ in self._public[dataset])
            raise CourseError(
                f"One of {names} has no answer on a sample of {dataset}. Leave it out, or set "
                "this homework without --roster."
            )
        return best

    def _unchanged(self, dataset: str, rows: list[int]) -> float:
        """How many public answers would pass on these rows; infinity if one has no answer."""
        count = 0
        for exercise, public in self._public[dataset]:
            try:
                own = exercise.reference(own_table(dataset, rows))
            except (ValueError, LookupError, ArithmeticError):
                return math.inf
            if not math.isfinite(own):
                return math.inf
            count += agree_to_digits(public, own, exercise.digits)
        return count
