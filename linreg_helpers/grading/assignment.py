"""What was set, and the file in which the instructor keeps it."""

import ast
import hmac
import json
import textwrap
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

from linreg_helpers.course.lesson import find_lesson
from linreg_helpers.errors import CourseError
from linreg_helpers.grading.own_data import loading_own_rows
from linreg_helpers.grading.roster import Student
from linreg_helpers.grading.tasks import Task, checked_points, lesson_task, private_task

FORMAT = 1
_UNSEEN_SEEDS = 2


@dataclass(frozen=True)
class Assignment:
    title: str
    tasks: list[Task]
    secret: str = ""
    students: list[Student] = field(default_factory=list)

    @property
    def max_score(self) -> float:
        return sum(task.points for task in self.tasks)

    def seed(self, purpose: str) -> int:
        """A number that nobody can predict without the secret, and that does not reveal it."""
        return int.from_bytes(hmac.digest(self.secret.encode(), purpose.encode(), "sha256")[:16])

    def seeds(self, purpose: str = "inputs") -> list[int]:
        """Those of the unseen inputs, which are the same for the whole class."""
        return [self.seed(f"{purpose} {number}") for number in range(_UNSEEN_SEEDS)]

    def setup_code(self, student: Student | None = None) -> str:
        """The set-up cells of the lessons as one, less their explorers, checks and solutions."""
        imports, others = self._setup
        rows = student.rows if student else {}
        listed = textwrap.fill(f"my_rows = {json.dumps(rows)}", 100, subsequent_indent="    ")
        parts = [imports, listed if rows else "", loading_own_rows(others, rows)]
        return "\n\n".join(filter(None, parts))

    @cached_property
    def _setup(self) -> tuple[str, str]:
        imports: dict[str, None] = {}
        others: dict[str, None] = {}
        for code in dict.fromkeys(task.setup for task in self.tasks):
            for node in ast.parse(code).body:
                text = ast.get_source_segment(code, node) or ""
                if not isinstance(node, ast.Import | ast.ImportFrom):
                    others[text] = None
                elif "linreg_helpers.topics" not in text:
                    imports[text] = None
        return "\n".join(imports), "\n".join(others)

    def to_json(self) -> str:
        """The exercises are laid out for editing; the long list of students takes a line each."""
        exercises = [{"name": t.name, "points": t.points, **t.origin} for t in self.tasks]
        head = {"format": FORMAT, "title": self.title, "secret": self.secret}
        students = ",".join(f"\n    {json.dumps(asdict(student))}" for student in self.students)
        opening = json.dumps(head | {"exercises": exercises}, indent=2).removesuffix("\n}")
        return f'{opening},\n  "students": [{students}\n  ]\n}}\n'


def whole_lesson(name: str) -> Assignment:
    lesson = find_lesson(name)
    if not lesson.exercise_names:
        raise CourseError(f"{lesson.title} has no exercises. Give a lesson's number.")
    return Assignment(lesson.title, [lesson_task(lesson, n, 1) for n in lesson.exercise_names])


def read_assignment(path: Path) -> Assignment:
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise CourseError(
                f"{path.name} is in format {stored['format']}, and this version of the course "
                f"reads format {FORMAT}. Grade with the version that made it."
            )
        tasks = [_task(entry) for entry in stored["exercises"]]
        if not sum(task.points for task in tasks):
            raise CourseError(f"{path.name} has no exercise that is worth points. Give one some.")
        students = [Student(**entry) for entry in stored["students"]]
        return Assignment(str(stored["title"]), tasks, str(stored["secret"]), students)
    except CourseError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise CourseError(
            f"{path.name} is not an assignment file, or is damaged ({type(error).__name__}: "
            f"{error}). Name the assignment.json that `linreg assign` wrote."
        ) from error


def _task(entry: dict[str, str]) -> Task:
    points = checked_points(entry["points"], entry["name"])
    if "lesson" in entry:
        return lesson_task(find_lesson(entry["lesson"]), entry["name"], points)
    return private_task(entry["file"], entry["source"], points)
