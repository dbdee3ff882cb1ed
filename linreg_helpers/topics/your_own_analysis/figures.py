"""The still figure of lesson 12."""

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.formulas import fit_formula


def residuals_by_group() -> Picture:
    def draw(figure: Figure) -> None:
        birds = load("penguins").dropna()
        residuals = fit_formula("body_mass_g ~ flipper_length_mm + species + sex", birds).residuals
        axes, rng = figure.subplots(), np.random.default_rng(0)
        groups = residuals.groupby(birds["species"] + "\n" + birds["sex"])
        for place, (_, group) in enumerate(groups):
            plots.points(axes, place + rng.uniform(-0.2, 0.2, group.size), group, alpha=0.5)
        means = groups.mean()
        places = np.arange(means.size)
        axes.axhline(0, color=style.GUIDE, lw=1)
        axes.hlines(means, places - 0.3, places + 0.3, color=style.FIT, lw=3, label="group's mean")
        axes.set_xticks(places, means.index)
        axes.set(ylabel="residual (g)", title="What flipper + species + sex leaves behind")
        plots.legend_below(figure)

    return Picture(
        draw,
        "Residuals for each species and sex. Four groups centre near zero, but Chinstrap females "
        "centre 141 g above it and Chinstrap males 141 g below.",
    )
