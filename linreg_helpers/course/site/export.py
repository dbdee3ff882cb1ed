"""Write the whole site, one lesson to a processor."""

import multiprocessing
import os
import shutil
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from tqdm import tqdm

from linreg_helpers.course.lesson import Lesson
from linreg_helpers.course.site.folder import SiteFolder
from linreg_helpers.course.site.page import write_lesson
from linreg_helpers.course.site.rendering import assets, render

# Each holds its own copy of matplotlib and pandas.
MOST_WORKERS = 8


def export(folder: Path, pages: Sequence[Lesson]) -> Path:
    """Give the contents page. `folder` changes only once the whole site has been made."""
    target = SiteFolder(folder)
    target.refuse_to_overwrite(["index.html"])
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        _write_lessons(pages, draft)
        (draft / "index.html").write_text(render("index", pages=pages), "utf-8", newline="")
        for address, original in assets().items():
            (draft / address).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, draft / address)
        target.update(draft)
    return folder / "index.html"


def _write_lessons(pages: Sequence[Lesson], draft: Path) -> None:
    # Afresh, because a lesson that has been run holds modules, which cannot go to a worker.
    pages = [Lesson(page.source) for page in pages]
    workers = min(os.cpu_count() or 1, len(pages), MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        jobs = [
            pool.submit(write_lesson, page, before, after, draft)
            for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False)
        ]
        for job in tqdm(as_completed(jobs), total=len(jobs), unit="page", disable=None):
            job.result()
    finally:
        pool.shutdown(cancel_futures=True)
