"""One guess for all the cars, sliding along its risk curve."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.topics.constant_model.risks import squared_risk

GUESS = Slider("guess", "Your guess c (mpg)", 10, 40, 0.1, start=32)


@dataclass(frozen=True)
class Guess:
    y: Floats
    guess: float
    show_best: bool

    @property
    def risk(self) -> float:
        return float(squared_risk(self.y, self.guess))

    @property
    def caption(self) -> str:
        text = (
            f"Guessing {self.guess:.1f} mpg for every car has empirical risk {self.risk:.1f} mpg². "
            f"The average miss, keeping its sign, is {np.mean(self.y - self.guess):z.1f} mpg."
        )
        best = f" The lowest risk is {self.y.var():.1f} mpg², at {self.y.mean():.2f} mpg."
        return text + (best if self.show_best else "")


def _view(figure: Figure, first: Guess) -> Update[Guess]:
    data, curve = figure.subplots(1, 2)
    ranks = np.arange(1, first.y.size + 1)
    data.set(xlim=(-5, ranks[-1] + 5), ylim=(0, 50), title="Every car, and how far you miss it")
    data.set(xlabel="cars, from thirstiest to thriftiest", ylabel=style.LABELS["mpg"])
    plots.points(data, ranks, first.y, alpha=1, markersize=3.5, label="a car")
    misses = plots.live_area(data, "misses", color=style.ERROR, alpha=0.35, label="misses")
    line = plots.live_line(data, "guess", label="your guess")

    guesses = np.array(GUESS.values)
    curve.plot(guesses, squared_risk(first.y, guesses), color=style.GUIDE)
    curve.set(xlim=(9, 41), ylim=(0, 350), title="The score of every possible guess")
    curve.set(xlabel="guess c (mpg)", ylabel="empirical risk (mpg²)")
    best = plots.live_line(curve, "best", color=style.TRUTH, ls="--", lw=1.2)
    best.set_data([9, first.y.mean(), first.y.mean()], [first.y.var(), first.y.var(), 0])
    spot = plots.live_points(curve, "spot", color=style.FIT, alpha=1, ms=11)
    plots.legend_below(figure)

    def update(scene: Guess) -> None:
        plots.set_band(misses, ranks, scene.guess, scene.y)
        line.set_data(ranks[[0, -1]], [scene.guess, scene.guess])
        spot.set_data([scene.guess], [scene.risk])
        best.set_visible(scene.show_best)

    return update


def slide_the_guess() -> Explorer[Guess]:
    return Explorer(
        description=(
            "Left: the cars in order of fuel economy, with a level line at your guess and the "
            "misses shaded. Right: empirical risk against the guess, a bowl, with a dot at yours."
        ),
        controls=[GUESS, Toggle("show_best", "Mark the lowest point")],
        compute=partial(Guess, np.sort(load("mpg")["mpg"].to_numpy(float))),
        view=_view,
    )
