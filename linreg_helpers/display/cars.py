"""The course's running example, as figures and explorers draw it."""

from functools import cache

from matplotlib.axes import Axes

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import style
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.draws import read_only


@cache
def car_columns(*names: str) -> Floats:
    """A row for each name."""
    return read_only(load("mpg")[list(names)].to_numpy(float).T)


def power_and_mpg() -> Floats:
    return car_columns("horsepower", "mpg")


def twelve_cars() -> Floats:
    """Power and mpg at evenly spaced ranks of power: few enough for each residual to be seen."""
    cars = power_and_mpg()
    return cars[:, cars[0].argsort(kind="stable")[8::34]]


def label_cars(axes: Axes) -> None:
    axes.set(xlabel=style.LABELS["horsepower"], ylabel=style.LABELS["mpg"])
