"""A hundred confidence intervals for a known slope, and the pivot that decides which miss."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure
from scipy import special

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.draws import densities
from linreg_helpers.stats.hypotheses import t_multiplier
from linreg_helpers.stats.likelihood import normal_density
from linreg_helpers.topics.inference.explorers.studies import STUDIES, run_studies, t_density

TRUE_SLOPE = 2.0
SHOWN = 100
EDGES = np.linspace(-6, 6, 49)
GRID = np.linspace(-6, 6, 121)


@dataclass(frozen=True)
class Intervals:
    n: int
    level: float
    use_t: bool
    slopes: Floats
    errors: Floats

    @property
    def multiplier(self) -> float:
        if self.use_t:
            return t_multiplier(self.level / 100, self.n - 2)
        return float(special.ndtri(0.5 + self.level / 200))

    @property
    def pivots(self) -> Floats:
        return (self.slopes - TRUE_SLOPE) / self.errors

    @property
    def caught(self) -> np.ndarray:
        return np.abs(self.pivots) <= self.multiplier

    @property
    def caption(self) -> str:
        return (
            f"With {self.n} points, each interval is the estimate ± {self.multiplier:.2f} standard "
            f"errors, from the {'t' if self.use_t else 'normal'} curve. It promises "
            f"{self.level:g}%. Of the {SHOWN} drawn, {self.caught[:SHOWN].sum()} catch the true "
            f"slope; of all {STUDIES:,} studies, {self.caught.mean():.1%} do."
        )


def make_intervals(n: int, level: float, sigma: float, use_t: bool, seed: int) -> Intervals:
    return Intervals(n, level, use_t, *run_studies(n, TRUE_SLOPE, sigma, seed))


def _view(figure: Figure, _: Intervals) -> Update[Intervals]:
    ladder, pivots = figure.subplots(1, 2, width_ratios=[1.6, 1])
    ladder.set(xlim=(0, SHOWN + 1), ylim=(-1.5, 5.5), xlabel="study", ylabel="slope")
    ladder.set_title("100 studies of a true slope of 2")
    hits = plots.live_line(ladder, "hits", color=style.DATA, lw=1.2, alpha=0.7, label="catches it")
    misses = plots.live_line(ladder, "misses", lw=2.8, solid_capstyle="butt", label="misses it")
    truth = plots.live_line(ladder, "truth", color=style.TRUTH, lw=1)
    truth.set_data([0, SHOWN + 1], [TRUE_SLOPE, TRUE_SLOPE])

    pivots.set(xlim=(-6, 6), ylim=(0, 0.47), xlabel="(estimate − truth) / standard error")
    pivots.set(ylabel="density", title=f"All {STUDIES:,} studies")
    histogram = plots.live_area(pivots, "pivots")
    normal = plots.live_line(pivots, "normal", color=style.RIVAL, ls="--", lw=1.5, label="normal")
    normal.set_data(GRID, normal_density(GRID))
    t_curve = plots.live_line(pivots, "t", color=style.TRUTH, lw=1.5, label="t")
    limits = plots.live_line(pivots, "limits", ls=":", lw=1.5, label="a miss lies beyond")
    plots.legend_below(figure)

    def update(scene: Intervals) -> None:
        study, slopes = np.arange(1, SHOWN + 1), scene.slopes[:SHOWN]
        margins = scene.multiplier * scene.errors[:SHOWN]
        for line, kept in ((hits, scene.caught[:SHOWN]), (misses, ~scene.caught[:SHOWN])):
            lower, upper = (slopes - margins)[kept], (slopes + margins)[kept]
            plots.set_segments(line, study[kept], lower, study[kept], upper)
        plots.set_histogram(histogram, EDGES, densities(scene.pivots, EDGES))
        t_curve.set_data(GRID, t_density(GRID, scene.n - 2))
        ends = [-scene.multiplier, scene.multiplier]
        plots.set_segments(limits, ends, 0, ends, 0.47)

    return update


def hundred_intervals() -> Explorer[Intervals]:
    return Explorer(
        description=(
            "Left: a hundred intervals for the same true slope, with those that miss it drawn "
            "thick. Right: the misses in standard errors, which follow the t curve, not the normal."
        ),
        controls=[
            Steps("n", "Points in a study, n", [4, 5, 6, 8, 10, 15, 20, 30, 50, 100], start=6),
            Steps("level", "Confidence level (%)", [50, 80, 90, 95, 99], start=95),
            Slider("sigma", "Noise SD, σ", 0.2, 1.6, 0.1, start=1),
            Toggle("use_t", "Take the multiplier from the t curve"),
        ],
        compute=make_intervals,
        view=_view,
    )
