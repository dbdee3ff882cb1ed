"""A learner's progress, kept in their own folder.

Each fact about an exercise is one small file, written once. Two notebooks therefore never have an
update to lose, and a damaged file costs one fact.
"""

import json
from enum import StrEnum
from pathlib import Path

from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.files import write_atomically

FORMAT = 1
PROGRESS = Path(".linreg", "progress")


class Status(StrEnum):
    NOT_STARTED = "not started"
    TRIED = "tried"
    SOLVED_AFTER_SOLUTION = "solved after viewing the solution"
    SOLVED = "solved"


def find_folder(start: Path) -> Path | None:
    """The learner's folder that `start` is in, if any. `linreg start` makes one."""
    start = start.resolve()
    return next((place for place in (start, *start.parents) if (place / PROGRESS).is_dir()), None)


def status(folder: Path, exercise: str) -> Status:
    if solved := _read(folder, exercise, "solved"):
        return Status.SOLVED_AFTER_SOLUTION if solved.get("after_solution") else Status.SOLVED
    if _read(folder, exercise, "tried") or _read(folder, exercise, "viewed"):
        return Status.TRIED
    return Status.NOT_STARTED


def note_outcome(exercise: str, outcome: Outcome) -> None:
    if outcome is not Outcome.NOT_ATTEMPTED:
        _note(exercise, "solved" if outcome is Outcome.RIGHT else "tried")


def note_solution_viewed(exercise: str) -> None:
    _note(exercise, "viewed")


def _path(folder: Path, exercise: str, fact: str) -> Path:
    return folder / PROGRESS / f"{exercise}.{fact}.json"


def _read(folder: Path, exercise: str, fact: str) -> dict[str, object]:
    try:
        record = json.loads(_path(folder, exercise, fact).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) and "format" in record else {}


def _note(exercise: str, fact: str) -> None:
    try:
        folder = find_folder(Path.cwd())
        if folder is None or _read(folder, exercise, fact):
            return
        record = {"format": FORMAT, "after_solution": bool(_read(folder, exercise, "viewed"))}
        write_atomically(_path(folder, exercise, fact), json.dumps(record))
    except OSError as error:
        print(f"Progress was not saved ({error.strerror}). Make {PROGRESS} writable to keep it.")
