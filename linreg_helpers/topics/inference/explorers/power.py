"""How often a t test detects a slope, and what its p-values look like."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.draws import densities
from linreg_helpers.stats.hypotheses import t_multiplier
from linreg_helpers.topics.inference.explorers.studies import STUDIES, run_studies, t_density

LEFT, RIGHT = -5, 12
GRID = np.linspace(LEFT, RIGHT, 171)
P_EDGES = np.linspace(0, 1, 21)


@dataclass(frozen=True)
class Tests:
    slope: float
    n: int
    sigma: float
    estimates: Floats
    t: Floats

    @property
    def critical(self) -> float:
        return t_multiplier(0.95, self.n - 2)

    @property
    def p_shares(self) -> Floats:
        """The share of p-values in each twentieth. Binning |t| spares working out every p."""
        cuts = [t_multiplier(1 - p, self.n - 2) for p in P_EDGES[-2:0:-1]]
        return np.histogram(np.abs(self.t), [0, *cuts, np.inf])[0][::-1] / STUDIES

    @property
    def caption(self) -> str:
        found = np.abs(self.t) > self.critical
        if self.slope == 0:
            return (
                f"The true slope is 0, yet {found.mean():.1%} of {STUDIES:,} studies get p < 0.05. "
                "Every one is a false alarm."
            )
        distance = self.slope * np.sqrt(self.n) / self.sigma
        return (
            f"The true slope, {self.slope:.2f}, is {distance:.1f} SDs of its estimate from zero. "
            f"{found.mean():.1%} of {STUDIES:,} studies get p < 0.05: that is the power. Those "
            f"studies report a slope of {self.estimates[found].mean():z.2f} on average."
        )


def run_tests(slope: float, n: int, sigma: float, seed: int) -> Tests:
    estimates, errors = run_studies(n, slope, sigma, seed)
    return Tests(slope, n, sigma, estimates, estimates / errors)


def _view(figure: Figure, _: Tests) -> Update[Tests]:
    t_axes, p_axes = figure.subplots(1, 2, width_ratios=[1.5, 1])
    t_axes.set(xlim=(LEFT, RIGHT), ylim=(0, 0.47), xlabel="t = estimate / standard error")
    t_axes.set(ylabel="density", title=f"{STUDIES:,} studies of the same line")
    t_axes.set_xticks(range(-4, RIGHT + 1, 2))
    p_axes.set(xlim=(0, 1), ylim=(0, 102), xlabel="p-value", ylabel="share of studies (%)")
    p_axes.set_title("Their p-values")
    loud = {"color": style.FIT, "alpha": 0.8}
    quiet = plots.live_area(t_axes, "not significant", label="p ≥ 0.05")
    above = plots.live_area(t_axes, "above", label="p < 0.05", **loud)
    below = plots.live_area(t_axes, "below", **loud)
    null = plots.live_line(t_axes, "null", color=style.TRUTH, lw=1.5, label="if the slope were 0")
    small_p = plots.live_area(p_axes, "small p", **loud)
    large_p = plots.live_area(p_axes, "large p")
    plots.live_line(p_axes, "flat", color=style.TRUTH, lw=1.5).set_data([0, 1], [5, 5])
    plots.legend_below(figure)

    def update(tests: Tests) -> None:
        cut = tests.critical
        for area, low, high in ((below, LEFT, -cut), (quiet, -cut, cut), (above, cut, RIGHT)):
            edges = np.linspace(low, high, round((high - low) / 0.3) + 1)
            plots.set_histogram(area, edges, densities(tests.t, edges))
        null.set_data(GRID, t_density(GRID, tests.n - 2))
        percent = 100 * tests.p_shares
        plots.set_histogram(small_p, P_EDGES[:2], percent[:1])
        plots.set_histogram(large_p, P_EDGES[1:], percent[1:])

    return update


def detect_a_slope() -> Explorer[Tests]:
    return Explorer(
        description=(
            "Left: the t statistics of many studies, beside the curve they would follow if the "
            "slope were zero, with the significant ones marked. Right: their p-values."
        ),
        controls=[
            Slider("slope", "True slope", 0, 0.8, 0.02, start=0.4),
            Steps("n", "Points in a study, n", [6, 10, 15, 25, 35, 50, 70, 100], start=25),
            Slider("sigma", "Noise SD, σ", 1, 3, 0.1, start=1),
        ],
        compute=run_tests,
        view=_view,
    )
