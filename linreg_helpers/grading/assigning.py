"""`linreg assign`: write the handouts, and the files that the instructor keeps."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from nbformat.v4 import writes

from linreg_helpers.errors import CourseError
from linreg_helpers.files import write_atomically
from linreg_helpers.grading import gradescope, handouts
from linreg_helpers.grading.assignment import Assignment, read_assignment
from linreg_helpers.grading.names import counted, file_stem
from linreg_helpers.grading.own_data import Sampler
from linreg_helpers.grading.roster import Student, read_roster
from linreg_helpers.grading.tasks import choose_tasks

ASSIGNMENT = "assignment.json"


def assign(
    choices: Sequence[str],
    out: Path,
    *,
    title: str | None = None,
    roster: Path | None = None,
    for_nbgrader: bool = False,
    for_gradescope: bool = False,
    contained: bool = True,
) -> list[str]:
    """Write into `out`, and say what is there. A second run keeps the secret and the students."""
    file = out / ASSIGNMENT
    earlier = read_assignment(file) if file.exists() else None
    assignment = Assignment(
        title or (earlier.title if earlier else out.resolve().name),
        choose_tasks(choices),
        earlier.secret if earlier else secrets.token_hex(32),
    )
    known = earlier.students if earlier else []
    students = _enrol(assignment, known, read_roster(roster) if roster else [])
    assignment = replace(assignment, students=students)
    has_own_data = any(student.rows for student in students)
    if for_nbgrader and has_own_data:
        raise CourseError("nbgrader gives everyone one notebook. Leave out --roster or --nbgrader.")
    notebooks = _notebooks(assignment, out, for_nbgrader)
    _refuse_to_change(notebooks, out, earlier, assignment)

    out.mkdir(parents=True, exist_ok=True)
    write_atomically(file, assignment.to_json())
    file.chmod(0o600)
    for path, text in notebooks.items():
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, text)
    each = f"one notebook for each of {len(students)} students" if students else "one notebook"
    report = [
        f"{assignment.title}: {counted(len(assignment.tasks), 'exercise')}, "
        f"{counted(assignment.max_score, 'point')}.",
        f"Hand out: {out / 'handouts'} ({each})",
        f"Keep private: {file}",
    ]
    if for_nbgrader:
        report.append(f"For nbgrader's source folder, with solutions: {out / 'nbgrader'}")
    if for_gradescope:
        gradescope.write_autograder(assignment, out / "gradescope.zip", contained=contained)
        report.append(f"For Gradescope, with the secret: {out / 'gradescope.zip'}")
    if students and not has_own_data:
        report.append("No exercise here asks for a number from the data, so all are set the same.")
    return report


def _enrol(assignment: Assignment, known: list[Student], listed: list[Student]) -> list[Student]:
    sampler = Sampler([task.exercise for task in assignment.tasks])
    students = {student.label: student for student in known}
    for student in listed:
        before = students.get(student.label)
        rows = before.rows if before else sampler.rows(assignment.seed(f"rows {student.label}"))
        students[student.label] = replace(student, rows=rows)
    return list(students.values())


def _notebooks(assignment: Assignment, out: Path, for_nbgrader: bool) -> dict[Path, str]:
    owners: list[Student | None] = [*assignment.students] or [None]
    notebooks = {}
    for student in owners:
        stem = file_stem(student.label if student else assignment.title)
        notebooks[out / "handouts" / f"{stem}.ipynb"] = writes(
            handouts.handout(assignment, student)
        )
    if for_nbgrader:
        path = out / "nbgrader" / f"{file_stem(assignment.title)}.ipynb"
        notebooks[path] = writes(handouts.nbgrader_source(assignment))
    return notebooks


def _refuse_to_change(
    notebooks: dict[Path, str], out: Path, earlier: Assignment | None, assignment: Assignment
) -> None:
    if earlier and [t.name for t in earlier.tasks] != [t.name for t in assignment.tasks]:
        raise CourseError(f"{out} holds homework with other exercises. Name another --out folder.")
    for path, text in notebooks.items():
        if path.exists() and path.read_bytes() != text.encode():
            raise CourseError(
                f"{path} would change, and students may have it already. Delete {path.parent} "
                "to make it afresh, or name another --out folder."
            )
