"""The shape of the slope's distribution when the noise is not Gaussian."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Choice, Steps, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import slope_sd
from linreg_helpers.stats.draws import densities
from linreg_helpers.stats.likelihood import normal_density
from linreg_helpers.topics.gaussian_model import simulating

NOISE_EDGES = np.linspace(-19.5, 19.5, 40)
EDGES = np.linspace(-4.5, 4.5, 34)


@dataclass(frozen=True)
class Study:
    shape: str
    x: Floats
    noise: Floats
    misses: Floats

    @property
    def shares(self) -> Floats:
        """Each car's share of the slope's variance."""
        squares = (self.x - self.x.mean()) ** 2
        return squares / squares.sum()

    @property
    def z(self) -> Floats:
        """The slopes' misses over the SD that the formula gives."""
        return self.misses / slope_sd(self.x, simulating.SIGMA)

    @property
    def caption(self) -> str:
        return (
            f"With {self.shape} noise and {self.x.size} cars, {np.mean(self.z < -2):.1%} of slopes "
            f"fall below −2 and {np.mean(self.z > 2):.1%} above +2; a normal curve has 2.3% on "
            f"each side. Half miss by more than {np.median(abs(self.misses)):.3f} mpg per hp. The "
            f"largest share of one car is {self.shares.max():.0%}."
        )


def run_studies(n: int, shape: str, far_car: bool, seed: int) -> Study:
    x = simulating.powers(n)
    if far_car:
        # It moves out as n grows, so that it keeps its share.
        x[-1] = x[:-1].mean() + 5 * np.sqrt(n) * x[:-1].std()
    slopes = simulating.fit_studies(x, shape, seed).coefficients[:, 1]
    return Study(shape, x, simulating.noise(shape, seed)[:, -1], slopes - simulating.SLOPE)


def _view(figure: Figure, _: Study) -> Update[Study]:
    source, mix, result = figure.subplots(1, 3, width_ratios=[1, 1, 1.6])
    source.set(xlim=NOISE_EDGES[[0, -1]], ylim=(0, 1.05))
    source.set(title="One car's noise", xlabel="noise (mpg)")
    plots.hide_y_axis(source)
    noise = plots.live_area(source, "noise", color=style.ERROR, alpha=0.8)

    mix.set(xlim=(-0.05, 1.05), ylim=(0, 100), title="Each car's share", xlabel="cars, by power")
    mix.set_ylabel("share of the variance (%)")
    mix.set_xticks([0, 1], ["least", "most"])
    shares = plots.live_line(mix, "shares", color=style.RIVAL, lw=2.5, solid_capstyle="butt")

    result.set(xlim=EDGES[[0, -1]], ylim=(0, 1.05), title="The fitted slope")
    result.set(xlabel="(slope − truth) / SD from the formula", xticks=[-4, -2, 0, 2, 4])
    plots.hide_y_axis(result)
    slopes = plots.live_area(result, "slopes", label=f"{simulating.SAMPLES:,} simulated slopes")
    bell = plots.live_line(result, "bell", color=style.TRUTH, lw=1.5, label="normal curve")
    grid = np.linspace(-4.5, 4.5, 91)
    plots.legend_below(figure)

    def update(study: Study) -> None:
        heights = densities(study.noise, NOISE_EDGES)
        plots.set_histogram(noise, NOISE_EDGES, heights / heights.max())
        places = np.linspace(0, 1, study.x.size)
        plots.set_segments(shares, places, 0, places, 100 * study.shares)
        heights = densities(study.z, EDGES)
        tallest = max(heights.max(), 0.45)
        plots.set_histogram(slopes, EDGES, heights / tallest)
        bell.set_data(grid, normal_density(grid) / tallest)

    return update


def change_the_noise() -> Explorer[Study]:
    return Explorer(
        description=(
            "Left: the shape of the noise. Middle: each car's share of the slope's variance. "
            "Right: the fitted slopes, which follow a normal curve when many cars share the work."
        ),
        controls=[
            Steps("n", "Cars in each sample, n", [3, 4, 5, 7, 10, 20, 40, 80, 160], start=20),
            Choice("shape", "Shape of the noise", list(simulating.NOISES), start="coin flip"),
            Toggle("far_car", "Move one car far from the rest"),
        ],
        compute=run_studies,
        view=_view,
    )
