"""Run the generated notebooks and store them in lessons/ and solutions/."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

from linreg_helpers.course.kernels import CourseKernels
from linreg_helpers.course.lesson import Lesson
from linreg_helpers.course.notebooks import edition, lesson_notebook, save
from linreg_helpers.display.live import WIDGET_MIME
from linreg_helpers.errors import CourseError
from linreg_helpers.locations import LESSONS, SOLUTIONS

CELL_SECONDS = 120


def build(lessons: Sequence[Lesson]) -> Iterator[Path]:
    """Write both notebooks of each lesson, yielding each path when it is done."""
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        yield from pool.map(lambda target: _write(*target), _targets(lessons))


def stale(lessons: Sequence[Lesson]) -> list[Path]:
    """Notebooks whose cells are not what their source gives. nbval vouches for the outputs."""
    return [
        path
        for path, notebook in _targets(lessons)
        if not path.exists() or edition(nbformat.read(path, 4).cells) != edition(notebook.cells)
    ]


def execute(notebook: NotebookNode) -> NotebookNode:
    """Run every cell in place, keeping nothing that differs from one run to the next."""
    metadata = nbformat.from_dict(notebook.metadata)
    with tempfile.TemporaryDirectory() as scratch:
        # Kernels that start side by side can pick the same TCP port, but not the same socket file.
        sockets = {} if os.name == "nt" else {"transport": "ipc", "ip": f"{scratch}/kernel"}
        NotebookClient(
            notebook,
            km=AsyncKernelManager(kernel_spec_manager=CourseKernels(), **sockets),
            timeout=CELL_SECONDS,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
        ).execute(cwd=scratch, cleanup_kc=True)
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_MIME, None)
    return notebook


def _targets(lessons: Sequence[Lesson]) -> list[tuple[Path, NotebookNode]]:
    return [
        (folder / f"{lesson.stem}.ipynb", lesson_notebook(lesson, solved=folder is SOLUTIONS))
        for lesson in lessons
        for folder in (LESSONS, SOLUTIONS)
    ]


def _write(path: Path, notebook: NotebookNode) -> Path:
    try:
        execute(notebook)
    except CellExecutionError as error:
        raise CourseError(f"{path.name} was not built. Mend its source.\n{error}") from error
    save(notebook, path)
    return path
