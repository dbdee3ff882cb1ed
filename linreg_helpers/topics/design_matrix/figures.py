"""The still figures of lesson 03."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars, power_and_mpg
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.closed_forms import least_squares_line


def without_the_ones() -> Picture:
    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        x, y = power_and_mpg()
        plots.points(axes, x, y, alpha=0.4)
        intercept, slope = least_squares_line(x, y)
        label = f"with the ones: slope {slope:+.3f}".replace("-", "−")
        axes.axline((0, intercept), slope=slope, color=style.FIT, label=label)
        pinned = x @ y / (x @ x)
        label = f"without them: slope {pinned:+.3f}"
        axes.axline((0, 0), slope=pinned, color=style.RIVAL, ls="--", label=label)
        plots.points(axes, 0, 0, color=style.RIVAL, alpha=1, ms=9, clip_on=False)
        axes.set(xlim=(0, 240), ylim=(0, 50))
        label_cars(axes)
        plots.legend_below(figure)

    return Picture(
        draw,
        "Two least-squares lines through the cars. With a column of ones the line falls. Without "
        "it the line is pinned to zero mpg at zero horsepower, and climbs to reach the cars.",
        size=(7.5, 3.9),
    )


def one_method_many_shapes() -> Picture:
    def draw(figure: Figure) -> None:
        x = np.linspace(0, 10, 201)
        shapes = {
            "1, x, x²": 8 - 2.4 * x + 0.22 * x**2,
            "1, x, sin 2x": 2 + 0.5 * x + 1.5 * np.sin(2 * x),
            "1, [x > 4]": np.where(x == 4, np.nan, 2.5 + 4 * (x > 4)),
            "1, max(x − 4, 0)": 2 + 1.1 * np.maximum(x - 4, 0),
        }
        panels = figure.subplots(1, 4, sharex=True, sharey=True)
        for axes, (columns, heights) in zip(panels, shapes.items(), strict=True):
            axes.plot(x, heights, color=style.FIT)
            axes.set(title=columns, xlabel="x", ylim=(0, 10))
        panels[0].set_ylabel("mean of y")
        figure.suptitle("Four linear models, and their columns", fontsize=12)

    return Picture(
        draw,
        "A bowl, a rising wave, a step and a line with a kink. Each is a linear model, made by "
        "mixing the two or three columns named above it.",
        size=(9.6, 2.9),
    )
