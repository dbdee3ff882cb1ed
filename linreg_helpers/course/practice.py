"""Fresh problems on each lesson's core skill."""

import numpy as np

from linreg_helpers.checking import Problem
from linreg_helpers.course.lesson import find_lesson
from linreg_helpers.errors import CourseError


def practice(lesson: str | int, seed: int | None = None) -> Problem:
    """A problem with new numbers each time, or the same ones for the same `seed`."""
    page = find_lesson(lesson)
    if not page.number:
        raise CourseError(f"{page.title} has no practice problems. Give a lesson's number.")
    return page.topic("practice").fresh_problem(np.random.default_rng(seed))
