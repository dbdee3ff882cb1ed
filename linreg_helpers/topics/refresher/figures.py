"""The still figures of the refresher."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from linreg_helpers.display import plots, style
from linreg_helpers.display.picture import Picture


def _arrows(axes: Axes, u: ArrayLike, v: ArrayLike) -> None:
    """Two named vectors from the origin, on square axes."""
    for name, vector, colour in [("u", u, style.DATA), ("v", v, style.FIT)]:
        x, y = np.asarray(vector, dtype=float)
        axes.arrow(0, 0, x, y, width=0.07, head_width=0.3, length_includes_head=True, color=colour)
        label = f"{name} = ({x:g}, {y:g})".replace("-", "−")
        ground = {"facecolor": "white", "edgecolor": "none", "pad": 1}
        axes.text(x, y + (0.65 if y > 0 else -1.15), label, ha="center", bbox=ground)
    plots.zero_lines(axes, lw=0.6, zorder=0)
    axes.set(aspect=1, xlabel="first entry")


def dot_products() -> Picture:
    def draw(figure: Figure) -> None:
        panels = figure.subplots(1, 3, sharex=True, sharey=True)
        u = np.array([3, 1])
        others = {"Acute": (1, 3), "Right angle": (-1, 3), "Obtuse": (-3, 2)}
        for axes, (angle, v) in zip(panels, others.items(), strict=True):
            _arrows(axes, u, v)
            axes.set_title(f"{angle}: u · v = {u @ v}".replace("-", "−"))
        panels[0].set(xlim=(-4.8, 4.8), ylim=(-0.8, 4.6), ylabel="second entry")

    return Picture(
        draw,
        "Three pairs of arrows. Their dot product is 6 at an acute angle, 0 at a right angle and "
        "minus 7 at an obtuse angle.",
        size=(9.6, 2.6),
    )


def reach_of_two_columns() -> Picture:
    def draw(figure: Figure) -> None:
        panels = figure.subplots(1, 2, sharex=True, sharey=True)
        u = np.array([2, 1])
        amounts = np.mgrid[-4:4.1:0.25, -4:4.1:0.25].reshape(2, -1)
        others = {"Independent: mixes fill the plane": (-1, 2), "Dependent: only a line": (-4, -2)}
        for axes, (title, v) in zip(panels, others.items(), strict=True):
            mixes = np.unique(np.column_stack([u, v]) @ amounts, axis=1)
            plots.points(axes, *mixes, color=style.GUIDE, alpha=0.6, markersize=3, zorder=0)
            _arrows(axes, u, v)
            axes.set_title(title)
        panels[0].set(xlim=(-6, 6), ylim=(-3.6, 3.6), ylabel="second entry")

    return Picture(
        draw,
        "Dots mark mixes of two arrows. When the arrows point along different lines, the dots "
        "spread over the plane. When one is a multiple of the other, they all lie on one line.",
        size=(9.6, 3.4),
    )
