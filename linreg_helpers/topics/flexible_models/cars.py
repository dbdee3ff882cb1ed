"""The cars as this lesson's figures and explorers use them."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import style
from linreg_helpers.stats.arrays import Floats

COVARIATES = ("cylinders", "displacement", "horsepower", "weight", "acceleration", "model_year")
POWERS = np.arange(46, 230.5, 0.5)


@cache
def columns(*names: str) -> Floats:
    """A row for each name. Read-only, because every explorer shares it."""
    values = load("mpg")[list(names)].to_numpy(float).T
    values.flags.writeable = False
    return values


def frame_cars(axes: Axes, title: str) -> None:
    axes.set(xlim=(40, 236), ylim=(0, 52), title=title)
    axes.set(xlabel=style.LABELS["horsepower"], ylabel=style.LABELS["mpg"])


def polynomial(x: Floats, y: Floats, new: Floats, degree: int) -> Floats:
    """Predictions at `new`, in a basis whose columns stay far from dependent."""
    return np.polynomial.Legendre.fit(x, y, degree)(new)
