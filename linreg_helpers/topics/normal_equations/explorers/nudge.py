"""A derivative as rise over run, on the RSS of lines through the cars' point of means."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import power_and_mpg
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats

ENDS = np.array([-0.37, 0.11])


@dataclass(frozen=True)
class Nudge:
    """`x` and `y` are centred, so a line through the means has only a slope to choose."""

    x: Floats
    y: Floats
    slope: float
    delta: float

    def rss(self, slope: float) -> float:
        return float(np.sum((self.y - slope * self.x) ** 2))

    def derivative(self, slope: float) -> float:
        return float(-2 * self.x @ (self.y - slope * self.x))

    @property
    def rise(self) -> float:
        return self.rss(self.slope + self.delta) - self.rss(self.slope)

    @property
    def caption(self) -> str:
        return (
            f"At slope {self.slope:z.3f}, RSS is {self.rss(self.slope):,.0f}. A nudge of "
            f"{self.delta:g} changes it by {self.rise:+z,.0f}, so rise over run is "
            f"{self.rise / self.delta:z,.0f}. The derivative is "
            f"{self.derivative(self.slope):z,.0f}."
        )


def _view(figure: Figure, first: Nudge) -> Update[Nudge]:
    bowl, steepness = figure.subplots(1, 2, sharex=True)
    slopes = np.linspace(ENDS[0], ENDS[1], 80)
    bowl.plot(slopes, [first.rss(slope) for slope in slopes], color=style.DATA)
    bowl.set(xlim=ENDS, ylim=(0, 52_000), ylabel="RSS (mpg²)", title="The RSS of each slope")
    steepness.plot(ENDS, [first.derivative(slope) for slope in ENDS], color=style.DATA)
    steepness.axhline(0, color=style.GUIDE, lw=1)
    steepness.set(ylabel="change in RSS per unit of slope", title="How steep that curve is")
    for axes in (bowl, steepness):
        axes.set_xlabel("slope of the line (mpg per hp)")
        axes.locator_params(nbins=5)
        axes.yaxis.set_major_formatter(lambda value, _: f"{value:,.0f}".replace("-", "−"))
    tangent = plots.live_line(bowl, "tangent", lw=1.5, label="tangent, and its derivative")
    chord = plots.live_line(
        bowl, "chord", color=style.RIVAL, ls="--", lw=1.5, label="nudge, and its rise over run"
    )
    step = plots.live_line(bowl, "step", color=style.RIVAL, lw=1.2, marker="s", markevery=[2], ms=7)
    here = plots.live_points(bowl, "here", color=style.FIT, alpha=1, ms=8)
    ratio = plots.live_points(steepness, "ratio", color=style.RIVAL, marker="s", alpha=1, ms=8)
    derivative = plots.live_points(steepness, "derivative", color=style.FIT, alpha=1, ms=8)
    plots.legend_below(figure)

    def update(nudge: Nudge) -> None:
        slope, rss, nudged = nudge.slope, nudge.rss(nudge.slope), nudge.slope + nudge.delta
        tangent.set_data(ENDS, rss + nudge.derivative(slope) * (ENDS - slope))
        chord.set_data(ENDS, rss + nudge.rise / nudge.delta * (ENDS - slope))
        step.set_data([slope, nudged, nudged], [rss, rss, rss + nudge.rise])
        here.set_data([slope], [rss])
        ratio.set_data([slope], [nudge.rise / nudge.delta])
        derivative.set_data([slope], [nudge.derivative(slope)])

    return update


def nudge_the_slope() -> Explorer[Nudge]:
    x, y = power_and_mpg()
    return Explorer(
        description=(
            "Left: RSS against the line's slope is a U, with a tangent and a chord at your slope. "
            "Right: its derivative is a straight line, crossing zero at the bottom of the U."
        ),
        controls=[
            Slider("slope", "Slope (mpg per hp)", -0.35, 0, 0.002, start=-0.06),
            Steps("delta", "Nudge δ", [0.0001, 0.001, 0.01, 0.02, 0.05, 0.1], start=0.1),
        ],
        compute=partial(Nudge, x - x.mean(), y - y.mean()),
        view=_view,
    )
