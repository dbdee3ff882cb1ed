"""The learner's own folder. Nothing that they may have written in is ever replaced."""

import json
from contextlib import suppress
from pathlib import Path

import nbformat

from linreg_helpers.checking import records
from linreg_helpers.course.contents import contents_notebook
from linreg_helpers.course.notebooks import CONTENTS, edition, offer_beside, save, without_outputs
from linreg_helpers.errors import CourseError
from linreg_helpers.locations import LESSONS, SOLUTIONS


def default_folder() -> Path:
    """The folder we are in, if it is a learner's; otherwise one that outlives the checkout."""
    return records.find_folder(Path.cwd()) or Path.home() / "linreg-lessons"


def prepare(folder: Path) -> list[str]:
    """Add whatever `folder` lacks, and return a sentence for each lesson that has changed."""
    if folder.resolve() in (LESSONS, SOLUTIONS):
        raise CourseError(f"{folder} holds the course's originals. Choose another folder.")
    (folder / records.PROGRESS).mkdir(parents=True, exist_ok=True)
    offers = (_deliver(original, folder) for original in sorted(LESSONS.glob("*.ipynb")))
    news = [offer for offer in offers if offer]
    contents = folder / CONTENTS
    if not contents.exists():
        save(contents_notebook(folder, news), contents)
    elif _is_untouched(contents):
        # Only a convenience: a read-only page must not keep the course from starting.
        with suppress(OSError):
            save(contents_notebook(folder, news), contents)
    return news


def _deliver(original: Path, folder: Path) -> str:
    notebook = without_outputs(nbformat.read(original, 4))
    theirs = folder / original.name
    if not theirs.exists():
        save(notebook, theirs)
    if _stamp(theirs) == notebook.metadata.linreg.edition:
        return ""
    beside = offer_beside(notebook, theirs)
    why = "has changed since you got it" if _stamp(theirs) else "is damaged, or is not our lesson"
    return f"`{theirs.name}` {why}. Yours is untouched; the new one is beside it: `{beside.name}`."


def _stamp(path: Path) -> str:
    """The edition that a notebook was copied from, or nothing if it cannot say."""
    try:
        return str(json.loads(path.read_bytes())["metadata"]["linreg"]["edition"])
    except (OSError, ValueError, LookupError, TypeError):
        return ""


def _is_untouched(path: Path) -> bool:
    if not (stamp := _stamp(path)):
        return False
    # Shift+Enter in the last cell adds an empty one.
    return stamp == edition([cell for cell in nbformat.read(path, 4).cells if cell.source])
