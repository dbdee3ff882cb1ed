"""Fit a line to twelve cars by hand, with its squared residuals drawn."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars, twelve_cars
from linreg_helpers.display.controls import Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.closed_forms import least_squares_line

HORSEPOWER = np.array([0.0, 240.0])
MPG = (0.0, 50.0)
BOX_ASPECT = 0.55
# How many horsepower are as wide on the screen as one mpg is tall.
HP_PER_MPG = BOX_ASPECT * np.ptp(HORSEPOWER) / np.ptp(MPG)

SLOPE = Slider("slope", "Slope (mpg per hp)", -0.3, 0.04, 0.002, start=0.0)
INTERCEPT = Slider("intercept", "Intercept (mpg)", 15, 50, 0.2, start=23)


@dataclass(frozen=True)
class Attempt:
    x: Floats
    y: Floats
    intercept: float
    slope: float
    show_best: bool

    @property
    def best(self) -> tuple[float, float]:
        return least_squares_line(self.x, self.y)

    def rss(self, intercept: float | Floats, slope: float | Floats) -> Floats:
        """The residual sum of squares of one line, or of a grid of lines."""
        fitted = np.expand_dims(intercept, -1) + np.multiply.outer(slope, self.x)
        return ((self.y - fitted) ** 2).sum(axis=-1)

    @property
    def caption(self) -> str:
        text = (
            f"Your line, with intercept {self.intercept:.1f} and slope {self.slope:.3f}, has RSS "
            f"{self.rss(self.intercept, self.slope):.0f} mpg². The least possible is "
            f"{self.rss(*self.best):.0f}"
        )
        where = ", at intercept {:.1f} and slope {:.3f}".format(*self.best)
        return text + (where if self.show_best else "") + "."


def _view(figure: Figure, first: Attempt) -> Update[Attempt]:
    data, valley = figure.subplots(1, 2, width_ratios=[1.35, 1])
    data.set(xlim=HORSEPOWER, ylim=MPG, box_aspect=BOX_ASPECT, title="Twelve cars and your line")
    label_cars(data)
    squares = [plots.live_area(data, f"square {i}", color=style.ERROR) for i in range(first.x.size)]
    squares[0].set_label("squared residual")
    line = plots.live_line(data, "line", label="your line")
    best_line = plots.live_line(data, "best line", label="least-squares line", **style.TRUE_LINE)
    plots.live_points(data, "cars", alpha=1, markersize=6).set_data(first.x, first.y)

    valley.locator_params(nbins=5)
    slopes, intercepts = np.meshgrid(SLOPE.values, INTERCEPT.values)
    plots.contours(valley, slopes, intercepts, first.rss(intercepts, slopes), [300, 1000, 3000])
    valley.set(xlabel="slope (mpg per hp)", ylabel="intercept (mpg)", box_aspect=BOX_ASPECT * 1.35)
    valley.set_title("Every line is a point: RSS (mpg²)")
    best_spot = plots.live_points(valley, "best spot", color=style.TRUTH, marker="*", ms=12)
    spot = plots.live_points(valley, "spot", color=style.FIT, alpha=1, ms=10, clip_on=False)
    plots.legend_below(figure)

    def update(attempt: Attempt) -> None:
        fitted = attempt.intercept + attempt.slope * attempt.x
        for square, x, y, on_line in zip(squares, attempt.x, attempt.y, fitted, strict=True):
            far = x + HP_PER_MPG * abs(y - on_line)
            square.set_xy([(x, y), (far, y), (far, on_line), (x, on_line)])
        line.set_data(HORSEPOWER, attempt.intercept + attempt.slope * HORSEPOWER)
        spot.set_data([attempt.slope], [attempt.intercept])
        intercept, slope = attempt.best
        best_line.set(data=(HORSEPOWER, intercept + slope * HORSEPOWER), visible=attempt.show_best)
        best_spot.set(data=([slope], [intercept]), visible=attempt.show_best)

    return update


def fit_by_hand() -> Explorer[Attempt]:
    return Explorer(
        description=(
            "Left: twelve cars, your line, and a square on each residual. Right: contours of the "
            "squares' total area over slope and intercept, a long slanting valley."
        ),
        controls=[SLOPE, INTERCEPT, Toggle("show_best", "Show the least-squares line")],
        compute=partial(Attempt, *twelve_cars()),
        view=_view,
    )
