"""One regression tree on the cars, and twelve more on resamples of them."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import car_columns, power_and_mpg
from linreg_helpers.display.controls import Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.tree import Tree, grow_tree
from linreg_helpers.topics.flexible_models.cars import POWERS, frame_cars

RESAMPLES = 12
DEEPEST = 6
WATCHED = 90


@dataclass(frozen=True)
class Forest:
    """Predictions at POWERS: of the tree on all the cars, and of each resample's tree."""

    depth: int
    original: Floats
    regrown: Floats

    @property
    def caption(self) -> str:
        leaves = np.count_nonzero(np.diff(self.original)) + 1
        watched = self.regrown[:, POWERS.searchsorted(WATCHED)]
        at_cars = self.regrown[:, POWERS.searchsorted(car_columns("horsepower")[0])]
        return (
            f"At depth {self.depth} the tree has {leaves} {'leaf' if leaves == 1 else 'leaves'}. "
            f"For a {WATCHED} hp car the regrown trees predict from {watched.min():.1f} to "
            f"{watched.max():.1f} mpg. Averaged over all the cars, the SD of their predictions "
            f"is {at_cars.std(axis=0).mean():.1f} mpg."
        )


@lru_cache(maxsize=4)
def _trees(seed: int) -> list[Tree]:
    x, y = power_and_mpg()
    resamples = np.random.default_rng(seed).integers(len(x), size=(RESAMPLES, len(x)))
    return [grow_tree(x[rows], y[rows], DEEPEST) for rows in [np.arange(len(x)), *resamples]]


def regrow(depth: int, seed: int) -> Forest:
    curves = np.array([tree.predict(POWERS, depth) for tree in _trees(seed)])
    return Forest(depth, curves[0], curves[1:])


def _view(figure: Figure, _: Forest) -> Update[Forest]:
    one, many = figure.subplots(1, 2, sharey=True)
    frame_cars(one, "The tree on all 392 cars")
    frame_cars(many, f"{RESAMPLES} trees, each on a resample")
    many.set_ylabel("")
    plots.points(one, *power_and_mpg(), alpha=0.3)
    many.axvline(WATCHED, color=style.GUIDE, ls=":", lw=1.5)
    many.text(WATCHED + 2, 2, f"{WATCHED} hp", color=style.GUIDE)
    original = plots.live_line(one, "tree")
    regrown = [plots.live_line(many, f"tree {i}", lw=1.2, alpha=0.5) for i in range(RESAMPLES)]

    def update(forest: Forest) -> None:
        original.set_data(POWERS, forest.original)
        for line, curve in zip(regrown, forest.regrown, strict=True):
            line.set_data(POWERS, curve)

    return update


def regrow_the_tree() -> Explorer[Forest]:
    return Explorer(
        description=(
            "A regression tree drawn as a staircase through the cars. Beside it are twelve trees "
            "grown on resampled cars, whose steps fall in different places."
        ),
        controls=[Slider("depth", "Depth of the tree", 0, DEEPEST, 1, start=1)],
        compute=regrow,
        view=_view,
    )
