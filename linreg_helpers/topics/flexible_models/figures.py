"""The still figures of lesson 10."""

from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import car_columns, power_and_mpg
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.cross_validation import Method, cross_validated_risk
from linreg_helpers.stats.loess import loess
from linreg_helpers.stats.ridge import ridge
from linreg_helpers.stats.tree import grow_tree
from linreg_helpers.topics.flexible_models.cars import COVARIATES, POWERS, frame_cars, polynomial

ON_POWER: dict[str, Method] = {
    "constant": partial(polynomial, degree=0),
    "line": partial(polynomial, degree=1),
    "quadratic": partial(polynomial, degree=2),
    "loess, span 0.3": partial(loess, span=0.3, rounds=0),
    "tree, depth 4": lambda x, y, new: grow_tree(x, y, 4).predict(new),
}
ON_SIX: dict[str, Method] = {
    "least squares": lambda X, y, new: ridge(X, y, 0).predict(new),
    "ridge, λ = 1": lambda X, y, new: ridge(X, y, 1).predict(new),
}


def bias_and_variance() -> Picture:
    def draw(figure: Figure) -> None:
        x, grid = np.linspace(50, 230, 30), np.linspace(50, 230, 120)
        samples = 2200 / x + np.random.default_rng(0).normal(0, 4, (20, 30))
        titles = {1: "biased, but steady", 3: "a little of each", 10: "little bias, unsteady"}
        panels = figure.subplots(1, 3, sharey=True)
        for axes, (degree, title) in zip(panels, titles.items(), strict=True):
            fits = np.column_stack([polynomial(x, y, grid, degree) for y in samples])
            axes.plot(grid, fits, color=style.FIT, lw=1, alpha=0.4)[0].set_label("20 fits")
            axes.plot(grid, 2200 / grid, "--", color=style.TRUTH, label="the truth")
            frame_cars(axes, f"Degree {degree}: {title}")
            axes.label_outer()
        panels[0].legend()

    return Picture(
        draw,
        "Twenty fits to simulated samples from a known curve. Lines agree with each other but "
        "miss the curve, cubics stay close to it, and fits of degree 10 wriggle widely around it.",
        size=(9.6, 3.2),
    )


def the_contest() -> Picture:
    def draw(figure: Figure) -> None:
        data, scores = figure.subplots(1, 2, width_ratios=[1.15, 1])
        x, y = power_and_mpg()
        frame_cars(data, "Three ways to bend")
        plots.points(data, x, y, color=style.GUIDE, alpha=0.25)
        looks = [(style.FIT, "-"), (style.DATA, "--"), (style.RIVAL, "-")]
        for name, (colour, dashes) in zip(list(ON_POWER)[2:], looks, strict=True):
            data.plot(POWERS, ON_POWER[name](x, y, POWERS), dashes, color=colour, label=name)
        data.legend()
        for methods, X, colour, label in [
            (ON_POWER, x, style.DATA, "power alone"),
            (ON_SIX, car_columns(*COVARIATES).T, style.ERROR, "six covariates"),
        ]:
            risks = [cross_validated_risk(method, X, y) for method in methods.values()]
            bars = scores.barh(list(methods), risks, color=colour, label=label)
            scores.bar_label(bars, fmt="%.1f", padding=3)
        scores.invert_yaxis()
        scores.set(xlim=(0, 72), xlabel="cross-validated risk (mpg²)", title="The same ten folds")
        scores.legend(loc="lower right")

    return Picture(
        draw,
        "A quadratic, loess and a tree follow much the same course through the cars. Their "
        "cross-validated risks are 19.4, 19.0 and 17.7, against 61.0 for the constant and 24.2 "
        "for the line. With six covariates, least squares and ridge both score 12.1.",
    )
