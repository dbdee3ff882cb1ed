"""Arrows and labels that follow a slider, on axes of equal aspect."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes

from linreg_helpers.display import plots
from linreg_helpers.stats.arrays import Floats


def live_arrow(
    axes: Axes, name: str, colour: str, head: float, label: str = "", width: float = 2.5
) -> Callable[[Floats, Floats], None]:
    """Returns a function of the tail and the tip, which are the first two points drawn."""
    line = plots.live_line(axes, name, color=colour, lw=width, label=label, zorder=4)

    def place(tail: Floats, tip: Floats) -> None:
        shaft = complex(*(tip - tail))
        barbs = min(head, abs(shaft) / 2) * np.exp(1j * (np.angle(shaft) + np.array([0.35, -0.35])))
        left, right = tip - np.column_stack([barbs.real, barbs.imag])
        line.set_data(*np.array([tail, tip, [np.nan, np.nan], left, tip, right]).T)

    return place


def live_label(
    axes: Axes, text: str, colour: str, size: float = 14
) -> Callable[[Floats, Floats], None]:
    """Returns a function of a point and of the offset from it at which the text is centred."""
    label = axes.text(0, 0, text, color=colour, size=size, weight="bold", ha="center", va="center")
    label.set(animated=True, in_layout=False, zorder=5)
    return lambda point, offset: label.set_position(tuple(point + offset))
