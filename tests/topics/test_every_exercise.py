"""What must hold for each exercise of each lesson."""

import json
import tomllib
from dataclasses import asdict
from pathlib import Path

import pytest

from linreg_helpers.checking import ChoiceExercise, FunctionExercise
from linreg_helpers.checking.observing import Result, observe
from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.course.lesson import all_pages
from linreg_helpers.course.notebooks import answer_code
from linreg_helpers.datasets.bundled import load

GRADERS_SEEDS = range(1, 9)


def pytest_generate_tests(metafunc):
    pairs = [(page, name) for page in all_pages() for name in page.exercise_names]
    ids = [f"{page.stem}-{name}" for page, name in pairs]
    metafunc.parametrize(("lesson", "name"), pairs, ids=ids)


@pytest.fixture
def exercise(lesson, name):
    return getattr(lesson.topic("exercises"), name)


def answer(lesson, exercise, code):
    """Run with nothing but the set-up cell before it, as in a homework."""
    namespace = dict(lesson.namespace)
    exec(code, namespace)
    return namespace[exercise.name]


def assert_right(exercise, given):
    for seed in (0, *GRADERS_SEEDS):
        inputs = exercise.inputs(seed)
        sent = json.dumps([asdict(result) for result in observe(given, inputs)])
        verdict = exercise.judge([Result(**fields) for fields in json.loads(sent)], inputs)
        assert verdict.outcome is Outcome.RIGHT, f"seed {seed}: {verdict.markdown()}"


def test_the_solution_is_right(lesson, exercise):
    assert_right(exercise, answer(lesson, exercise, answer_code(lesson, exercise, solved=True)))


def test_a_differently_written_answer_is_right(lesson, exercise):
    if isinstance(exercise, ChoiceExercise):
        code = f'{exercise.name} = " ({exercise.right_letter.upper()})"'
    else:
        path = Path(__file__).parent / lesson.topic_name / "other_answers.toml"
        code = tomllib.loads(path.read_text(encoding="utf-8"))[exercise.name]
    assert code.strip() != answer_code(lesson, exercise, solved=True)
    assert_right(exercise, answer(lesson, exercise, code))


def test_the_blank_is_not_attempted(lesson, exercise):
    blank = answer(lesson, exercise, answer_code(lesson, exercise, solved=False))
    assert exercise.assess(blank).outcome is Outcome.NOT_ATTEMPTED


def test_each_named_mistake_gets_its_own_message(exercise):
    if isinstance(exercise, ChoiceExercise):
        wrong = [(key, o.why) for key, o in exercise.lettered.items() if not o.right]
    elif isinstance(exercise, FunctionExercise):
        wrong = [(mistake.wrong, mistake.message) for mistake in exercise.mistakes]
    else:
        wrong = [(m.wrong(load(exercise.dataset)), m.message) for m in exercise.mistakes]
    assert len({message for _, message in wrong}) == len(wrong) >= 2
    for given, message in wrong:
        for seed in (0, 1):
            verdict = exercise.assess(given, seed)
            assert (verdict.outcome, verdict.message) == (Outcome.WRONG, message)


def test_nonsense_is_wrong_and_does_not_raise(exercise):
    for given in (None, "zz", [[1], [1, 2]], float("nan"), lambda *_: "text", lambda: 1):
        assert exercise.assess(given).outcome is Outcome.WRONG


def test_help_is_there(exercise, name):
    assert exercise.name == name
    assert len(exercise.hints) >= 2
    assert name in exercise.solution_markdown() or isinstance(exercise, ChoiceExercise)
