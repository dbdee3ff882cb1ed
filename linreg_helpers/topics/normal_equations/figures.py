"""The still figure of lesson 04."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.closed_forms import normal_equations
from linreg_helpers.topics.normal_equations.three_points import X, Y


def two_equations() -> Picture:
    def draw(figure: Figure) -> None:
        data, bowl = figure.subplots(1, 2, width_ratios=[1, 1.7])
        best, x = normal_equations(X, Y), X[:, 1]
        data.vlines(x, X @ best, Y, color=style.ERROR, lw=2.5)
        data.plot(x, X @ best, color=style.FIT)
        plots.points(data, x, Y, alpha=1, ms=8)
        data.set(xlabel="x", ylabel="y", title="Three points and their line")

        intercepts, slopes = np.linspace(-2, 6, 60), np.linspace(-1.5, 3.5, 60)
        grid = np.stack(np.meshgrid(intercepts, slopes), axis=-1)
        rss = np.sum((Y - grid @ X.T) ** 2, axis=-1)
        plots.contours(bowl, intercepts, slopes, rss, [16, 22, 32])
        looks = [("intercept", style.DATA, "-"), ("slope", style.RIVAL, "--")]
        for (a, b), c, (name, colour, dashes) in zip(X.T @ X, X.T @ Y, looks, strict=True):
            label = f"derivative in the {name} is 0:  {a:g}β₀ + {b:g}β₁ = {c:g}"
            bowl.plot(intercepts, (c - a * intercepts) / b, color=colour, ls=dashes, label=label)
        plots.points(bowl, *best, color=style.TRUTH, marker="*", alpha=1, ms=15)
        bowl.set(ylim=slopes[[0, -1]], xlabel="intercept β₀", ylabel="slope β₁")
        bowl.set_title("Contours of RSS, and the two equations")
        plots.legend_below(figure)

    return Picture(
        draw,
        "Left: three points with the line 2 + x. Right: oval contours of RSS over intercept and "
        "slope. Each normal equation is a straight line, and they cross at the ovals' centre.",
    )
