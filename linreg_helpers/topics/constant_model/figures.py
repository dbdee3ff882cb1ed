"""The still figures of lesson 01."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import power_and_mpg
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.arrays import Floats

NEIGHBOURS = 15


def all_the_cars() -> Picture:
    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        mpg = load("mpg")["mpg"] // 1
        plots.points(axes, mpg, mpg.groupby(mpg).cumcount() + 1, alpha=0.9, markersize=6)
        axes.set(xlabel="fuel economy (whole mpg)", ylabel="number of cars", ylim=(0, None))
        axes.set_title("One dot for each car. Where would you put your guess?")

    return Picture(
        draw,
        "The 392 cars as stacks of dots, from 9 to 46 mpg. The stacks are tallest between 13 and "
        "20 mpg and tail off slowly to the right.",
        size=(8, 3.6),
    )


def _rungs(x: Floats, y: Floats, at: Floats) -> dict[str, np.ndarray]:
    """What each model on the ladder predicts at the powers `at`."""
    distances = np.abs(np.subtract.outer(at, x))
    # Cars tied with the furthest neighbour count too, so the order of the rows does not matter.
    near = distances <= np.sort(distances)[:, [NEIGHBOURS - 1]]
    polynomials = {"Constant": 0, "Line": 1, "Parabola": 2}
    rungs = {name: np.polyval(np.polyfit(x, y, degree), at) for name, degree in polynomials.items()}
    return rungs | {"Local mean": near @ y / near.sum(axis=1)}


def ladder() -> Picture:
    def draw(figure: Figure) -> None:
        x, y = power_and_mpg()
        grid = np.arange(x.min(), x.max() + 1)
        curves, fitted = _rungs(x, y, grid), _rungs(x, y, x)
        panels = figure.subplots(1, 4, sharex=True, sharey=True)
        for axes, name in zip(panels, curves, strict=True):
            plots.points(axes, x, y, alpha=0.3, markersize=3.5)
            axes.plot(grid, curves[name], color=style.FIT)
            axes.set_title(f"{name}: {np.mean((y - fitted[name]) ** 2):.1f}")
            axes.set_xlabel(style.LABELS["horsepower"])
        panels[0].set_ylabel(style.LABELS["mpg"])
        figure.suptitle("Four models, and the empirical risk of each (mpg²)", fontsize=12)

    return Picture(
        draw,
        "Fuel economy against engine power, fitted four ways: a constant, a falling line, a "
        "parabola and a jagged local mean. Each has a lower empirical risk than the one before.",
        size=(9.6, 3.4),
    )
