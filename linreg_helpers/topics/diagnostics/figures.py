"""The still figures of lesson 09."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.fitting import fit
from linreg_helpers.stats.likelihood import normal_density
from linreg_helpers.stats.model import LinearModel

REAL_PANEL = 2


def _line() -> LinearModel:
    cars = load("mpg")
    return fit(cars[["horsepower"]], cars["mpg"])


def line_up() -> Picture:
    def draw(figure: Figure) -> None:
        model, rng = _line(), np.random.default_rng(1)
        power = model.design["horsepower"]
        panels = figure.subplots(1, 4, sharex=True, sharey=True)
        for place, (axes, letter) in enumerate(zip(panels, "ABCD", strict=True)):
            invented = model.fitted + rng.normal(0, model.sigma, model.n)
            shown = model if place == REAL_PANEL else fit(power, invented)
            plots.points(axes, shown.fitted, shown.residuals, markersize=3.5, alpha=0.5)
            axes.axhline(0, color=style.GUIDE, lw=1)
            axes.set(title=letter, xlabel="fitted (mpg)", xticks=[10, 20, 30])
        panels[0].set(ylabel="residual (mpg)", yticks=[-10, 0, 10])

    return Picture(
        draw,
        "Four plots of residuals against fitted values. A, B and D are level bands. C bends in a "
        "U and widens to the right.",
        size=(9.6, 3.2),
    )


def two_bootstraps() -> Picture:
    def draw(figure: Figure) -> None:
        model = _line()
        slope, error = model.coefficients.iloc[1], model.standard_errors.iloc[1]
        edges = np.linspace(-0.19, -0.126, 27)
        grid = np.linspace(edges[0], edges[-1], 200)
        usual = normal_density(grid, slope, error)
        panels = figure.subplots(1, 2, sharex=True, sharey=True)
        for axes, kind in zip(panels, ["pairs", "residual"], strict=True):
            slopes = model.bootstrap(kind)["horsepower"]
            axes.stairs(
                np.histogram(slopes, edges, density=True)[0], edges, fill=True, **plots.AREA
            )
            (curve,) = axes.plot(grid, usual, color=style.TRUTH, lw=1.5)
            axes.set(xlabel="slope (mpg per hp)", xticks=[-0.18, -0.16, -0.14])
            axes.set_title(f"{kind.capitalize()} bootstrap: SD {slopes.std():.4f}")
        panels[0].set_ylabel("density")
        curve.set_label(f"what the usual standard error claims: SD {error:.4f}")
        plots.legend_below(figure)

    return Picture(
        draw,
        "Two histograms of 2,000 bootstrap slopes. The pairs bootstrap is wider than the curve of "
        "the usual standard error; the residual bootstrap matches that curve.",
    )
