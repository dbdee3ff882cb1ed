"""Reading lesson sources, where each solution's code is written once."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from linreg_helpers.locations import SOURCES

# nbformat takes over a second to import, which a practice problem should not wait for.
if TYPE_CHECKING:
    from nbformat import NotebookNode


def source_paths() -> list[Path]:
    return sorted(SOURCES.glob("*.py"))


@cache
def read_cells(path: Path) -> list[NotebookNode]:
    import jupytext

    return list(jupytext.read(path, fmt="py:percent").cells)


def solution_code(exercise: str) -> str:
    for path in source_paths():
        if f'exercise="{exercise}"' in path.read_text(encoding="utf-8"):
            for cell in read_cells(path):
                if cell.cell_type == "code" and cell.metadata.get("exercise") == exercise:
                    return str(cell.source)
    raise LookupError(f"No lesson holds a solution to {exercise!r}.")
