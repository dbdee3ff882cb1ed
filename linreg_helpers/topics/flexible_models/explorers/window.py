"""Loess on the cars, with the weights and the local line at one place."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import car_columns, power_and_mpg
from linreg_helpers.display.controls import Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.loess import bisquare, loess, tricube
from linreg_helpers.topics.flexible_models.cars import frame_cars

GRID = np.arange(46.0, 231, 2)
ROUNDS = 3
TYPOS = 6


@dataclass(frozen=True)
class Window:
    place: float
    reach: float
    y: Floats
    weights: Floats
    curve: Floats

    @property
    def line(self) -> Floats:
        """Slope and height at the place. It is fitted afresh, not read from the curve."""
        (x,) = car_columns("horsepower")
        return np.polyfit(x - self.place, self.y, 1, w=np.sqrt(self.weights))

    @property
    def caption(self) -> str:
        return (
            f"At {self.place:.0f} hp the window reaches {self.reach:.0f} hp each way, and "
            f"{np.count_nonzero(self.weights)} cars have some weight. Their weighted line "
            f"predicts {self.line[1]:.1f} mpg there."
        )


@lru_cache(maxsize=8)
def _smooth(span: float, typos: bool, robust: bool) -> tuple[Floats, Floats, Floats]:
    """The outcomes, the trust in each, and the curve."""
    x, y = power_and_mpg().copy()
    if typos:
        y[np.flatnonzero(x == 150)[:TYPOS]] += 30
    trust = np.ones(len(x))
    if robust:
        e = y - loess(x, y, span=span, rounds=ROUNDS - 1)
        trust = bisquare(e / (6 * np.median(abs(e))))
    return y, trust, loess(x, y, GRID, span, ROUNDS if robust else 0)


def weigh(span: float, place: float, typos: bool, robust: bool) -> Window:
    y, trust, curve = _smooth(span, typos, robust)
    distances = abs(car_columns("horsepower")[0] - place)
    reach = np.sort(distances)[int(span * len(y)) - 1]
    return Window(place, reach, y, tricube(distances / reach) * trust, curve)


def _view(figure: Figure, _: Window) -> Update[Window]:
    data, weighing = figure.subplots(1, 2, width_ratios=[1.6, 1])
    frame_cars(data, "Each local line gives one point of the curve")
    weighing.set(xlim=data.get_xlim(), ylim=(-0.04, 1.04), title="How much each car counts")
    weighing.set(xlabel=style.LABELS["horsepower"], ylabel="weight in the local fit")
    (x,) = car_columns("horsepower")
    band = plots.live_area(data, "window", color=style.RIVAL, alpha=0.12, label="window")
    cars = plots.live_points(data, "cars", alpha=0.4, ms=4)
    curve = plots.live_line(data, "curve", label="loess curve")
    line = plots.live_line(data, "local line", color=style.RIVAL, ls="--", label="local line")
    height = plots.live_points(
        data, "height", color=style.TRUTH, alpha=1, ms=7, label="its prediction"
    )
    weights = plots.live_points(weighing, "weights", ms=4)
    plots.legend_below(figure)

    def update(window: Window) -> None:
        offsets, fit = np.array([-window.reach, window.reach]), window.line
        plots.set_band(band, window.place + offsets, *data.get_ylim())
        cars.set_data(x, window.y)
        curve.set_data(GRID, window.curve)
        line.set_data(window.place + offsets, np.polyval(fit, offsets))
        height.set_data([window.place], [fit[1]])
        weights.set_data(x, window.weights)

    return update


def slide_the_window() -> Explorer[Window]:
    return Explorer(
        description=(
            "A loess curve through the cars, with a shaded window and the line fitted inside it. "
            "Beside it, each car's weight falls from 1 at the window's middle to 0 at its edges."
        ),
        controls=[
            Slider("span", "Span (share of the cars)", 0.1, 1, 0.05, start=0.3),
            Slider("place", "Predict at (hp)", 50, 230, 4, start=150),
            Toggle("typos", "Mistype six cars"),
            Toggle("robust", "Robust"),
        ],
        compute=weigh,
        view=_view,
    )
