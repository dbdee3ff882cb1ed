"""Turn a lesson's source into the learner's notebook or the solved one, not yet run."""

import ast
import hashlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from linreg_helpers.checking import ChoiceExercise, Exercise
from linreg_helpers.course.lesson import Lesson, all_lessons, tags
from linreg_helpers.files import write_atomically

FORMAT = 1
CONTENTS = "contents.ipynb"
LECTURE_TAGS = {"slide", "notes"}


def lesson_notebook(lesson: Lesson, *, solved: bool) -> NotebookNode:
    return assemble([*_body(lesson, solved), *_footer(lesson)])


def assemble(cells: Sequence[NotebookNode]) -> NotebookNode:
    """A notebook with stable cell ids, stamped with the edition of its cells."""
    for index, cell in enumerate(cells):
        cell.id = f"cell-{index}"
    return new_notebook(
        cells=list(cells),
        metadata={
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
            "language_info": {"name": "python"},
            "linreg": {"format": FORMAT, "edition": edition(cells)},
        },
    )


def edition(cells: Sequence[NotebookNode]) -> str:
    """A fingerprint of what the cells say, whatever their outputs."""
    content = json.dumps([[cell.cell_type, cell.source, tags(cell)] for cell in cells])
    return hashlib.sha256(content.encode()).hexdigest()[:8]


def save(notebook: NotebookNode, path: Path) -> None:
    write_atomically(path, nbformat.writes(notebook) + "\n")


def offer_beside(notebook: NotebookNode, theirs: Path) -> Path:
    """Put a new edition next to someone's own copy, once, so that they can work in either."""
    beside = theirs.with_stem(f"{theirs.stem}.new-{notebook.metadata.linreg.edition}")
    if not beside.exists():
        save(notebook, beside)
    return beside


def without_outputs(notebook: NotebookNode) -> NotebookNode:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def prompt(lesson: Lesson, exercise: Exercise) -> str:
    """The wording of an exercise, without its heading."""
    wording = _find(lesson, "markdown", "exercise", exercise.name)
    return f"{wording}\n\n{exercise.instructions()}".strip()


def answer_code(lesson: Lesson, exercise: Exercise, *, solved: bool) -> str:
    """The solution, or what the learner starts from."""
    if isinstance(exercise, ChoiceExercise):
        answer = f'"{exercise.right_letter}"' if solved else '...  # a letter in quotes, like "a"'
        return f"{exercise.name} = {answer}"
    solution = _find(lesson, "code", "exercise", exercise.name)
    if solved:
        return solution
    return _find(lesson, "code", "starter", exercise.name) or _blank(solution, exercise.name)


def with_check(code: str, name: str) -> str:
    """An exercise's whole cell: the answer, and the call that checks it."""
    return f"{code}\n\n\nexercises.{name}.check({name})"


def _find(lesson: Lesson, cell_type: str, key: str, name: str) -> str:
    cells = (c for c in lesson.cells if c.cell_type == cell_type and c.metadata.get(key) == name)
    return next((str(cell.source) for cell in cells), "")


def _blank(solution: str, name: str) -> str:
    """A function keeps its signature and docstring; a value keeps its name."""
    for node in ast.parse(solution).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            kept = solution.splitlines()[node.lineno - 1 : node.body[0].end_lineno]
            return "\n".join([*kept, "    return ..."])
    return f"{name} = ..."


def _body(lesson: Lesson, solved: bool) -> Iterator[NotebookNode]:
    for cell in lesson.cells:
        name = cell.metadata.get("exercise")
        if name and cell.cell_type == "markdown":
            yield from _exercise_cells(lesson, lesson.exercise(name), solved)
        elif not (name or "starter" in cell.metadata or LECTURE_TAGS & {*tags(cell)}):
            make = new_code_cell if cell.cell_type == "code" else new_markdown_cell
            yield make(cell.source, metadata={"tags": tags(cell)} if tags(cell) else {})


def _exercise_cells(lesson: Lesson, exercise: Exercise, solved: bool) -> Iterator[NotebookNode]:
    name = exercise.name
    heading = f"### Exercise {lesson.exercise_label(name)}: {exercise.title}"
    yield new_markdown_cell(f"{heading}\n\n{prompt(lesson, exercise)}", metadata={"exercise": name})
    yield new_code_cell(
        with_check(answer_code(lesson, exercise, solved=solved), name),
        metadata={"tags": ["exercise"], "exercise": name},
    )


def _footer(lesson: Lesson) -> Iterator[NotebookNode]:
    links = [f"[Contents]({CONTENTS})"]
    if lesson.number:
        practice = {"tags": ["practice"]}
        yield new_markdown_cell(
            "## More practice\n\nChange the seed, or leave it out, for a new problem. Put your "
            "answer in `check`; `problem.solution()` shows the working.",
            metadata=practice,
        )
        yield new_code_cell(
            f'problem = lr.practice("{lesson.number}", seed=1)\nproblem', metadata=practice
        )
        yield new_code_cell("problem.check(...)", metadata=practice)
        later = [other for other in all_lessons() if other.number > lesson.number]
        links += [f"Next: [{other.title}]({other.stem}.ipynb)" for other in later[:1]]
    yield new_markdown_cell("---\n\n" + " · ".join(links), metadata={"tags": ["links"]})
