"""Homework as a notebook: the student's handout, and nbgrader's source."""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from linreg_helpers.checking.verdict import fenced
from linreg_helpers.course.notebooks import assemble
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.names import counted
from linreg_helpers.grading.roster import Student
from linreg_helpers.grading.tasks import Task

_OWNER = "# The handout of "
_RULES = """\
Run the set-up cell first. Keep each answer's name, because that is how it is found. Functions are
graded on further inputs too, and one that hands its work to the course's library earns no marks.
For a nudge, run `exercises.NAME.hint()`. Before you hand in this file, restart the kernel, run
every cell from the top, and save."""
_OWN_DATA = """\
Your data are your own sample of the course's, so your numbers will differ from your classmates'
and from any that the wording quotes. Use the tables that the set-up cell makes."""


def handout(assignment: Assignment, student: Student | None = None) -> NotebookNode:
    cells = [_introduction(assignment, student), _setup(assignment, student)]
    for number, task in enumerate(assignment.tasks, 1):
        answer = new_code_cell(task.answer_cell, metadata={"tags": ["exercise"]})
        answer.metadata["exercise"] = task.name
        cells += [new_markdown_cell(_wording(number, task)), answer]
    return assemble(cells)


def claimed_owner(cells: list[str]) -> str:
    """Whose handout a notebook says that it is."""
    found = (re.search(rf'^{_OWNER}(".{{1,999}}")$', cell, re.MULTILINE) for cell in cells)
    try:
        return next((json.loads(match[1]) for match in found if match), "")
    except ValueError:
        return ""


def has_own_data(cells: list[str]) -> bool:
    return any(_OWNER in cell and ", my_rows)" in cell for cell in cells)


def nbgrader_source(assignment: Assignment) -> NotebookNode:
    setup = _setup(assignment, None)
    setup.metadata.update(_nbgrader("setup", locked=True))
    cells = [_introduction(assignment, None), setup]
    for number, task in enumerate(assignment.tasks, 1):
        cells += _nbgrader_cells(number, task, assignment.seeds("nbgrader"))
    return assemble(cells)


def _introduction(assignment: Assignment, student: Student | None) -> NotebookNode:
    parts = [f"# {_literal(assignment.title)}"]
    owner = f"For {_literal(student.label)}. " if student else ""
    parts += [f"{owner}{counted(assignment.max_score, 'point')} in all.", _RULES]
    if student and student.rows:
        parts.append(_OWN_DATA)
    return new_markdown_cell("\n\n".join(parts))


def _setup(assignment: Assignment, student: Student | None) -> NotebookNode:
    topics = "".join(f"    {t.name!r}: {t.origin.get('lesson')!r},\n" for t in assignment.tasks)
    rows = ", my_rows" if student and student.rows else ""
    owner = f"{_OWNER}{json.dumps(student.label)}\n" if student else ""
    return new_code_cell(
        f"{owner}from linreg_helpers.grading.homework import homework\n"
        f"{assignment.setup_code(student)}\n\nexercises = homework({{\n{topics}}}{rows})",
        metadata={"tags": ["setup"]},
    )


def _wording(number: int, task: Task) -> str:
    # A link to another lesson leads nowhere from a handout.
    prompt = re.sub(r"\[([^\]]+)\]\(\w+\.ipynb[^)]*\)", r"\1", task.prompt)
    return f"## {number}. {task.exercise.title} ({counted(task.points, 'point')})\n\n{prompt}"


def _literal(text: str) -> str:
    """Text in which Markdown, HTML and MathJax find nothing to act on."""
    entities = re.sub(r"[^\w ,.-]|_", lambda found: f"&#{ord(found[0])};", text)
    return entities.replace("&#36;", "<span>&#36;</span>")


def _nbgrader(name: str, **flags: Any) -> dict[str, Any]:
    plain = dict.fromkeys(("grade", "solution", "locked", "task"), False)
    return {"nbgrader": {"schema_version": 3, "grade_id": name, **plain, **flags}}


def _nbgrader_cells(number: int, task: Task, seeds: list[int]) -> Iterator[NotebookNode]:
    name, wording = task.name, _wording(number, task)
    if not re.search(r"\.\.\.( +#.*)?$", task.starter):
        # nbgrader blanks the whole solution, so code that is to be mended goes in the wording.
        wording += f"\n\n{fenced(task.starter, 'python')}"
    yield new_markdown_cell(wording)
    yield new_code_cell(_marked_solution(task), metadata=_nbgrader(name, solution=True))
    hidden = f"exercises.{name}.require({name}, seeds={seeds})"
    if "source" in task.origin:
        hidden = (
            "from linreg_helpers.grading.homework import Question\n"
            f"private = {{}}\nexec({task.origin['source']!r}, private)\n"
            f"Question(private['exercise']).require({name}, seeds={seeds})"
        )
    yield new_code_cell(
        f"exercises.{name}.check({name})\n### BEGIN HIDDEN TESTS\n{hidden}\n### END HIDDEN TESTS",
        metadata=_nbgrader(f"{name}-check", grade=True, locked=True, points=task.points),
    )


def _marked_solution(task: Task) -> str:
    """The solution between nbgrader's marks, with a function's signature left outside them."""
    solution = task.solution or task.starter
    lines = solution.splitlines()
    first = ast.parse(solution).body[0]
    if isinstance(first, ast.FunctionDef) and first.name == task.name:
        start = first.body[bool(ast.get_docstring(first))].lineno - 1
        if start:
            marked = ["    ### BEGIN SOLUTION", *lines[start:], "    ### END SOLUTION"]
            return "\n".join([*lines[:start], *marked])
    return "\n".join([f"# Define {task.name}.", "### BEGIN SOLUTION", *lines, "### END SOLUTION"])
