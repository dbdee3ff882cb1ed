"""A cloud of points with a chosen r, s_X and s_Y, and the line that least squares finds in it."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import line_slope
from linreg_helpers.stats.closed_forms import standard_units
from linreg_helpers.stats.draws import correlated_with

POINTS = 400
ENDS = np.array([-12.0, 12.0])
STRIP_EDGES = [-1.2, -0.4, 0.4, 1.2]


@dataclass(frozen=True)
class Cloud:
    r: float
    z_x: Floats
    z_y: Floats
    s_x: float
    s_y: float

    @property
    def slope(self) -> float:
        """Fitted to the points, so that the formula is confirmed rather than assumed."""
        return line_slope(self.s_x * self.z_x, self.s_y * self.z_y)

    @property
    def strip_means(self) -> Floats:
        """The mean point, in standard units, of each of five vertical strips."""
        strip = np.digitize(self.z_x, STRIP_EDGES)
        return np.array([np.bincount(strip, z) for z in (self.z_x, self.z_y)]) / np.bincount(strip)

    @property
    def caption(self) -> str:
        return (
            f"With r = {self.r:z.2f}, SD of x = {self.s_x:.1f} and SD of y = {self.s_y:.1f}, the "
            f"least-squares slope is {self.slope:z.3f}. In standard units it is "
            f"{line_slope(self.z_x, self.z_y):z.3f}."
        )


def make_cloud(r: float, s_x: float, s_y: float, seed: int) -> Cloud:
    first, second = np.random.default_rng(seed).standard_normal((2, POINTS))
    z_x = standard_units(first)
    return Cloud(r, z_x, correlated_with(z_x, r, second), s_x, s_y)


def _view(figure: Figure, _: Cloud) -> Update[Cloud]:
    raw, standard = figure.subplots(1, 2, width_ratios=[1.5, 1])
    raw.set(xlim=ENDS, ylim=(-8, 8), aspect=1, title="In original units")
    raw.set(xlabel="x − x̄ (units of x)", ylabel="y − ȳ (units of y)")
    standard.set(xlim=(-3.5, 3.5), ylim=(-3.5, 3.5), aspect=1, title="In standard units")
    standard.set(xlabel="x (SDs from its mean)", ylabel="y (SDs from its mean)")
    raw_points = plots.live_points(raw, "points", alpha=0.35, markersize=4)
    raw_line = plots.live_line(raw, "line", label="least-squares line")
    standard_points = plots.live_points(standard, "standard points", alpha=0.35, markersize=4)
    diagonal = plots.live_line(
        standard, "diagonal", color=style.GUIDE, ls="--", lw=1.5, label="one SD for one SD"
    )
    standard_line = plots.live_line(standard, "standard line")
    means = plots.live_points(
        standard, "means", color=style.TRUTH, marker="D", ms=6, alpha=1, label="mean of a strip"
    )
    for edge in STRIP_EDGES:
        standard.axvline(edge, color=style.GUIDE, lw=0.5, alpha=0.5)
    plots.legend_below(figure)

    def update(cloud: Cloud) -> None:
        raw_points.set_data(cloud.s_x * cloud.z_x, cloud.s_y * cloud.z_y)
        raw_line.set_data(ENDS, cloud.slope * ENDS)
        standard_points.set_data(cloud.z_x, cloud.z_y)
        standard_line.set_data(ENDS, cloud.slope * cloud.s_x / cloud.s_y * ENDS)
        diagonal.set_data(ENDS, np.copysign(1, cloud.r) * ENDS)
        means.set_data(*cloud.strip_means)

    return update


def shape_the_cloud() -> Explorer[Cloud]:
    return Explorer(
        description=(
            "A cloud of 400 points with its least-squares line, in original units on the left and "
            "standard units on the right, where the line follows the means of vertical strips."
        ),
        controls=[
            Slider("r", "Correlation r", -1, 1, 0.05, start=0.6),
            Slider("s_x", "SD of x", 0.5, 4, 0.1, start=2),
            Slider("s_y", "SD of y", 0.5, 3, 0.1, start=2),
        ],
        compute=make_cloud,
        view=_view,
    )
