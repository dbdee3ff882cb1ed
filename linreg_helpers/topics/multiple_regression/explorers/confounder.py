"""An invented world in which x truly raises y, and a third variable z can hide that."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.topics.multiple_regression.regressing import coefficients

POINTS = 450
TRUE_SLOPE = 0.5
NOISE_SD = 0.4
ENDS = np.array([-3.6, 3.6])
LINK = Slider("link", "Correlation of z with x", -0.9, 0.9, 0.05, start=0.8)
THIRDS = {"low z": (style.DATA, "v"), "middle z": ("#999999", "o"), "high z": (style.ERROR, "^")}


@dataclass(frozen=True)
class World:
    link: float
    effect: float
    x: Floats
    z: Floats
    y: Floats
    marginal: Floats
    adjusted: Floats

    @property
    def caption(self) -> str:
        return (
            f"The true effect of x is {TRUE_SLOPE:+.2f}. Ignoring z, the fitted slope is "
            f"{self.marginal[1]:+z.2f}. Adjusted for z, it is {self.adjusted[1]:+z.2f}."
        )


def make_world(link: float, effect: float, seed: int) -> World:
    z, own, noise = np.random.default_rng(seed).standard_normal((3, POINTS))
    x = link * z + np.sqrt(1 - link**2) * own
    y = TRUE_SLOPE * x + effect * z + NOISE_SD * noise
    return World(link, effect, x, z, y, coefficients(y, x), coefficients(y, x, z))


def _view(figure: Figure, _: World) -> Update[World]:
    data, slopes = figure.subplots(1, 2, width_ratios=[1.3, 1])
    data.set(xlim=ENDS, ylim=(-7, 7), xlabel="x (SDs)", ylabel="y", title="An invented sample")
    groups = [
        plots.live_points(data, name, color=colour, marker=marker, alpha=0.55, label=name)
        for name, (colour, marker) in THIRDS.items()
    ]
    held = plots.live_line(data, "held lines", lw=2.5, label="z held fixed")
    ignoring = plots.live_line(data, "ignoring line", color=style.RIVAL, lw=2.5, ls="--")
    ignoring.set_label("z ignored")
    slopes.set(xlim=(-1, 1), ylim=(-1.2, 2.2), title="The slope of x")
    slopes.set(xlabel="correlation of z with x", ylabel="fitted slope")
    slopes.locator_params(nbins=5)
    slopes.axhline(0, color=style.GUIDE, lw=0.6)
    slopes.axhline(TRUE_SLOPE, color=style.TRUTH, lw=1.2, label="true effect")
    theory = plots.live_line(slopes, "theory", color=style.TRUTH, ls=":", lw=1.5)
    theory.set_label("expected if z is ignored")
    marginal = plots.live_points(slopes, "marginal", color=style.RIVAL, marker="s", alpha=1, ms=10)
    adjusted = plots.live_points(slopes, "adjusted", color=style.FIT, alpha=1, ms=9)
    plots.legend_below(figure, columns=4)

    def update(world: World) -> None:
        thirds = np.argsort(world.z).reshape(len(THIRDS), -1)
        for group, rows in zip(groups, thirds, strict=True):
            group.set_data(world.x[rows], world.y[rows])
        intercept, slope, z_slope = world.adjusted
        left, right = np.quantile(world.x[thirds], [0.02, 0.98], axis=1)
        heights = intercept + z_slope * world.z[thirds].mean(axis=1)
        plots.set_segments(held, left, heights + slope * left, right, heights + slope * right)
        ignoring.set_data(ENDS, world.marginal[0] + world.marginal[1] * ENDS)
        links = np.array([LINK.low, LINK.high])
        theory.set_data(links, TRUE_SLOPE + world.effect * links)
        marginal.set_data([world.link], [world.marginal[1]])
        adjusted.set_data([world.link], [slope])

    return update


def hidden_third_variable() -> Explorer[World]:
    return Explorer(
        description=(
            "Left: y against x, marked by low, middle and high z, with the line that ignores z and "
            "three that hold it fixed. Right: both slopes, beside the true effect of x."
        ),
        controls=[LINK, Slider("effect", "Effect of z on y", -1.5, 1.5, 0.1, start=-1.5)],
        compute=make_world,
        view=_view,
        size=(9.6, 4.2),
    )
