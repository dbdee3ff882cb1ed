"""The still figures of lesson 11."""

from math import fsum

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.bare_fits import powers
from linreg_helpers.topics.computing_least_squares.conditioning import (
    roughly,
    scaled_condition,
    years_and_mpg,
)


def a_slope_falls_apart() -> Picture:
    def draw(figure: Figure) -> None:
        t, y = years_and_mpg()
        n, shifts, slopes = len(y), np.geomspace(1e3, 2e9, 300).round(), []
        for shift in shifts:
            x = t + 76 + shift
            bottom = n * fsum(x * x) - fsum(x) * fsum(x)
            slopes.append((n * fsum(x * y) - fsum(x) * fsum(y)) / bottom if bottom else np.nan)
        axes = figure.subplots()
        axes.axhline(np.polyfit(t, y, 1)[0], color=style.TRUTH, lw=1, label="what algebra says")
        plots.points(
            axes, shifts, slopes, color=style.FIT, alpha=0.8, label="what the computer says"
        )
        failed = shifts[np.isnan(slopes)]
        axes.plot(failed, np.full(len(failed), -0.7), "x", color=style.GUIDE, label="division by 0")
        axes.set(xscale="log", ylim=(-0.8, 2.8), title="The same cars and the same formula")
        axes.set(xlabel="number added to every year", ylabel="slope (mpg per year)")
        axes.legend(loc="upper left")

    return Picture(
        draw,
        "The computed slope of mpg on year stays at 1.23 until about ten million is added to the "
        "years. Past a hundred million it scatters: some answers are negative, and often "
        "the formula divides by zero.",
        size=(8, 3.4),
    )


def lookalike_columns() -> Picture:
    def draw(figure: Figure) -> None:
        t, years = years_and_mpg()[0], np.linspace(-6, 6, 13)
        panels = figure.subplots(1, 2, sharey=True)
        names = ["1", "$t$", "$t^2$", "$t^3$"]
        for axes, middle, title in zip(panels, [1976, 0], ["year", "year − 1976"], strict=True):
            looks = zip(names, style.GROUP_COLOURS, style.GROUP_MARKERS, strict=True)
            for column, (name, colour, marker) in zip(
                powers(years + middle, 3).T, looks, strict=True
            ):
                label = name if middle else None
                axes.plot(
                    years + 1976, column / column.max(), color=colour, marker=marker, label=label
                )
            condition = roughly(scaled_condition(powers(t + middle, 3)))
            axes.set(title=f"$t$ = {title}: κ is about {condition}", xlabel="model year")
        panels[0].set_ylabel("column ÷ its largest entry")
        panels[0].legend(title="the four columns", loc="center", ncols=4)

    return Picture(
        draw,
        "The four columns of a cubic in the calendar year lie almost on top of each other. With "
        "the years centred they are a flat line, a slope, a U and an S, and easy to tell apart.",
        size=(9.6, 3.3),
    )
