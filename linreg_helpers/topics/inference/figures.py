"""The still figure of lesson 08."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import power_and_mpg
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.closed_forms import least_squares_line

SIX_ROWS = slice(30, None, 65)


def six_cars() -> Picture:
    def draw(figure: Figure) -> None:
        x, y = power_and_mpg()
        ours, others = figure.subplots(1, 2, sharex=True, sharey=True)
        ends = np.array([45, 200])
        plots.points(ours, x[SIX_ROWS], y[SIX_ROWS], alpha=1, markersize=8)
        rng = np.random.default_rng(0)
        for _ in range(30):
            rows = rng.choice(x.size, 6, replace=False)
            intercept, slope = least_squares_line(x[rows], y[rows])
            others.plot(ends, intercept + slope * ends, color=style.GUIDE, lw=0.8, alpha=0.7)
        intercept, slope = least_squares_line(x[SIX_ROWS], y[SIX_ROWS])
        for axes in (ours, others):
            axes.plot(ends, intercept + slope * ends, color=style.FIT)
            axes.set(xlim=ends, ylim=(0, 50), xlabel=style.LABELS["horsepower"])
        ours.set(ylabel=style.LABELS["mpg"], title="What you see: six cars and their line")
        others.set_title("What you never see: 30 other sets of six")

    return Picture(
        draw,
        "Left: six cars and their falling line. Right: the lines from thirty other samples of six "
        "cars, which fan out widely around it.",
    )
