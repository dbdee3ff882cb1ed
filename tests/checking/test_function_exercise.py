"""What a learner is told about the slips that any function can make."""

import sys

import numpy as np
import pandas as pd
import pytest

import linreg_helpers as lr
from linreg_helpers.checking.verdict import Outcome, Verdict
from linreg_helpers.stats import closed_forms
from linreg_helpers.topics.least_squares_line import exercises

NOTEBOOK_VALUES = np.array([2.0, 4, 5, 4, 5])


def right(values):
    return (values - values.mean()) / values.std()


def in_place(values):
    values -= values.mean()
    return values / values.std()


def misspelt(values):
    centred = values - values.mean()
    return centred / np.std(values, degrees=0)


@pytest.mark.parametrize(
    "container",
    [list, tuple, pd.Series, pd.DataFrame, lambda z: z[:, None], lambda z: z.astype(object)],
)
def test_any_container_is_right(container):
    verdict = exercises.to_standard_units.assess(lambda values: container(right(values)))
    assert verdict.outcome is Outcome.RIGHT


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (lambda values: None, "gives back `None`"),
        (lambda values: print(right(values)), "prints its result"),
        (lambda values: right(NOTEBOOK_VALUES), "same result whatever it is passed"),
        (in_place, "changes its input"),
        (lambda values: -right(values), "sign"),
        (lambda values: right(values).round(2), "rounded"),
        (lambda values: right(values) - values[:, None], "5 numbers, and yours is a 5 × 5 array"),
        (lambda values: right(values) / 0, "NaN or infinity"),
        (lambda values: (values - values.mean) / values.std(), "Add its brackets"),
        (lambda values: (right(values), 1), "a bundle of 2 things"),
        (lambda values: sys.exit(), "stopped with an error"),
        (lambda values: closed_forms.standard_units(values), "earns no marks"),
        (lambda values: exercises.to_standard_units.reference(values), "earns no marks"),
        (right(NOTEBOOK_VALUES), "asks for a function"),
    ],
)
def test_a_general_slip_is_named(answer, advice):
    verdict = exercises.to_standard_units.assess(answer)
    assert verdict.outcome is Outcome.WRONG
    assert advice in verdict.message


def test_an_unknown_mistake_shows_a_small_input_with_both_values():
    verdict = exercises.line_rss.assess(lambda x, y, intercept, slope: y.sum())
    lines = [line.strip() for line in verdict.example.splitlines()]
    assert lines[0] == "x = [1, 2, 3, 4, 5]"
    assert lines[-2:] == ["yours = 20", "expected = 13.75"]


def test_an_exception_shows_the_learners_line_and_not_our_stack():
    error = exercises.to_standard_units.assess(misspelt).error
    assert error.startswith("TypeError")
    assert "return centred / np.std(values, degrees=0)" in error
    assert "linreg_helpers" not in error


def test_a_building_block_may_come_from_the_library_but_the_task_may_not():
    def from_blocks(x, y):
        slope = closed_forms.correlation(x, y) * y.std() / x.std()
        return y.mean() - slope * x.mean(), slope

    assert exercises.fit_line.assess(from_blocks).outcome is Outcome.RIGHT
    handed_over = exercises.fit_line.assess(lambda x, y: lr.fit(x, y).coefficients)
    assert "earns no marks" in handed_over.message


def test_a_learners_text_cannot_leave_its_code_block():
    text = Verdict(Outcome.WRONG, "No.", error="```\n<b>bold</b>").markdown()
    assert text.endswith("````text\n```\n<b>bold</b>\n````")
