"""The invented world of lesson 06, whose true line is known, and how its studies are drawn."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots
from linreg_helpers.display.cars import label_cars
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.draws import densities, read_only, standard_noise

SLOPE = -0.16
SIGMA = 5.0
CARS = 20
MOST_CARS = 160
MOST_SAMPLES = 5000

POWER_ENDS = np.array([0.0, 240.0])
SLOPE_LABEL = "fitted slope (mpg per hp)"
FAN_SIZE = 30


def true_mpg(power: Floats, slope: float = SLOPE) -> Floats:
    """40 − 0.16·power. Other slopes pivot about 100 hp, so that the cars stay in view."""
    return 24 + slope * (power - 100)


@cache
def typical_powers(n: int) -> Floats:
    """Evenly spaced quantiles of the real engines, so that their SD hardly depends on n."""
    return read_only(np.quantile(load("mpg")["horsepower"], (np.arange(n) + 0.5) / n))


def noise(seed: int, samples: int, n: int) -> Floats:
    """Standard normal, a row per sample. More samples or cars keep those already drawn."""
    return standard_noise((6, seed), MOST_SAMPLES, MOST_CARS)[:samples, :n]


def density_histogram(values: Floats, centre: float, sd: float) -> tuple[Floats, Floats]:
    """Edges and heights, in bins of a third of `sd` so that any spread shows its shape."""
    edges = centre + sd * np.linspace(-4.5, 4.5, 28)
    return edges, densities(values, edges)


def frame_histogram(axes: Axes, low: float, high: float) -> None:
    """Axes for histograms whose heights are scaled so that the tallest is 1."""
    axes.set(xlim=(low, high), ylim=(0, 1.08), xlabel=SLOPE_LABEL)
    plots.hide_y_axis(axes)


def frame_fan(axes: Axes) -> Line2D:
    """Axes of mpg against power, and the artist for a fan of fitted lines."""
    axes.set(xlim=POWER_ENDS, ylim=(-5, 55))
    label_cars(axes)
    return plots.live_line(axes, "fan", lw=0.7, alpha=0.5, label="fitted lines")


def set_fan(fan: Line2D, intercepts: ArrayLike, slopes: ArrayLike) -> None:
    left, right = np.add(intercepts, np.multiply.outer(POWER_ENDS, slopes))[:, :FAN_SIZE]
    plots.set_segments(fan, POWER_ENDS[0], left, POWER_ENDS[1], right)
