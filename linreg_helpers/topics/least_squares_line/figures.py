"""The still figures of lesson 02."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars, power_and_mpg
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.closed_forms import correlation, least_squares_line, standard_units


def _scatter_cars(axes: Axes) -> None:
    plots.points(axes, *power_and_mpg(), alpha=0.45)
    label_cars(axes)


def two_scales() -> Picture:
    def draw(figure: Figure) -> None:
        raw, standard = figure.subplots(1, 2)
        _scatter_cars(raw)
        raw.set_title("392 cars, as measured")
        z_x, z_y = map(standard_units, power_and_mpg())
        same = z_x * z_y > 0
        plots.points(standard, z_x[~same], z_y[~same], label=f"opposite signs: {sum(~same)} cars")
        look = {"color": style.FIT, "marker": "^", "label": f"same sign: {sum(same)} cars"}
        plots.points(standard, z_x[same], z_y[same], **look)
        plots.zero_lines(standard, lw=1)
        standard.set(xlabel="power (SDs from its mean)", ylabel="economy (SDs from its mean)")
        standard.set_title("The same cars, in standard units")
        standard.legend(markerscale=1.5)

    return Picture(
        draw,
        "Fuel economy falls as engine power rises. In standard units the cloud keeps its shape, "
        "and most cars are above average on one variable and below on the other.",
    )


def anscombe() -> Picture:
    def draw(figure: Figure) -> None:
        panels = figure.subplots(1, 4, sharex=True, sharey=True)
        ends = np.array([2, 20])
        for axes, (name, rows) in zip(panels, load("anscombe").groupby("dataset"), strict=True):
            intercept, slope = least_squares_line(rows["x"], rows["y"])
            axes.plot(ends, intercept + slope * ends, color=style.FIT)
            plots.points(axes, rows["x"], rows["y"], alpha=0.9, markersize=6)
            axes.set(title=f"{name}: r = {correlation(rows['x'], rows['y']):.2f}", xlabel="x")
        panels[0].set_ylabel("y")

    return Picture(
        draw,
        "Anscombe's four data sets share one correlation and one line. The first is a loose "
        "linear cloud, the second an arch, the third a straight row with one outlier, and the "
        "fourth a vertical stack with one far point.",
        size=(9.6, 3),
    )


def two_lines() -> Picture:
    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        _scatter_cars(axes)
        x, y = power_and_mpg()
        intercept, slope = least_squares_line(x, y)
        axes.axline((0, intercept), slope=slope, color=style.FIT, label="predicts mpg from power")
        intercept, slope = least_squares_line(y, x)
        label = "predicts power from mpg"
        axes.axline((intercept, 0), slope=1 / slope, color=style.RIVAL, ls="--", label=label)
        plots.points(axes, x.mean(), y.mean(), color="k", alpha=1, ms=9, label="the two means")
        axes.set(xlim=(30, 240), ylim=(5, 50))
        axes.legend()

    return Picture(
        draw,
        "The cars with both regression lines, which cross at the point of means. The line that "
        "predicts power from fuel economy is the steeper on these axes.",
        size=(7.5, 3.9),
    )


def beyond_the_data() -> Picture:
    def draw(figure: Figure) -> None:
        data, left_over = figure.subplots(1, 2)
        x, y = power_and_mpg()
        intercept, slope = least_squares_line(x, y)
        _scatter_cars(data)
        seen, unseen = np.array([x.min(), x.max()]), np.array([x.max(), 320])
        data.plot(seen, intercept + slope * seen, color=style.FIT, label="within the data")
        data.plot(unseen, intercept + slope * unseen, ":", color=style.FIT, label="extrapolated")
        data.set_title("The line runs on below zero")
        data.legend()
        plots.points(left_over, x, y - intercept - slope * x, alpha=0.45)
        left_over.set(xlabel=style.LABELS["horsepower"], ylabel="residual (mpg)")
        left_over.set_title("Its residuals bend")
        for axes in (data, left_over):
            axes.axhline(0, color=style.GUIDE, lw=1)

    return Picture(
        draw,
        "Left: the line, extended past the most powerful car, falls below zero mpg near 250 hp. "
        "Right: the residuals form a U, positive for the weakest and strongest engines.",
    )
