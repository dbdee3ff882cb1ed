"""Polynomials fitted to 30 cars and scored on the rest."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import power_and_mpg
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.topics.flexible_models.cars import POWERS, frame_cars, polynomial

DEGREES = range(11)
CEILING = 10_000


@dataclass(frozen=True)
class Split:
    """`train` and `test` have rows x and y. The rest have an entry for each degree."""

    train: Floats
    test: Floats
    curves: Floats
    training_risks: Floats
    test_risks: Floats


@dataclass(frozen=True)
class Scored:
    split: Split
    degree: int

    @property
    def caption(self) -> str:
        split, degree = self.split, self.degree
        return (
            f"Degree {degree}: the risk is {split.training_risks[degree]:.1f} on the "
            f"{split.train.shape[1]} training cars and {split.test_risks[degree]:,.1f} on the "
            f"{split.test.shape[1]} test cars. The test risk is least at degree "
            f"{split.test_risks.argmin()}, where it is {split.test_risks.min():.1f}."
        )


@lru_cache(maxsize=8)
def _split(n: int, seed: int) -> Split:
    cars = power_and_mpg()
    x, y = cars
    lots = np.random.default_rng(seed).random(len(x))
    # The two extreme cars always train, so no test error can be blamed on extrapolation.
    lots[[x.argmin(), x.argmax()]] = -1
    train, test = np.split(lots.argsort(kind="stable"), [n])
    fits = np.array([polynomial(x[train], y[train], np.r_[x, POWERS], d) for d in DEGREES])
    losses = (y - fits[:, : len(x)]) ** 2
    risks = (losses[:, rows].mean(axis=1) for rows in (train, test))
    return Split(cars[:, train], cars[:, test], fits[:, len(x) :], *risks)


def score_degree(degree: int, n: int, seed: int) -> Scored:
    return Scored(_split(n, seed), degree)


def _view(figure: Figure, _: Scored) -> Update[Scored]:
    data, risks = figure.subplots(1, 2, width_ratios=[1.3, 1])
    frame_cars(data, "The fit sees only the dark points")
    risks.set(yscale="log", xlim=(-0.4, 10.4), ylim=(5, 1.3 * CEILING), title="Both risks")
    risks.set(xlabel="degree", ylabel="mean squared error (mpg²)")
    risks.set_yticks([10, 100, 1000, CEILING], ["10", "100", "1,000", "≥ 10,000"])
    risks.minorticks_off()
    test = plots.live_points(data, "test cars", color=style.RIVAL, alpha=0.3, marker="s", ms=3.5)
    train = plots.live_points(data, "training cars", alpha=1, ms=5.5)
    curve = plots.live_line(data, "curve", label="fitted polynomial")
    chosen = plots.live_line(risks, "chosen", color=style.GUIDE, lw=1)
    training_risk = plots.live_line(
        risks, "training risk", color=style.DATA, marker="o", label="training cars"
    )
    test_risk = plots.live_line(
        risks, "test risk", color=style.RIVAL, marker="s", label="test cars"
    )
    plots.legend_below(figure)

    def update(scene: Scored) -> None:
        split = scene.split
        train.set_data(*split.train)
        test.set_data(*split.test)
        curve.set_data(POWERS, split.curves[scene.degree])
        training_risk.set_data(DEGREES, split.training_risks)
        test_risk.set_data(DEGREES, np.minimum(split.test_risks, CEILING))
        chosen.set_data([scene.degree] * 2, risks.get_ylim())

    return update


def raise_the_degree() -> Explorer[Scored]:
    return Explorer(
        description=(
            "A polynomial fitted to a few cars, among the cars it never saw. Beside it, training "
            "risk falls with the degree while test risk falls and then rises."
        ),
        controls=[
            Slider("degree", "Degree", 0, DEGREES[-1], 1, start=10),
            Steps("n", "Training cars", [30, 60, 120, 240], start=30),
        ],
        compute=score_degree,
        view=_view,
    )
