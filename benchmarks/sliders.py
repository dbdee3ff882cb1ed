"""A slider move, against the same figure rebuilt with pyplot as `interact` would.

python -m benchmarks.sliders [LESSON ...]
"""

import sys
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.pylabtools import print_figure

from benchmarks.timing import seconds
from linreg_helpers.course.lesson import all_lessons, find_lesson
from linreg_helpers.display import style
from linreg_helpers.display.controls import Choice, Control, Settings
from linreg_helpers.display.explorer import Explorer, ExplorerWidget

MOVES = 6


def rebuild_with_pyplot(explorer: Explorer[Any], settings: Settings) -> None:
    """The same computation and view at the same size, rendered as the inline backend does."""
    scene = explorer.compute(**settings)
    figure = plt.figure(figsize=explorer.size, dpi=style.DPI)
    explorer.view(figure, scene)(scene)
    for artist in figure.findobj():
        artist.set_animated(False)
    print_figure(figure, "png")
    plt.close(figure)


def milliseconds(action: Callable[..., object], *arguments: Any) -> float:
    return 1000 * seconds(partial(action, *arguments))


def time_control(explorer: Explorer[Any], control: Control) -> tuple[float, float]:
    """Median cost of ours and of pyplot, over moves spread across the control's range."""
    widget = ExplorerWidget(explorer).inputs[control.name]
    stops = control.values[:: -max(1, len(control.values) // MOVES)]
    ours, theirs = [], []
    for value in (list(stops) * MOVES)[: MOVES + 1]:
        if value != widget.value:
            ours.append(milliseconds(widget.set_trait, "value", value))
            settings = explorer.start | {control.name: value}
            theirs.append(milliseconds(rebuild_with_pyplot, explorer, settings))
    return median(ours), median(theirs)


def main(names: list[str]) -> None:
    plt.switch_backend("agg")
    print("| Explorer | Its slowest control | Ours (ms) | pyplot (ms) | Times faster |")
    print("|:--|:--|--:|--:|--:|")
    ratios = []
    for lesson in [find_lesson(name) for name in names] or all_lessons():
        for code, explorer in lesson.evaluate("explorer").items():
            # A menu that changes the axes rebuilds the figure by design.
            controls = [c for c in explorer.controls if not (isinstance(c, Choice) and c.reframes)]
            times = {control.label: time_control(explorer, control) for control in controls}
            label, (ours, theirs) = max(times.items(), key=lambda item: item[1][0] / item[1][1])
            ratios.append(theirs / ours)
            name = f"{lesson.number} {code.removeprefix('explorers.').partition('(')[0]}"
            print(f"| {name} | {label} | {ours:.1f} | {theirs:.0f} | {ratios[-1]:.1f} |")
    print(f"\nMedian {median(ratios):.1f} times faster (goal 5); worst {min(ratios):.1f} (goal 3).")


if __name__ == "__main__":
    main(sys.argv[1:])
