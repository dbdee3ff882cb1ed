"""RSS/n against RSS/(n − p), as coefficients are added to a model that is already right."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.draws import densities
from linreg_helpers.topics.gaussian_model import simulating

VARIANCE = simulating.SIGMA**2
EDGES = np.linspace(0, 70, 57)
P = Slider("p", "Coefficients fitted, p", 2, 18, 1, start=10)


@dataclass(frozen=True)
class Estimates:
    n: int
    p: int
    rss: Floats

    @property
    def both(self) -> tuple[Floats, Floats]:
        return self.rss / self.n, self.rss / (self.n - self.p)

    @property
    def caption(self) -> str:
        likeliest, unbiased = self.both
        return (
            f"The true σ² is {VARIANCE:g}. With n = {self.n} and p = {self.p}, RSS/n averages "
            f"{likeliest.mean():.1f} over {self.rss.size:,} samples (SD {likeliest.std():.1f}), "
            f"and RSS/(n − p) averages {unbiased.mean():.1f} (SD {unbiased.std():.1f})."
        )


def estimate_variance(p: int, n: int, seed: int) -> Estimates:
    # These columns are part of X: fixed, and from a stream that the noise never uses.
    useless = np.random.default_rng(0).standard_normal((p - 2, n))
    fits = simulating.fit_studies(simulating.powers(n), "Gaussian", seed, *useless)
    return Estimates(n, p, fits.sigma**2 * (n - p))


def _view(figure: Figure, _: Estimates) -> Update[Estimates]:
    pile, trend = figure.subplots(1, 2, width_ratios=[1.6, 1])
    pile.set(xlim=EDGES[[0, -1]], ylim=(0, 1.05), xlabel="estimate of σ² (mpg²)")
    pile.set_title(f"Two estimates from each of {simulating.SAMPLES:,} samples")
    plots.hide_y_axis(pile)
    trend.set(xlim=(0, 19), ylim=(0, 30), xticks=[2, 6, 10, 14, 18], title="Their averages")
    trend.set(xlabel="coefficients fitted, p", ylabel="average estimate (mpg²)")
    colours = {"RSS/n": style.FIT, "RSS/(n − p)": style.DATA}
    areas = [plots.live_area(pile, name, color=c, label=name) for name, c in colours.items()]
    truth = plots.live_line(pile, "truth", label="true σ²", **style.TRUE_LINE)
    truth.set_data([VARIANCE] * 2, [0, 1.05])
    trend.axhline(VARIANCE, **style.TRUE_LINE)
    theory = plots.live_line(trend, "theory", lw=1.2, label="theory for RSS/n")
    means = [
        plots.live_points(trend, f"mean {name}", color=colour, marker=marker, alpha=1, ms=10)
        for (name, colour), marker in zip(colours.items(), "os", strict=True)
    ]
    plots.legend_below(figure)

    def update(scene: Estimates) -> None:
        heights = np.array([densities(values, EDGES) for values in scene.both])
        for area, scaled in zip(areas, heights / heights.max(), strict=True):
            plots.set_histogram(area, EDGES, scaled)
        for mean, values in zip(means, scene.both, strict=True):
            mean.set_data([scene.p], [values.mean()])
        theory.set_data([0, 19], [VARIANCE, VARIANCE * (scene.n - 19) / scene.n])

    return update


def add_coefficients() -> Explorer[Estimates]:
    return Explorer(
        description=(
            "Left: histograms of RSS/n and RSS/(n − p). Right: their averages. RSS/n sinks below "
            "the true variance as p grows, and RSS/(n − p) stays on it."
        ),
        controls=[P, Steps("n", "Cars in each sample, n", [20, 30, 40, 60, 80], start=20)],
        compute=estimate_variance,
        view=_view,
    )
