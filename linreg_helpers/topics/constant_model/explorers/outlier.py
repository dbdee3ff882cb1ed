"""Mistype one of nine cars, and see which loss lets it drag the best guess."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.topics.constant_model.risks import absolute_risk, squared_risk

GUESSES = np.linspace(0, 50, 501)
BEST: dict[str, Callable[[Floats], float]] = {"squared": np.mean, "absolute": np.median}


@dataclass(frozen=True)
class Typo:
    correct: Floats
    typed: float

    @property
    def y(self) -> Floats:
        return np.append(self.correct[:-1], self.typed)

    @property
    def caption(self) -> str:
        return (
            f"With the ninth car typed as {self.typed:.0f} mpg, the best guess is "
            f"{self.y.mean():.1f} mpg under squared loss and {np.median(self.y):.1f} under "
            f"absolute loss. Without a typo they are {self.correct.mean():.1f} and "
            f"{np.median(self.correct):.1f}."
        )


def nine_cars() -> Floats:
    return np.sort(load("mpg")["mpg"].to_numpy(float)[20::44])


def _view(figure: Figure, first: Typo) -> Update[Typo]:
    panels = figure.subplot_mosaic("cc;sa", height_ratios=[1, 3.2])
    row, squared, absolute = (panels[key] for key in "csa")
    row.set(xlim=(0, 102), ylim=(-1, 1), title="Nine cars", xlabel=style.LABELS["mpg"])
    plots.hide_y_axis(row)
    # Alternate heights keep close neighbours apart.
    heights = np.resize([-0.25, 0.25], 8)
    plots.points(row, first.correct[:-1], heights, alpha=1, ms=7)
    hollow = {"mfc": "none", "mec": style.GUIDE, "markeredgewidth": 1.2}
    plots.points(row, first.correct[-1], 0, alpha=1, ms=8, **hollow)
    typed = plots.live_points(row, "typed", color=style.EXTRA, marker="D", alpha=1, ms=9)
    typed.set_label("ninth car, as typed")

    squared.set(ylim=(0, 1000), title="Squared loss", ylabel="empirical risk (mpg²)")
    absolute.set(ylim=(0, 30), title="Absolute loss", ylabel="empirical risk (mpg)")
    parts = []
    for name, axes, risk, colour, dashes in [
        ("squared", squared, squared_risk, style.FIT, "-"),
        ("absolute", absolute, absolute_risk, style.RIVAL, "--"),
    ]:
        axes.set(xlim=(0, 50), xlabel="guess c (mpg)")
        (before,) = axes.plot(GUESSES, risk(first.correct, GUESSES), ":", color=style.GUIDE, lw=1.5)
        best = BEST[name]
        was = best(first.correct)
        plots.points(axes, was, risk(first.correct, was), alpha=1, ms=8, **hollow)
        curve = plots.live_line(axes, f"{name} curve", color=colour, ls=dashes)
        spot = plots.live_points(axes, f"{name} spot", color=colour, alpha=1, ms=10)
        mark = plots.live_line(row, f"{name} best", color=colour, ls=dashes)
        mark.set_label(f"best for {name} loss")
        parts.append((risk, best, curve, spot, mark))
    before.set_label("without the typo")
    plots.legend_below(figure)

    def update(scene: Typo) -> None:
        typed.set_data([scene.typed], [0])
        for risk, best, curve, spot, mark in parts:
            guess = best(scene.y)
            curve.set_data(GUESSES, risk(scene.y, GUESSES))
            spot.set_data([guess], [risk(scene.y, guess)])
            mark.set_data([guess, guess], [-1, 1])

    return update


def move_an_outlier() -> Explorer[Typo]:
    return Explorer(
        description=(
            "Top: nine cars on a number line, one of them mistyped. Below: the risk curves for "
            "squared and absolute loss, each with a dot at its lowest point."
        ),
        controls=[Slider("typed", "Ninth car, as typed (mpg)", 2, 100, 1, start=38)],
        compute=partial(Typo, nine_cars()),
        view=_view,
        size=(9.6, 4.7),
    )
