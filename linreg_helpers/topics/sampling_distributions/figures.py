"""The still figures of lesson 06."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import power_and_mpg
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import slope_sd, with_ones
from linreg_helpers.stats.closed_forms import least_squares_line
from linreg_helpers.stats.likelihood import normal_density
from linreg_helpers.stats.simulation import refit
from linreg_helpers.topics.sampling_distributions import world

SAMPLES = world.MOST_SAMPLES


def three_studies() -> Picture:
    def draw(figure: Figure) -> None:
        x, y = power_and_mpg()
        rng = np.random.default_rng(4)
        panels = figure.subplots(1, 3, sharex=True, sharey=True)
        for team, axes in zip("ABC", panels, strict=True):
            chosen = rng.choice(x.size, world.CARS, replace=False)
            intercept, slope = least_squares_line(x[chosen], y[chosen])
            plots.points(axes, x, y, color=style.GUIDE, alpha=0.15, markersize=3.5)
            plots.points(axes, x[chosen], y[chosen], alpha=1, markersize=5.5)
            axes.plot(world.POWER_ENDS, intercept + slope * world.POWER_ENDS, color=style.FIT)
            axes.set_title(f"Team {team}: slope −{-slope:.3f}")
            axes.set(xlim=(30, 240), ylim=(0, 50), xlabel=style.LABELS["horsepower"])
        panels[0].set_ylabel(style.LABELS["mpg"])

    return Picture(
        draw,
        "Three teams each fit a line to 20 of the 392 cars, chosen at random. Their slopes are "
        "−0.181, −0.124 and −0.224 mpg per hp.",
    )


def slopes_under_other_noise() -> dict[str, Floats]:
    """Fitted slopes under three kinds of noise, each with mean 0 and an average variance of σ²."""
    x = world.typical_powers(world.CARS)
    gaussian = world.noise(0, SAMPLES, x.size)
    sizes = x**2 / np.sqrt(np.mean(x**4))
    neighbours = 0.7 ** abs(np.subtract.outer(np.arange(x.size), np.arange(x.size)))
    noises = {
        "Lopsided noise": np.random.default_rng(0).exponential(size=gaussian.shape) - 1,
        "Noise grows with power": gaussian * sizes,
        "Correlated noise": gaussian @ np.linalg.cholesky(neighbours).T,
    }
    X, mean = with_ones(x), world.true_mpg(x)
    return {name: refit(X, mean + world.SIGMA * e).coefficients[:, 1] for name, e in noises.items()}


def other_noise() -> Picture:
    def draw(figure: Figure) -> None:
        sd = slope_sd(world.typical_powers(world.CARS), world.SIGMA)
        grid = np.linspace(-0.36, 0.04, 161)
        panels = figure.subplots(1, 3, sharey=True)
        for axes, (name, slopes) in zip(panels, slopes_under_other_noise().items(), strict=True):
            edges, heights = world.density_histogram(slopes, world.SLOPE, slopes.std())
            axes.stairs(heights, edges, fill=True, label="simulated", **plots.AREA)
            bell = normal_density(grid, world.SLOPE, sd)
            axes.plot(grid, bell, color=style.TRUTH, lw=1.5, label=f"the formula: SD {sd:.3f}")
            axes.axvline(world.SLOPE, label="truth", **style.TRUE_LINE)
            axes.set_title(f"{name}\nmean −{-slopes.mean():.3f}, SD {slopes.std():.3f}")
            axes.set(xlim=grid[[0, -1]], xlabel=world.SLOPE_LABEL)
            plots.hide_y_axis(axes)
        figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)

    return Picture(
        draw,
        "Three histograms of slopes, all centred on the truth. With lopsided noise the SD is as "
        "the formula says. With unequal or correlated noise it is much larger.",
    )


def rival_slopes(slope: float) -> dict[str, Floats]:
    """Three estimators applied to the same samples."""
    x = world.typical_powers(world.CARS)
    Y = world.true_mpg(x, slope) + world.SIGMA * world.noise(0, SAMPLES, x.size)
    least_squares = refit(with_ones(x), Y).coefficients[:, 1]
    return {
        "least squares": least_squares,
        "two cars": (Y[:, -1] - Y[:, 0]) / (x[-1] - x[0]),
        "shrunk": 0.7 * least_squares,
    }


def three_estimators() -> Picture:
    def draw(figure: Figure) -> None:
        colours = (style.DATA, style.RIVAL, style.FIT)
        panels = figure.subplots(1, 2, sharey=True)
        for axes, truth in zip(panels, (world.SLOPE, -0.02), strict=True):
            rivals = rival_slopes(truth)
            for row, (slopes, colour) in enumerate(zip(rivals.values(), colours, strict=True)):
                edges, heights = world.density_histogram(slopes, slopes.mean(), slopes.std())
                axes.stairs(heights / 22 - row, edges, baseline=-row, fill=True, color=colour)
                miss = np.sqrt(np.mean((slopes - truth) ** 2))
                axes.text(truth - 0.175, 0.45 - row, f"typical miss {miss:.3f}", fontsize=10.5)
            axes.axvline(truth, **style.TRUE_LINE)
            axes.set(xlim=(truth - 0.18, truth + 0.14), xlabel="estimated slope (mpg per hp)")
            axes.set_title(f"When the true slope is −{-truth}")
            axes.locator_params("x", nbins=4)
        panels[0].set_yticks([0.3, -0.7, -1.7], list(rivals))

    return Picture(
        draw,
        "Least squares and the two-car slope both centre on the truth, and least squares is "
        "narrower. The shrunk slope is narrowest but off centre: it has the largest typical miss "
        "when the true slope is steep, and the smallest when it is nearly flat.",
    )
