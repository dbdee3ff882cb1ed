"""The slope of power when weight, which also matters, is left out of the fit."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import line_slope, with_ones
from linreg_helpers.stats.closed_forms import standard_units
from linreg_helpers.stats.draws import correlated_with
from linreg_helpers.stats.simulation import refit
from linreg_helpers.topics.sampling_distributions import world

SAMPLES = 2000
POWER_EFFECT = -0.05
SIGMA = 4.0


@dataclass(frozen=True)
class Omission:
    power: Floats
    weight: Floats
    effect: float
    short_slopes: Floats
    full_slopes: Floats

    @property
    def link(self) -> float:
        """δ, the slope of weight on power."""
        return line_slope(self.power, self.weight)

    @property
    def predicted_centre(self) -> float:
        return POWER_EFFECT + self.effect * self.link

    @property
    def caption(self) -> str:
        return (
            f"The true coefficient of power is {POWER_EFFECT}. With weight in the fit, the slopes "
            f"average {self.full_slopes.mean():z.3f} (SD {self.full_slopes.std():.3f}). Without "
            f"it they average {self.short_slopes.mean():z.3f} (SD {self.short_slopes.std():.3f}); "
            f"theory says {self.predicted_centre:z.3f}."
        )


def _weights(power: Floats, r: float) -> Floats:
    """In 1000 lb, with the real cars' mean and SD, and a correlation with power of exactly r."""
    # Weights are part of X, so a new sample must not redraw them.
    other = np.random.default_rng(0).uniform(size=power.size)
    return 3 + 0.85 * correlated_with(standard_units(power), r, other)


def fit_both(r: float, effect: float, n: int, seed: int) -> Omission:
    power = world.typical_powers(n)
    weight = _weights(power, r)
    mean = 46 + POWER_EFFECT * power + effect * weight
    Y = mean + SIGMA * world.noise(seed, SAMPLES, n)
    short, full = refit(with_ones(power), Y), refit(with_ones(power, weight), Y)
    return Omission(power, weight, effect, short.coefficients[:, 1], full.coefficients[:, 1])


def _view(figure: Figure, _: Omission) -> Update[Omission]:
    covariates, pile = figure.subplots(1, 2, width_ratios=[1, 1.8])
    covariates.set(xlim=(30, 240), ylim=(-0.3, 6.3), title="Weight and power")
    covariates.set(xlabel=style.LABELS["horsepower"], ylabel="weight (1000 lb)")
    cars = plots.live_points(covariates, "cars")
    link = plots.live_line(covariates, "link", color=style.GUIDE, lw=1.5)

    world.frame_histogram(pile, -0.28, 0.18)
    pile.set_title(f"The slope of power in {SAMPLES:,} samples")
    short = plots.live_area(pile, "short", color=style.FIT, alpha=0.6, label="weight left out")
    full = plots.live_area(pile, "full", label="weight included")
    truth = plots.live_line(pile, "truth", label="truth", **style.TRUE_LINE)
    truth.set_data([POWER_EFFECT, POWER_EFFECT], [0, 1.08])
    bias = plots.live_line(pile, "bias", color=style.TRUTH, marker="o", markevery=[1], ms=7)
    bias.set_label("bias that theory predicts")
    plots.legend_below(figure)

    def update(scene: Omission) -> None:
        cars.set_data(scene.power, scene.weight)
        ends = scene.power[[0, -1]]
        link.set_data(ends, scene.weight.mean() + scene.link * (ends - scene.power.mean()))
        piles = [
            world.density_histogram(slopes, slopes.mean(), slopes.std())
            for slopes in (scene.short_slopes, scene.full_slopes)
        ]
        tallest = max(heights.max() for _, heights in piles)
        for area, (edges, heights) in zip((short, full), piles, strict=True):
            plots.set_histogram(area, edges, heights / tallest)
        bias.set_data([POWER_EFFECT, scene.predicted_centre], [1.04, 1.04])

    return update


def leave_out_weight() -> Explorer[Omission]:
    return Explorer(
        description=(
            "Left: weight against power. Right: histograms of the fitted slope of power. With "
            "weight in the fit they centre on the truth; without it, where theory predicts."
        ),
        controls=[
            Slider("r", "Correlation of weight, power", -0.9, 0.9, 0.05, start=0.85),
            Slider("effect", "Weight's effect per 1000 lb", -8, 0, 0.5, start=-6),
            Steps("n", "Cars in each sample, n", [20, 40, 80, 160], start=40),
        ],
        compute=fit_both,
        view=_view,
    )
