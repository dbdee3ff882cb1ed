"""The still figures of lesson 05."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import car_columns, label_cars
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.topics.multiple_regression.explorers.switches import columns_of
from linreg_helpers.topics.multiple_regression.regressing import adjust, coefficients, left_over


def _draw_line(axes: Axes, x: Floats, y: Floats, **look: Any) -> str:
    """Draw the least-squares line over the range of x, and give its slope as text."""
    intercept, slope = coefficients(y, x)
    ends = np.array([x.min(), x.max()])
    axes.plot(ends, intercept + slope * ends, **look)
    return f"slope {slope:+.3f}".replace("-", "−")


def added_variable() -> Picture:
    def draw(figure: Figure) -> None:
        raw, cleaned = figure.subplots(1, 2)
        y, x, weight = car_columns("mpg", "horsepower", "weight")
        plots.points(raw, x, y, alpha=0.4)
        raw.set_title(f"As measured: {_draw_line(raw, x, y, color=style.RIVAL, ls='--')}")
        label_cars(raw)
        x_left, y_left = left_over(x, weight), left_over(y, weight)
        plots.points(cleaned, x_left, y_left, alpha=0.4)
        slope = _draw_line(cleaned, x_left, y_left, color=style.FIT)
        cleaned.set_title(f"Weight taken out of both: {slope}")
        cleaned.set(xlabel="extra power for its weight (hp)")
        cleaned.set(ylabel="extra economy for its weight (mpg)")
        # The panels span equal ranges, so that their slopes can be compared by eye.
        raw.set(xlim=(35, 240), ylim=(3, 48))
        cleaned.set(xlim=(-85, 120), ylim=(-22.5, 22.5))

    return Picture(
        draw,
        "Left: fuel economy falls steeply with power. Right: once weight is taken out of both, "
        "the cloud is much narrower and its line much flatter.",
    )


def simpsons_penguins() -> Picture:
    def draw(figure: Figure) -> None:
        pooled, apart = figure.subplots(1, 2, sharex=True, sharey=True)
        bill = ["bill_length_mm", "bill_depth_mm"]
        birds = load("penguins").dropna(subset=bill)
        x, y = birds[bill].to_numpy(float).T
        plots.points(pooled, x, y, color=style.GUIDE, alpha=0.5)
        slope = _draw_line(pooled, x, y, color=style.FIT)
        pooled.set(title=f"All {x.size} penguins: {slope}", ylabel=style.LABELS[bill[1]])
        looks = zip(style.GROUP_COLOURS, style.GROUP_MARKERS, strict=True)
        for (name, rows), (colour, marker) in zip(birds.groupby("species"), looks, strict=False):
            x, y = rows[bill].to_numpy(float).T
            label = f"{name}: {_draw_line(apart, x, y, color=colour)}"
            plots.points(apart, x, y, color=colour, marker=marker, label=label)
        apart.set_title("The same penguins, by species")
        for axes in (pooled, apart):
            axes.set_xlabel(style.LABELS[bill[0]])
        plots.legend_below(figure, columns=3, markerscale=1.6)

    return Picture(
        draw,
        "Left: over all penguins, bill depth falls with bill length. Right: within each of the "
        "three species it rises. Gentoos, with long shallow bills, sit at the lower right.",
    )


def r_squared_with_noise(most: int, seed: int = 0) -> Floats:
    """R² of the cars' full model with 0, 1, …, `most` columns of pure noise added."""
    cars = load("mpg")
    y, columns = cars["mpg"].to_numpy(float), columns_of(cars)
    noise = np.random.default_rng(seed).standard_normal((most, y.size))
    # The first k columns of Q span the first k of X, so one factorisation fits every model.
    Q = np.linalg.qr(with_ones(*columns, *noise))[0]
    explained = np.cumsum(((y - y.mean()) @ Q) ** 2)
    return explained[len(columns) :] / (y.size * y.var())


def useless_columns() -> Picture:
    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        cars = load("mpg")
        n, p = len(cars), len(columns_of(cars)) + 1
        plain, added = r_squared_with_noise(n - p), np.arange(n - p + 1)
        axes.plot(added, plain, color=style.FIT, label="R²")
        # With a handful of spare rows, adjusted R² swings far beyond these axes.
        steady = added[:-20]
        adjusted = adjust(plain[steady], n, p + steady)
        axes.plot(steady, adjusted, color=style.RIVAL, ls="--", label="adjusted R²")
        axes.axhline(1, color=style.GUIDE, lw=1)
        axes.set(xlabel="columns of pure noise added to the seven covariates", ylim=(0.7, 1.01))
        axes.set(ylabel="R², plain and adjusted", title="Noise can explain anything")
        axes.legend(loc="lower left")

    return Picture(
        draw,
        "As columns of noise are added, R² climbs steadily from 0.82 to exactly 1 at 383 columns. "
        "Adjusted R² wanders near where it began, and turns erratic towards the end.",
        size=(7.5, 3.7),
    )
