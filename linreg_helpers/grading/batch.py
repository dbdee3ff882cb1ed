"""Mark many submissions at once, keeping each result so that an interrupted run can go on."""

import hashlib
import json
import os
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import asdict, dataclass, replace
from itertools import islice
from pathlib import Path

import psutil

from linreg_helpers.files import write_atomically
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.handouts import claimed_owner, has_own_data
from linreg_helpers.grading.limits import MB, Limits
from linreg_helpers.grading.marking import Marker, Marks, Observed
from linreg_helpers.grading.roster import Roster, Student
from linreg_helpers.grading.sandbox.launcher import Sandbox
from linreg_helpers.grading.submissions import Submission, Unreadable, code_cells
from linreg_helpers.locations import PACKAGE

FORMAT = 1


@dataclass(frozen=True)
class Graded:
    submission: Submission
    marks: Marks
    student: Student | None = None
    is_reused: bool = False


@dataclass(frozen=True)
class _Pending:
    submission: Submission
    student: Student | None
    observed: Observed
    record: Path


def default_workers(allowed: Limits) -> int:
    """Every core, unless notebooks at their memory limit could then crowd each other out."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().total // (allowed.megabytes * MB)))


class Batch:
    """Threads wait on the students' processes, while the calling thread judges."""

    def __init__(
        self, assignment: Assignment, sandbox: Sandbox, allowed: Limits, records: Path
    ) -> None:
        self._assignment, self._sandbox, self._records = assignment, sandbox, records
        self._marker = Marker(assignment, sandbox, allowed)
        self._roster = Roster(assignment.students)
        checks = [[task.name, task.origin, task.starter, task.setup] for task in assignment.tasks]
        code = [hashlib.sha256(path.read_bytes()).hexdigest() for path in _code_behind(assignment)]
        self._conditions = [FORMAT, assignment.secret, checks, asdict(allowed), code]
        self._conditions.append(sandbox.contained)

    def grade(
        self, submissions: Sequence[Submission], workers: int
    ) -> Generator[Graded, None, None]:
        """In the order in which they finish. Only a few notebooks are in memory at a time."""
        waiting = iter(submissions)
        running: set[Future[Graded | _Pending]] = set()
        with ThreadPoolExecutor(workers) as pool:
            try:
                while True:
                    room = 2 * workers - len(running)
                    running |= {pool.submit(self._run, next_) for next_ in islice(waiting, room)}
                    if not running:
                        return
                    done, running = wait(running, return_when=FIRST_COMPLETED)
                    yield from (self._finish(future.result()) for future in done)
            except BaseException:
                pool.shutdown(wait=False, cancel_futures=True)
                self._sandbox.close()
                raise

    def _run(self, submission: Submission) -> Graded | _Pending:
        student = self._roster.find(submission.sender.label, submission.sender.aliases)
        try:
            if submission.file is None:
                raise Unreadable("No submission.")
            cells = code_cells(submission.file)
        except Unreadable as reason:
            return Graded(submission, Marks.none(self._assignment, str(reason)), student)
        if self._roster.students:
            student, doubts = _owner(student, self._roster.labelled(claimed_owner(cells)))
            submission = replace(submission, notes=[*submission.notes, *doubts])
        elif has_own_data(cells):
            doubt = "This handout has its own data, but is marked on the whole data set."
            submission = replace(submission, notes=[*submission.notes, doubt])
        facts = [self._conditions, submission.sender.label, student and student.rows, cells]
        record = self._records / f"{hashlib.sha256(json.dumps(facts).encode()).hexdigest()}.json"
        try:
            marks = Marks.from_json(json.loads(record.read_bytes()))
        except (OSError, ValueError, KeyError, TypeError):
            return _Pending(submission, student, self._marker.observe(cells, student), record)
        return Graded(submission, marks, student, is_reused=True)

    def _finish(self, outcome: Graded | _Pending) -> Graded:
        if isinstance(outcome, Graded):
            return outcome
        marks = self._marker.judge(outcome.observed)
        write_atomically(outcome.record, json.dumps({"format": FORMAT, **asdict(marks)}))
        return Graded(outcome.submission, marks, outcome.student)


def _owner(sender: Student | None, claimed: Student | None) -> tuple[Student | None, list[str]]:
    """Whose data to mark against. Who sent a notebook outranks what it says of itself."""
    if sender and claimed and claimed.label != sender.label:
        return sender, ["This is another student's handout. It is marked on the sender's own data."]
    if sender:
        return sender, []
    if claimed:
        return claimed, [
            f"The sender was not found on the roster. It is marked as the handout of "
            f"{claimed.label}, which it says it is: check that."
        ]
    return None, ["The sender was not found on the roster. It is marked on the whole data set."]


def _code_behind(assignment: Assignment) -> list[Path]:
    """The course's code that can bear on a mark. A change to it sets stored marks aside."""
    topics = {f"topics/{t.origin['lesson']}" for t in assignment.tasks if "lesson" in t.origin}
    parts = ["checking", "datasets", "grading", "stats", *topics]
    return sorted(path for part in parts for path in (PACKAGE / part).rglob("*.py"))
