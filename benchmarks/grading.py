"""`linreg grade` against nbgrader on the same notebooks, and against itself on a larger class.

python -m benchmarks.grading            200 submissions; nbgrader is timed on 2 and on 6 of them
python -m benchmarks.grading --scale    200 against 2,000 submissions, in time and memory
"""

import argparse
import csv
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import nbformat
import numpy as np
import psutil

from benchmarks.timing import duration, print_table
from linreg_helpers.grading.assigning import assign
from linreg_helpers.grading.assignment import read_assignment

NAME = "homework"


def measure(folder: Path, module: str, *arguments: str) -> tuple[float, int, int]:
    """A command's seconds, the peak bytes of its own process, and those of all its processes."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    start, own, family = time.perf_counter(), 0, 0
    with psutil.Popen(
        [sys.executable, "-m", module, *arguments],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as command:
        while command.poll() is None:
            with suppress(psutil.Error):
                own = max(own, command.memory_info().rss)
                processes = [command, *command.children(recursive=True)]
                family = max(family, sum(process.memory_full_info().pss for process in processes))
            with suppress(psutil.TimeoutExpired):
                command.wait(0.5)
    if command.returncode:
        raise SystemExit(f"{module} {' '.join(arguments)} failed.")
    return time.perf_counter() - start, own, family


def hand_in(folder: Path, count: int) -> None:
    """Lesson 02's exercises in nbgrader's layout. Each is left blank with chance 1 in 5."""
    released = folder / "release" / NAME / f"{NAME}.ipynb"
    if not released.exists():
        assign(["02"], folder / NAME, for_nbgrader=True)
        shutil.copytree(folder / NAME / "nbgrader", folder / "source" / NAME)
        measure(folder, "nbgrader", "generate_assignment", NAME)
    tasks = read_assignment(folder / NAME / "assignment.json").tasks
    notebook, rng = nbformat.read(released, 4), np.random.default_rng(0)
    cells = {cell.metadata.get("nbgrader", {}).get("grade_id"): cell for cell in notebook.cells}
    shutil.rmtree(folder / "submitted", ignore_errors=True)
    for number in range(count):
        for task in tasks:
            answer = task.solution if rng.random() < 0.8 else task.starter
            cells[task.name].source = f"# Submission {number}\n{answer}"
        place = folder / "submitted" / f"student-{number}" / NAME
        place.mkdir(parents=True)
        nbformat.write(notebook, place / f"{NAME}.ipynb")


def ours(folder: Path, count: int) -> tuple[float, int, int]:
    hand_in(folder, count)
    options = ["--assignment", f"{NAME}/assignment.json", "--out", f"marks-{count}"]
    return measure(folder, "linreg_helpers", "grade", "submitted", *options)


def theirs(folder: Path, count: int) -> float:
    hand_in(folder, count)
    return measure(folder, "nbgrader", "autograde", NAME, "--force")[0]


def scores(path: Path, student: str) -> dict[str, float]:
    with path.open(encoding="utf-8", newline="") as file:
        return {row[student]: float(row["score"]) for row in csv.DictReader(file)}


def against_nbgrader(folder: Path) -> None:
    whole_class = ours(folder, 200)[0]
    few, more = theirs(folder, 2), theirs(folder, 6)
    measure(folder, "nbgrader", "export")
    reference = scores(folder / "grades.csv", "student_id")
    if not reference.items() <= scores(folder / "marks-200" / "grades.csv", "student").items():
        raise SystemExit("The two graders disagree.")
    each, rival = whole_class / 200, (more - few) / 4
    print_table(
        ["Grader", "Per submission", "Times as fast as nbgrader"],
        [
            ["nbgrader autograde, start-up left out", duration(rival), "1"],
            ["linreg grade, contained, 200 with start-up", duration(each), f"{rival / each:.1f}"],
        ],
    )


def scaling(folder: Path) -> None:
    runs = {count: ours(folder, count) for count in (200, 2000)}
    print_table(
        ["Submissions", "Time", "Against 200", "Grader's peak memory", "With its sandbox"],
        (
            [
                n,
                duration(t),
                f"{t / runs[200][0]:.1f}",
                f"{own / 1e6:.0f} MB",
                f"{all_ / 1e6:.0f} MB",
            ]
            for n, (t, own, all_) in runs.items()
        ),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", action="store_true", help="200 against 2,000 submissions")
    benchmark = scaling if parser.parse_args().scale else against_nbgrader
    with tempfile.TemporaryDirectory() as scratch:
        benchmark(Path(scratch))
