from dataclasses import replace

import ipywidgets as widgets
import pytest

import linreg_helpers as lr
from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.topics.least_squares_line import exercises, predictions


def test_hints_come_one_more_at_a_time_and_end_by_offering_the_solution(capsys):
    exercise = replace(exercises.fit_line)
    for count in (1, 2, 3, 3):
        exercise.hint()
        shown = capsys.readouterr().out
        assert [hint in shown for hint in exercise.hints] == [i < count for i in range(3)]
        assert ("solution()" in shown) == (count == 3)


def test_the_solution_is_the_code_in_the_lesson_source(capsys):
    exercises.line_rss.solution()
    assert "return np.sum(residuals**2)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (60.1, "✔"),
        (60, "Close"),
        (-60.1, "sign"),
        (90, "too high"),
        ("60.1", "single number"),
        (max, "Add its brackets"),
        ([60.1, 1], "several values"),
    ],
)
def test_a_number_is_judged_to_its_digits(given, said):
    assert said in exercises.power_at_35_mpg.assess(given).markdown()


def test_a_number_follows_the_students_own_rows():
    own = replace(exercises.power_at_35_mpg, data=lr.load("mpg").head(100))
    assert own.assess(60.1).outcome is Outcome.WRONG


def test_a_prediction_is_committed_by_a_click_and_explained_only_when_asked():
    prediction = replace(predictions.two_sds_up)
    choices = [w for w in prediction.ask().widget.children if isinstance(w, widgets.Button)]
    ask, explanation, _ = prediction.reveal().widget.children
    ask.click()
    assert explanation.value == "Click a guess above first."
    choices[2].click()
    assert all(choice.disabled for choice in choices)
    assert explanation.value == ""
    ask.click()
    assert "You chose: <b>About 2 SDs" in explanation.value
    assert "What happens: <b>About 1 SD" in explanation.value
