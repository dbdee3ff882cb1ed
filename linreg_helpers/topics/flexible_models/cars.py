"""The cars as this lesson's figures and explorers use them."""

import numpy as np
from matplotlib.axes import Axes

from linreg_helpers.display.cars import label_cars
from linreg_helpers.stats.arrays import Floats

COVARIATES = ("cylinders", "displacement", "horsepower", "weight", "acceleration", "model_year")
POWERS = np.arange(46, 230.5, 0.5)


def frame_cars(axes: Axes, title: str) -> None:
    axes.set(xlim=(40, 236), ylim=(0, 52), title=title)
    label_cars(axes)


def polynomial(x: Floats, y: Floats, new: Floats, degree: int) -> Floats:
    """Predictions at `new`, in a basis whose columns stay far from dependent."""
    return np.polynomial.Legendre.fit(x, y, degree)(new)
