"""One exercise as homework: taken from a lesson, or from an instructor's private file."""

import inspect
import math
import pickle
import textwrap
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from linreg_helpers.checking import Exercise, FunctionExercise, NumberExercise
from linreg_helpers.course import notebooks
from linreg_helpers.course.lesson import Lesson, all_pages, find_lesson
from linreg_helpers.errors import CourseError

_TABLES = {"mpg": "cars"}


@dataclass(frozen=True)
class Task:
    exercise: Exercise
    points: float
    prompt: str
    starter: str
    solution: str
    setup: str
    origin: dict[str, str]  # {"lesson": its topic}, or {"file": its name, "source": its text}

    @property
    def name(self) -> str:
        return self.exercise.name

    @property
    def answer_cell(self) -> str:
        return notebooks.with_check(self.starter, self.name)


def choose_tasks(choices: Sequence[str]) -> list[Task]:
    """Each choice is a lesson, an exercise or a private file, with "=POINTS" unless it is 1.

    A later choice changes the points of an earlier one, and 0 points leaves an exercise out.
    """
    tasks: dict[str, Task] = {}
    for choice in choices:
        what, _, worth = choice.rpartition("=") if "=" in choice else (choice, "", "1")
        for task in _tasks_named(what.strip(), checked_points(worth, choice)):
            if task.name in tasks and tasks[task.name].origin != task.origin:
                raise CourseError(f"Two exercises are called {task.name}. Rename the private one.")
            tasks[task.name] = task
    if not (chosen := [task for task in tasks.values() if task.points]):
        raise CourseError("That leaves no exercises. Choose a lesson such as 02, or an exercise.")
    return chosen


def checked_points(worth: Any, where: str) -> float:
    try:
        points = float(str(worth).replace(",", "."))
    except ValueError:
        points = math.nan
    if not 0 <= points <= 10_000:
        raise CourseError(f"The points of {where} must be a number from 0 to 10000, not {worth!r}.")
    return points


def _tasks_named(what: str, points: float) -> list[Task]:
    if what.lower().endswith(".py"):
        path = Path(what).expanduser()
        return [private_task(path.name, path.read_text("utf-8-sig", "replace"), points)]
    if not what.isdigit():
        for page in all_pages():
            for name in page.exercise_names:
                if what == name or what.upper().lstrip("0") == page.exercise_label(name):
                    return [lesson_task(page, name, points)]
    # find_lesson would read the 2.99 of a mistyped exercise as lesson 2.
    if not what.isdigit() and what.removesuffix(".ipynb") not in _lesson_names():
        raise CourseError(
            f"There is no lesson or exercise {what!r}. `linreg assign --list` shows them all."
        )
    lesson = find_lesson(what)
    return [lesson_task(lesson, name, points) for name in lesson.exercise_names]


def _lesson_names() -> set[str]:
    return {name for page in all_pages() for name in (page.stem, page.topic_name)}


def lesson_task(lesson: Lesson, name: str, points: float) -> Task:
    if name not in lesson.exercise_names:
        raise CourseError(f"{lesson.title} has no exercise {name}. Use the course that set it.")
    exercise = lesson.exercise(name)
    return Task(
        exercise,
        points,
        notebooks.prompt(lesson, exercise),
        starter=notebooks.answer_code(lesson, exercise, solved=False),
        solution=notebooks.answer_code(lesson, exercise, solved=True),
        setup=lesson.setup_code,
        origin={"lesson": lesson.topic_name},
    )


def private_task(file: str, source: str, points: float) -> Task:
    """The file defines `exercise` and `prompt`, and may define `starter` and `solution`."""
    names: dict[str, Any] = {"__name__": "private_exercise"}
    try:
        exec(compile(source, file, "exec"), names)
        exercise, prompt = names.get("exercise"), names.get("prompt")
        if not isinstance(exercise, Exercise) or not isinstance(prompt, str):
            raise ValueError("it must define `exercise` and the text `prompt`")
        _try_out(exercise)
    except Exception as error:
        steps = traceback.extract_tb(error.__traceback__)
        line = "".join([f", line {step.lineno}" for step in steps if step.filename == file][-1:])
        raise CourseError(
            f"{file}{line}: {type(error).__name__}: {error}. docs/instructor.md has an example."
        ) from error
    setup = "import numpy as np\nimport linreg_helpers as lr"
    if isinstance(exercise, NumberExercise):
        table = _TABLES.get(exercise.dataset, exercise.dataset)
        setup += f'\n{table} = lr.load("{exercise.dataset}")'
    return Task(
        exercise,
        points,
        f"{textwrap.dedent(prompt).strip()}\n\n{exercise.instructions()}".strip(),
        starter=textwrap.dedent(names.get("starter", _blank(exercise))).strip(),
        solution=textwrap.dedent(names.get("solution", "")).strip(),
        setup=setup,
        origin={"file": file, "source": source},
    )


def _try_out(exercise: Exercise) -> None:
    """Meet a fault in a private exercise now, rather than halfway through a class."""
    if not exercise.name.isidentifier():
        raise ValueError(f"the name {exercise.name!r} must be one that Python allows a variable")
    if isinstance(exercise, FunctionExercise):
        if not exercise.inputs() or {*map(type, exercise.inputs())} != {tuple}:
            raise ValueError("`cases` must give a list of tuples, such as [(x, y)] or [(x,)]")
        pickle.dumps(exercise.inputs())
        exercise.assess(exercise.reference)
    else:
        exercise.assess(math.pi)


def _blank(exercise: Exercise) -> str:
    if not isinstance(exercise, FunctionExercise):
        return f"{exercise.name} = ..."
    parameters = ", ".join(inspect.signature(exercise.reference).parameters)
    return f"def {exercise.name}({parameters}):\n    return ..."
