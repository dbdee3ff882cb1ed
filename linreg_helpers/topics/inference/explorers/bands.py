"""The interval for the mean against the prediction interval, on simulated cars."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.hypotheses import t_multiplier
from linreg_helpers.stats.simulation import refit

INTERCEPT, SLOPE = 39.9, -0.158
SIZES = [5, 10, 20, 50, 100, 200, 500, 1000, 2000]
POWER = Slider("power", "Predict at (hp)", 40, 190, 5, start=110)
GRID = np.array(POWER.values, dtype=float)


@dataclass(frozen=True)
class Bands:
    x: Floats
    y: Floats
    at: int
    fit: Floats
    mean_margin: Floats
    car_margin: Floats

    @property
    def caption(self) -> str:
        return (
            f"From {self.x.size:,} cars, at {GRID[self.at]:.0f} hp: the mean economy is "
            f"{self.fit[self.at]:z.1f} ± {self.mean_margin[self.at]:.2f} mpg, and one new car will "
            f"do {self.fit[self.at]:z.1f} ± {self.car_margin[self.at]:.2f} mpg (both 95%)."
        )


def make_bands(n: int, power: float, sigma: float, seed: int) -> Bands:
    # A larger sample keeps the cars of a smaller one.
    rng = np.random.default_rng(seed)
    x, noise = rng.uniform(60, 160, SIZES[-1])[:n], rng.standard_normal(n)
    y = INTERCEPT + SLOPE * x + sigma * noise
    fits = refit(with_ones(x), y)
    intercept, slope = fits.coefficients[0]
    h = (1 + (GRID - x.mean()) ** 2 / x.var()) / n
    scale = t_multiplier(0.95, n - 2) * fits.sigma[0]
    at = POWER.values.index(power)
    return Bands(x, y, at, intercept + slope * GRID, scale * np.sqrt(h), scale * np.sqrt(1 + h))


def _view(figure: Figure, _: Bands) -> Update[Bands]:
    data, widths = figure.subplots(1, 2, width_ratios=[1.6, 1], sharex=True)
    data.set(xlim=(38, 192), ylim=(-5, 52), title="Simulated cars, from a known line")
    label_cars(data)
    widths.set(ylim=(0, 25), xlabel=style.LABELS["horsepower"], ylabel="± (mpg)")
    widths.set_title("Half the width of each band")
    wide = plots.live_area(data, "car band", color=style.RIVAL, alpha=0.2, label="one new car")
    cars = plots.live_points(data, "cars")
    narrow = plots.live_area(data, "mean band", color=style.FIT, alpha=0.45, label="the mean")
    narrow.set_zorder(3)
    truth = plots.live_line(data, "truth", color=style.TRUTH, ls="--", lw=1, zorder=4)
    truth.set(data=(GRID, INTERCEPT + SLOPE * GRID), label="true line")
    cut = plots.live_line(data, "cut", color=style.TRUTH, lw=1.2, marker="_", ms=9, zorder=4)
    car_width = plots.live_line(widths, "car margin", color=style.RIVAL)
    mean_width = plots.live_line(widths, "mean margin")
    spots = plots.live_points(widths, "spots", color=style.TRUTH, alpha=1, ms=7)
    plots.legend_below(figure)

    def update(bands: Bands) -> None:
        few = bands.x.size < 200
        cars.set(data=(bands.x, bands.y), alpha=0.9 if few else 0.35, markersize=5 if few else 3)
        for area, line, margin in (
            (wide, car_width, bands.car_margin),
            (narrow, mean_width, bands.mean_margin),
        ):
            plots.set_band(area, GRID, bands.fit - margin, bands.fit + margin)
            line.set_data(GRID, margin)
        margins = np.array([bands.mean_margin[bands.at], bands.car_margin[bands.at]])
        cut.set_data(np.full(4, GRID[bands.at]), bands.fit[bands.at] + np.r_[-margins, margins])
        spots.set_data(np.full(2, GRID[bands.at]), margins)

    return update


def two_bands() -> Explorer[Bands]:
    return Explorer(
        description=(
            "Left: simulated cars with a narrow band for the mean and a wide band for one new "
            "car. Right: the half-width of each, least at the middle of the data."
        ),
        controls=[
            Steps("n", "Cars in the sample, n", SIZES, start=20),
            POWER,
            Slider("sigma", "Noise SD, σ (mpg)", 1, 6, 0.1, start=4.9),
        ],
        compute=make_bands,
        view=_view,
    )
