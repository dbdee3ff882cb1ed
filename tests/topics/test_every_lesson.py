"""The shape that each lesson keeps."""

import ast
import math
from collections import Counter

import pytest

import linreg_helpers as lr
from linreg_helpers.checking import ChoiceExercise, Prediction
from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.course.lesson import all_lessons, all_pages, tags
from linreg_helpers.display.picture import Picture

each_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.stem)
each_page = pytest.mark.parametrize("lesson", all_pages(), ids=lambda lesson: lesson.stem)

SLIDE_TAGS = {"slide", "figure", "explorer", "predict", "reveal"}


def questions(lesson):
    asked = [cell.source.removesuffix(".ask()") for cell in lesson.tagged("predict")]
    predictions = [eval(code, lesson.namespace) for code in asked]
    assert all(isinstance(prediction, Prediction) for prediction in predictions)
    return predictions + [e for e in lesson.exercises if isinstance(e, ChoiceExercise)]


@each_lesson
def test_a_lesson_has_enough_to_do(lesson):
    assert len(lesson.exercises) >= 7
    assert len(lesson.tagged("explorer")) >= 2
    assert lesson.question.endswith("?")


@each_lesson
def test_each_explorer_stands_between_a_prediction_and_its_answer(lesson):
    pending = None
    for cell in lesson.cells:
        if "predict" in tags(cell):
            assert pending is None
            pending = cell.source.removesuffix(".ask()")
        elif "explorer" in tags(cell):
            assert pending, f"no prediction before {cell.source}"
        elif "reveal" in tags(cell):
            assert cell.source == f"{pending}.reveal()"
            pending = None
    assert pending is None


@each_page
def test_no_teaching_cell_uses_or_replaces_an_answer(lesson):
    for cell in lesson.cells:
        if cell.cell_type == "code" and not {"exercise", "starter"} & {*cell.metadata}:
            nodes = list(ast.walk(ast.parse(cell.source)))
            names = {getattr(node, "id", None) or getattr(node, "name", None) for node in nodes}
            assert not names & {*lesson.exercise_names}


@each_page
def test_figures_say_what_they_show(lesson):
    assert all(
        isinstance(picture, Picture) and len(picture.description) > 40
        for picture in lesson.evaluate("figure").values()
    )


@each_lesson
def test_every_slide_has_timed_notes_and_the_lecture_fits_an_hour(lesson):
    order = [tag for cell in lesson.cells for tag in tags(cell) if tag in {*SLIDE_TAGS, "notes"}]
    assert order[1::2] == ["notes"] * len(order[::2])
    assert "notes" not in order[::2]
    assert 40 <= sum(cell.metadata["minutes"] for cell in lesson.tagged("notes")) <= 60


@each_lesson
def test_practice_is_fresh_and_names_slips(lesson):
    problems = [lr.practice(lesson.number, seed) for seed in range(60)]
    assert len({problem.question for problem in problems}) > 50
    for problem in problems:
        assert math.isfinite(problem.answer)
        assert problem.assess(float(f"{problem.answer:.3g}")).outcome is Outcome.RIGHT
        assert len(problem.slips) >= 2
    # By chance, a slip can give the right number or another slip's.
    named = [p.assess(value).message == why for p in problems for value, why in p.slips]
    assert sum(named) > 0.9 * len(named)


@each_page
def test_a_right_choice_does_not_stand_out_by_length(lesson):
    for question in questions(lesson):
        (right,) = (len(option.text) for option in question.options if option.right)
        others = [len(option.text) for option in question.options if not option.right]
        assert len(others) >= 2
        assert 0.7 * min(others) - 5 <= right <= 1.1 * max(others) + 3, question


def test_neither_position_nor_length_is_a_winning_strategy():
    asked = [list(q.lettered.values()) for page in all_pages() for q in questions(page)]
    wins = Counter()
    for options in asked:
        wins.update(f"option {place}" for place, option in enumerate(options) if option.right)
        wins["last"] += options[-1].right
        wins["longest"] += max(options, key=lambda option: len(option.text)).right
        wins["shortest"] += min(options, key=lambda option: len(option.text)).right
    assert max(wins.values()) <= 0.42 * len(asked), wins


def test_exercise_names_are_unique_across_the_course():
    names = Counter(name for page in all_pages() for name in page.exercise_names)
    assert [name for name, count in names.items() if count > 1] == []
