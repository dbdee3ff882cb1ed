"""Move one point, and watch its leverage, its residual and its pull on the line."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import line_slope
from linreg_helpers.stats.closed_forms import least_squares_line

OTHERS = np.linspace(1, 9, 15)
ENDS = np.array([0.0, 31.0])


@dataclass(frozen=True)
class Stray:
    """The stray point is the last."""

    x: Floats
    y: Floats

    @property
    def residuals(self) -> Floats:
        intercept, slope = least_squares_line(self.x, self.y)
        return self.y - intercept - slope * self.x

    @property
    def leverage(self) -> Floats:
        return (1 + (self.x - self.x.mean()) ** 2 / self.x.var()) / self.x.size

    @property
    def standardised(self) -> Floats:
        e = self.residuals
        return e / np.sqrt(e @ e / (e.size - 2) * (1 - self.leverage))

    @property
    def caption(self) -> str:
        h, r = self.leverage[-1], self.standardised[-1]
        return (
            f"The point has leverage {h:.2f}, residual {self.residuals[-1]:z.1f} and Cook's "
            f"distance {r**2 / 2 * h / (1 - h):.2f}. The slope is "
            f"{line_slope(self.x, self.y):.2f} with it and "
            f"{line_slope(self.x[:-1], self.y[:-1]):.2f} without."
        )


def place_point(x: float, height: float) -> Stray:
    noise = np.random.default_rng(3).standard_normal(OTHERS.size)
    # With its own trend removed, the noise leaves the others' line at exactly 5 + x/2.
    intercept, slope = least_squares_line(OTHERS, noise)
    noise = (noise - intercept - slope * OTHERS) / noise.std()
    every_x = np.r_[OTHERS, x]
    return Stray(every_x, 5 + every_x / 2 + np.r_[noise, height])


def _view(figure: Figure, first: Stray) -> Update[Stray]:
    data, chart = figure.subplots(1, 2, width_ratios=[1.4, 1])
    data.set(xlim=ENDS, ylim=(-6, 32), xlabel="x", ylabel="y", title="Fifteen points and a stray")
    plots.points(data, first.x[:-1], first.y[:-1], alpha=0.9)
    data.plot(ENDS, 5 + ENDS / 2, label="line without it", **style.TRUE_LINE)
    line = plots.live_line(data, "line", label="line with it")
    residual = plots.live_line(data, "residual", color=style.ERROR, lw=3, label="its residual")
    look = {"color": style.RIVAL, "marker": "D", "ms": 9, "alpha": 1}
    stray = plots.live_points(data, "stray", **look)

    chart.set(xlim=(0, 1), ylim=(-4.2, 4.2), xlabel="leverage", ylabel="standardised residual")
    chart.set_title("Influence needs both")
    h = np.linspace(0.02, 1, 99)
    edge = np.sqrt(2 * (1 - h) / h)
    shade = {"color": style.GUIDE, "alpha": 0.2, "lw": 0}
    chart.fill_between(h, edge, 12, label="Cook's distance above 1", **shade)
    chart.fill_between(h, -edge, -12, **shade)
    others = plots.live_points(chart, "others")
    spot = plots.live_points(chart, "spot", **look)
    plots.legend_below(figure)

    def update(scene: Stray) -> None:
        intercept, slope = least_squares_line(scene.x, scene.y)
        x, y = scene.x[-1], scene.y[-1]
        line.set_data(ENDS, intercept + slope * ENDS)
        residual.set_data([x, x], [intercept + slope * x, y])
        stray.set_data([x], [y])
        others.set_data(scene.leverage[:-1], scene.standardised[:-1])
        spot.set_data(scene.leverage[-1:], scene.standardised[-1:])

    return update


def move_a_point() -> Explorer[Stray]:
    return Explorer(
        description=(
            "Left: fifteen points, one stray, and the line with and without it. Right: each "
            "point's standardised residual against its leverage, with the influential zone shaded."
        ),
        controls=[
            Slider("x", "The stray's x", 1, 30, 0.5, start=15),
            Slider("height", "Height above the others' line", -10, 10, 0.5, start=8),
        ],
        compute=place_point,
        view=_view,
    )
