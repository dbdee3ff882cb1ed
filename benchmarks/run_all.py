"""Run All on each lesson, against a notebook that only imports the usual libraries.

python -m benchmarks.run_all [LESSON ...]
"""

import sys
from statistics import median

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from benchmarks import timing
from linreg_helpers.course.build import execute
from linreg_helpers.course.lesson import all_lessons, find_lesson
from linreg_helpers.course.notebooks import assemble, lesson_notebook

IMPORTS = "import numpy, pandas, scipy.stats, matplotlib.pyplot, ipywidgets"


def seconds(notebook: NotebookNode) -> float:
    """From starting a fresh kernel to shutting it down."""
    return timing.seconds(lambda: execute(notebook))


def main(names: list[str]) -> None:
    floor = median(seconds(assemble([new_code_cell(IMPORTS)])) for _ in range(5))
    print(f"Imports alone take {floor:.2f} s. The goal is at most 3 times that.\n")
    print("| Lesson | Untouched (s) | Solved (s) | The slower, in times the imports |")
    print("|:--|--:|--:|--:|")
    for lesson in [find_lesson(name) for name in names] or all_lessons():
        blank, solved = (seconds(lesson_notebook(lesson, solved=flag)) for flag in (False, True))
        print(
            f"| {lesson.number} | {blank:.2f} | {solved:.2f} | {max(blank, solved) / floor:.1f} |"
        )


if __name__ == "__main__":
    main(sys.argv[1:])
