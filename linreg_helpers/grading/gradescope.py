"""A Gradescope autograder: the zip that the instructor uploads, and the entry point inside it."""

import json
import sys
import tempfile
import zipfile
from importlib.metadata import requires
from pathlib import Path
from typing import Any

from linreg_helpers.checking.verdict import Outcome
from linreg_helpers.errors import CourseError
from linreg_helpers.grading.assignment import Assignment, read_assignment
from linreg_helpers.grading.batch import Batch
from linreg_helpers.grading.limits import Limits
from linreg_helpers.grading.names import key
from linreg_helpers.grading.roster import Roster
from linreg_helpers.grading.sandbox.launcher import Sandbox
from linreg_helpers.grading.submissions import Sender, latest, open_download
from linreg_helpers.locations import DATA, PACKAGE, ROOT, SOURCES

_UNCONTAINED = "UNCONTAINED"


def write_autograder(assignment: Assignment, path: Path, *, contained: bool) -> None:
    """The zip carries this very copy of the course, so its checks are those that were set."""
    needs = [line for line in requires("linreg-helpers") or [] if "extra ==" not in line]
    path.touch(0o600)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in ("setup.sh", "run_autograder"):
            script = zipfile.ZipInfo(name)
            script.create_system, script.external_attr = 3, 0o100755 << 16  # Unix, executable
            archive.writestr(script, (PACKAGE / "grading/templates" / name).read_text("utf-8"))
        archive.writestr("requirements.txt", "\n".join(needs) + "\n")
        archive.writestr("assignment.json", assignment.to_json())
        if not contained:
            archive.writestr(_UNCONTAINED, "Notebooks run with nothing but Gradescope's walls.\n")
        for file in sorted(PACKAGE.rglob("*.py")):
            if "bundled" not in file.relative_to(PACKAGE).parts[:-1]:
                archive.write(file, file.relative_to(PACKAGE.parent))
        for file in sorted([*DATA.glob("*.*"), *SOURCES.glob("*.py")]):
            archive.write(file, Path(PACKAGE.name, "bundled", file.relative_to(ROOT)))


def run_autograder(root: Path) -> None:
    try:
        results = _results(root)
    except CourseError as error:
        results = {"score": 0, "output": f"This was not graded. Tell your instructor: {error}"}
    (root / "results").mkdir(exist_ok=True)
    text = json.dumps(results | {"output_format": "text"}, indent=2)
    (root / "results" / "results.json").write_text(text, encoding="utf-8")


def _results(root: Path) -> dict[str, Any]:
    contained = not (root / "source" / _UNCONTAINED).exists()
    with (
        Sandbox(contained=contained) as sandbox,
        open_download(root / "submission") as files,
        tempfile.TemporaryDirectory() as records,
    ):
        assignment = read_assignment(root / "source" / "assignment.json")
        sender = _sender(root, assignment)
        submission = latest([(0, file, sender) for file in files])
        (graded,) = Batch(assignment, sandbox, Limits(), Path(records)).grade([submission], 1)
    marks = graded.marks
    tests = []
    for task in assignment.tasks:
        answer = marks.answers[task.name]
        output = f"{answer.outcome.capitalize()}. {answer.message}\n\n{answer.error}"
        tests.append(
            {
                "name": f"{task.exercise.title} ({task.name})",
                "score": marks.points(task),
                "max_score": task.points,
                "status": "passed" if answer.outcome == Outcome.RIGHT else "failed",
                "output": output.strip(),
                "output_format": "text",
                # Marks shown at once would let a student resubmit their way through the letters.
                "visibility": "after_published",
            }
        )
    remarks = [*marks.notes, *graded.submission.notes, *marks.cell_errors]
    return {
        "score": sum(map(marks.points, assignment.tasks)),
        "output": "\n\n".join(remarks) or "The notebook ran from top to bottom.",
        "tests": tests,
    }


def _sender(root: Path, assignment: Assignment) -> Sender:
    """The student on the roster with the uploader's email address, ID or name."""
    metadata = root / "submission_metadata.json"
    users = json.loads(metadata.read_bytes()).get("users", []) if metadata.exists() else []
    roster = Roster(assignment.students)
    for user in users:
        email = user.get("email") or ""
        names = [email, str(user.get("sid") or ""), email.partition("@")[0], user.get("name") or ""]
        if student := roster.find(email, map(key, names)):
            return Sender(student.label, student.label)
    return Sender("", "")


if __name__ == "__main__":
    run_autograder(Path(sys.argv[1]))
