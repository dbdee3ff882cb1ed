"""Least squares on three points, as a perpendicular dropped onto a plane in three dimensions.

The scene is projected by hand onto ordinary axes, so that only what moves is redrawn. Space is
turned so that the plane of the columns is the floor, where the eye judges right angles best.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.topics.normal_equations.explorers.arrows import live_arrow, live_label
from linreg_helpers.topics.normal_equations.three_points import X, Y

# Floor coordinates run along the ones, across them, and up.
LENGTH, WIDTH = np.arange(-1.0, 12), np.arange(-3.0, 6)
CORNERS = np.array([[LENGTH[i], WIDTH[j], 0] for i, j in [(0, 0), (-1, 0), (-1, -1), (0, -1)]])
CENTRE = CORNERS.mean(axis=0)
RADIUS = float(np.linalg.norm(CORNERS[0] - CENTRE))
THICKNESS = np.array([0, 0, 0.35])
FLOOR_HALF_HEIGHT = 3.6  # on the screen; a higher eye steps back to keep within it
ERROR_TEXT = "#9A6A00"  # the residuals' colour, dark enough to read


def on_floor(vectors: Floats) -> Floats:
    """Floor coordinates. Gram–Schmidt on the columns and y keeps all lengths and angles."""
    Q, R = np.linalg.qr(np.column_stack([X, Y]))
    return vectors @ (Q * np.sign(np.diag(R)))


def _angle(a: Floats, b: Floats) -> float:
    return float(np.degrees(np.arccos(a @ b / np.sqrt((a @ a) * (b @ b)))))


@dataclass(frozen=True)
class Viewpoint:
    turn: float
    eye: float
    intercept: float
    slope: float

    @property
    def fitted(self) -> Floats:
        return X @ np.array([self.intercept, self.slope])

    def on_screen(self, points: ArrayLike) -> Floats:
        """The orthographic projection of points given in floor coordinates."""
        turn, eye = np.radians([self.turn, self.eye])
        right = [np.cos(turn), np.sin(turn), 0]
        up = [-np.sin(turn) * np.sin(eye), np.cos(turn) * np.sin(eye), np.cos(eye)]
        zoom = 1 / max(1, RADIUS * np.sin(eye) / FLOOR_HALF_HEIGHT)
        return zoom * (np.asarray(points) - CENTRE) @ np.array([right, up]).T

    @property
    def caption(self) -> str:
        e = Y - self.fitted
        ones, x, fit, y = (_angle(e, other) for other in (*X.T, self.fitted, Y))
        return (
            "ŷ = ({:z.1f}, {:z.1f}, {:z.1f}) and ".format(*self.fitted)
            + "e = ({:z.1f}, {:z.1f}, {:z.1f}). ".format(*e)
            + f"RSS, the squared length of e, is {e @ e:.2f}. The angle between e and the ones is "
            f"{ones:.0f}°; with x it is {x:.0f}°, with ŷ {fit:.0f}° and with y {y:.0f}°."
        )


def _draw_line(axes: Axes) -> Callable[[Viewpoint], None]:
    ends = np.array([-0.4, 3.4])
    axes.set(xlim=ends, ylim=(-2.5, 9.5), xlabel="x", ylabel="y", title="Three points")
    misses = plots.live_line(axes, "misses", color=style.ERROR, lw=2.5)
    line = plots.live_line(axes, "line")
    plots.live_points(axes, "points", alpha=1, ms=8).set_data(X[:, 1], Y)

    def update(view: Viewpoint) -> None:
        plots.set_segments(misses, X[:, 1], view.fitted, X[:, 1], Y)
        line.set_data(ends, view.intercept + view.slope * ends)

    return update


def _draw_floor(axes: Axes) -> Callable[[Viewpoint], None]:
    """A tiled slab, whose two near sides are shaded differently."""
    sides = [
        plots.live_area(axes, f"side {i}", color=shade, alpha=1, zorder=0.5)
        for i, shade in enumerate(["#B4BCC4", "#8E98A2"] * 2)
    ]
    top = plots.live_area(axes, "floor", color="#EEF1F4", alpha=1)
    grid = plots.live_line(axes, "grid", color="#C3CAD1", lw=0.7, zorder=1.5)
    strokes = np.array(
        [[[u, WIDTH[0], 0], [u, WIDTH[-1], 0]] for u in LENGTH]
        + [[[LENGTH[0], v, 0], [LENGTH[-1], v, 0]] for v in WIDTH]
    )

    def update(view: Viewpoint) -> None:
        upper, lower = view.on_screen(CORNERS), view.on_screen(CORNERS - THICKNESS)
        top.set_xy(upper)
        for i, side in enumerate(sides):
            j = (i + 1) % 4
            side.set_xy([upper[i], upper[j], lower[j], lower[i]])
            # The corners run anticlockwise, so an edge that runs rightwards faces the eye.
            side.set_visible(upper[j, 0] > upper[i, 0])
        plots.set_segments(grid, *view.on_screen(strokes).reshape(-1, 4).T)

    return update


def _draw_vectors(axes: Axes) -> Callable[[Viewpoint], None]:
    origin, (ones, x), y = np.zeros(3), on_floor(X.T), on_floor(Y)
    foot = y * [1, 1, 0]
    back, up = -0.55 * foot / np.linalg.norm(foot), np.array([0, 0, 0.55])
    around = np.linspace(0, 2 * np.pi, 40)
    ring = foot + 0.8 * np.column_stack([np.cos(around), np.sin(around), 0 * around])

    pool = plots.live_area(axes, "pool", color="k", alpha=0.13, zorder=2)
    sail = plots.live_area(axes, "sail", alpha=0.13, zorder=2)
    shadow = plots.live_line(axes, "shadow", color=style.GUIDE, lw=1.2)
    plumb = plots.live_line(
        axes, "plumb", color="k", ls="--", lw=1.2, label="straight down from y", zorder=3
    )
    corner = plots.live_line(axes, "corner", color="k", lw=1)
    arrows = [
        live_arrow(axes, "ones", style.RIVAL, 0.35, "columns of X"),
        live_arrow(axes, "x", style.RIVAL, 0.35),
        live_arrow(axes, "fitted", style.FIT, 0.45, "your fit ŷ"),
        live_arrow(axes, "y", style.DATA, 0.45, "outcome y"),
        live_arrow(axes, "e", style.ERROR, 0.45, "residual e"),
    ]
    colours = [style.RIVAL, style.RIVAL, style.FIT, style.DATA, ERROR_TEXT]
    labels = [live_label(axes, text, colour) for text, colour in zip("1xŷye", colours, strict=True)]

    def update(view: Viewpoint) -> None:
        pool.set_xy(view.on_screen(ring))
        sail.set_xy(view.on_screen([origin, foot, y]))
        shadow.set_data(*view.on_screen([origin, foot]).T)
        plumb.set_data(*view.on_screen([y, foot]).T)
        corner.set_data(*view.on_screen([foot + back, foot + back + up, foot + up]).T)
        fitted = on_floor(view.fitted)
        tails = view.on_screen([origin, origin, origin, origin, fitted])
        tips = view.on_screen([ones, x, fitted, y, y])
        for place, tail, tip in zip(arrows, tails, tips, strict=True):
            place(tail, tip)
        anchors = [*tips[:-1], (tails[-1] + tips[-1]) / 2]
        headings = np.arctan2(*(tips - tails).T[::-1])[:3]
        onwards = 0.4 * np.column_stack([np.cos(headings), np.sin(headings)])
        offsets = np.vstack([onwards - [[0, 0], [0, 0], [0, 0.25]], [0, 0.5], [0.45, 0]])
        for put, anchor, offset in zip(labels, anchors, offsets, strict=True):
            put(anchor, offset)

    return update


def _view(figure: Figure, _: Viewpoint) -> Update[Viewpoint]:
    data, space = figure.subplots(1, 2, width_ratios=[1, 2.7])
    space.set(xlim=(-7.4, 7.4), ylim=(-4, 4.7), aspect=1)
    space.set_title("The same numbers as arrows: the floor holds every possible fit")
    space.set_axis_off()
    parts = [_draw_line(data), _draw_floor(space), _draw_vectors(space)]
    plots.legend_below(figure)

    def update(view: Viewpoint) -> None:
        for part in parts:
            part(view)

    return update


def drop_onto_the_plane() -> Explorer[Viewpoint]:
    return Explorer(
        description=(
            "Left: three points and your line. Right: a tiled floor holds the two columns of X and "
            "your fitted values. The arrow y rises above it, and the residual joins your fit to y."
        ),
        controls=[
            Slider("turn", "Walk round (degrees)", -180, 175, 5, start=25),
            Slider("eye", "Look down (degrees)", 0, 90, 5, start=25),
            Slider("intercept", "Intercept", 1, 4, 0.1, start=4),
            Slider("slope", "Slope", -1, 1.5, 0.1, start=-1),
        ],
        compute=Viewpoint,
        view=_view,
        size=(9.6, 4.6),
    )
