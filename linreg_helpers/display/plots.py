"""What figures share, and artists that an explorer makes once and then updates in place.

Each `live_` artist is marked as animated, which is how the explorer knows to redraw it, and has a
name by which tests read back the numbers drawn.
"""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cbook import normalize_kwargs
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from numpy.typing import ArrayLike

from linreg_helpers.display import style

POINTS: dict[str, Any] = {
    "linestyle": "none",
    "marker": "o",
    "markeredgewidth": 0,
    "color": style.DATA,
    "alpha": 0.6,
}
AREA: dict[str, Any] = {"color": style.DATA, "alpha": 0.45, "linewidth": 0}


def _line_look(defaults: dict[str, Any], look: dict[str, Any]) -> dict[str, Any]:
    """matplotlib refuses a setting given under both its names, such as `lw` and `linewidth`."""
    return defaults | normalize_kwargs(look, Line2D)


def points(axes: Axes, x: ArrayLike, y: ArrayLike, **look: Any) -> Line2D:
    """A scatter plot that stays as it is."""
    return axes.plot(x, y, **_line_look(POINTS, look))[0]


def contours(axes: Axes, x: ArrayLike, y: ArrayLike, heights: ArrayLike, levels: ArrayLike) -> None:
    """Contour lines, each labelled with its height."""
    lines = axes.contour(
        x, y, heights, levels, colors=style.GUIDE, linewidths=1, linestyles="solid"
    )
    axes.clabel(lines, fontsize=9.5, colors="#333333")


def zero_lines(axes: Axes, **look: Any) -> None:
    look = _line_look({"color": style.GUIDE}, look)
    axes.axhline(0, **look)
    axes.axvline(0, **look)


def hide_y_axis(axes: Axes) -> None:
    """For a panel whose heights have no units worth reading."""
    axes.set_yticks([])
    axes.spines["left"].set_visible(False)


def live_line(axes: Axes, name: str, **look: Any) -> Line2D:
    """Update with `set_data`, or with `set_segments` for many strokes at the cost of one."""
    look = _line_look({"color": style.FIT}, look)
    return axes.plot([], [], animated=True, gid=name, in_layout=False, **look)[0]


def live_points(axes: Axes, name: str, **look: Any) -> Line2D:
    """Update with `set_data`."""
    return live_line(axes, name, **_line_look(POINTS, look))


def live_area(axes: Axes, name: str, **look: Any) -> Polygon:
    """Update with `set_band`, `set_histogram` or `set_xy`."""
    area = Polygon(np.zeros((1, 2)), animated=True, gid=name, in_layout=False, **AREA)
    area.set(**look)
    axes.add_artist(area)
    return area


def set_segments(line: Line2D, x0: ArrayLike, y0: ArrayLike, x1: ArrayLike, y1: ArrayLike) -> None:
    """Separate strokes from each (x0, y0) to its (x1, y1)."""
    x0, y0, x1, y1, gap = np.broadcast_arrays(x0, y0, x1, y1, np.nan)
    line.set_data(np.column_stack([x0, x1, gap]).ravel(), np.column_stack([y0, y1, gap]).ravel())


def set_band(area: Polygon, x: ArrayLike, lower: ArrayLike, upper: ArrayLike) -> None:
    x, lower, upper = np.broadcast_arrays(x, lower, upper)
    area.set_xy(np.column_stack([np.r_[x, x[::-1]], np.r_[upper, lower[::-1]]]))


def set_histogram(area: Polygon, edges: ArrayLike, heights: ArrayLike) -> None:
    area.set_xy(np.column_stack([np.repeat(edges, 2), np.r_[0, np.repeat(heights, 2), 0]]))


def legend_below(figure: Figure, columns: int = 5, **look: Any) -> None:
    """One legend for every labelled artist, outside the axes where nothing can move over it."""
    figure.legend(loc="outside lower center", ncols=columns, **look)
