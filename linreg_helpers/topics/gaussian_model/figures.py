"""The still figures of lesson 07."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.draws import densities
from linreg_helpers.stats.likelihood import normal_density
from linreg_helpers.topics.gaussian_model import simulating
from linreg_helpers.topics.gaussian_model.simulating import SIGMA, SLOPE


def bells_on_a_line() -> Picture:
    def draw(figure: Figure) -> None:
        axes = figure.subplots()
        x = load("mpg")["horsepower"].to_numpy(float)
        y = 40 + SLOPE * x + np.random.default_rng(7).normal(0, SIGMA, x.size)
        plots.points(axes, x, y, alpha=0.3, label="cars drawn from the model")
        ends, misses = np.array([35, 235]), np.linspace(-15, 15, 61)
        axes.plot(ends, 40 + SLOPE * ends, color=style.TRUTH, ls="--", label="the mean, Xβ")
        for power in (60, 105, 150, 195):
            mpg, bulge = 40 + SLOPE * power + misses, 250 * normal_density(misses, 0, SIGMA)
            axes.fill_betweenx(mpg, power, power + bulge, color=style.FIT, alpha=0.15, lw=0)
            axes.hlines(40 + SLOPE * power, power, power + bulge.max(), color=style.FIT, lw=1)
            (bell,) = axes.plot(power + bulge, mpg, color=style.FIT)
        bell.set_label("density of y at one power")
        label_cars(axes)
        axes.set_title("The Gaussian model: one bell, slid along the line")
        axes.legend(loc="upper right")

    return Picture(
        draw,
        "Simulated cars scatter about a falling line. At four powers, identical normal curves "
        "stand sideways, each centred on the line.",
    )


def slopes_and_scaled_rss() -> tuple[Floats, Floats]:
    """The slope and RSS/σ² of many studies of six cars."""
    fits = simulating.fit_studies(simulating.powers(6), "Gaussian", 0)
    return fits.coefficients[:, 1], 4 * (fits.sigma / SIGMA) ** 2


def rss_and_slope() -> Picture:
    def draw(figure: Figure) -> None:
        pile, joint = figure.subplots(1, 2)
        slopes, scaled = slopes_and_scaled_rss()
        edges, grid = np.linspace(0, 18, 37), np.linspace(0.01, 18, 200)
        heights = densities(scaled, edges)
        pile.stairs(heights, edges, fill=True, label="simulated", **plots.AREA)
        for df, dashes, colour in [(4, "-", style.TRUTH), (6, ":", style.GUIDE)]:
            curve = simulating.chi_squared_density(grid, df)
            pile.plot(grid, curve, dashes, color=colour, label=f"χ², {df} degrees of freedom")
        pile.set(xlabel="RSS/σ²", ylabel="density", title="Six cars, two coefficients")
        pile.legend()

        plots.points(joint, slopes, scaled, alpha=0.25, markersize=3)
        strips = np.array_split(np.argsort(slopes), 8)
        means = np.array([(slopes[strip].mean(), scaled[strip].mean()) for strip in strips]).T
        joint.plot(*means, "D-", color=style.TRUTH, ms=5, lw=1, label="mean of a strip")
        joint.axvline(SLOPE, color=style.TRUTH, ls="--", lw=1, label="true slope")
        joint.set(xlabel="fitted slope (mpg per hp)", ylabel="RSS/σ²", ylim=(0, 22))
        joint.set_title("Each study is one dot")
        joint.legend(loc="upper right")
        for axes in (pile, joint):
            axes.locator_params(nbins=5)

    return Picture(
        draw,
        "Left: RSS over σ² follows the chi-squared curve on 4 degrees of freedom, not 6. Right: "
        "it averages 4 whether the fitted slope is near the truth or far from it.",
    )
