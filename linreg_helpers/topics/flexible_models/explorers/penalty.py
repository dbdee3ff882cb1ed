"""The ridge path of six covariates, and what each penalty does to the two risks."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import car_columns
from linreg_helpers.display.controls import Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.ridge import ridge_path
from linreg_helpers.topics.flexible_models.cars import COVARIATES

PENALTIES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000]
SIZES = [15, 50, 300]
SPLITS = 60
SLOPE_TICKS = [-30, -10, -5, -2, 0, 2, 5, 10, 30]


@dataclass(frozen=True)
class Shrunk:
    """`path` and `risks` (training, test) have a row for each penalty."""

    penalty: float
    n: int
    path: Floats
    risks: Floats

    @property
    def caption(self) -> str:
        row, test = PENALTIES.index(self.penalty), self.risks[:, 1]
        return (
            f"With {self.n} training cars and a penalty of {self.penalty:g}, the slope for weight "
            f"is {self.path[row, COVARIATES.index('weight')]:z.2f} mpg per SD. The mean test risk "
            f"is {test[row]:.1f}, against {test[0]:.1f} with almost no penalty and "
            f"{test.min():.1f} at the best one, {PENALTIES[test.argmin()]:g}."
        )


def _fit(n: int, seed: int) -> tuple[Floats, Floats]:
    """The path on n random cars, and its risks on them and on the rest."""
    X, (y,) = car_columns(*COVARIATES).T, car_columns("mpg")
    train, test = np.split(np.random.default_rng(seed).permutation(len(y)), [n])
    path = ridge_path(X[train], y[train], PENALTIES)
    spreads = X[train].std(axis=0)
    Z = (X - X[train].mean(axis=0)) / np.where(spreads > 0, spreads, 1)
    losses = (y - y[train].mean() - path @ Z.T) ** 2
    return path, np.column_stack([losses[:, rows].mean(axis=1) for rows in (train, test)])


@cache
def _mean_risks() -> dict[int, Floats]:
    """Averaged, because one small sample can flatter any penalty."""
    return {n: np.mean([_fit(n, seed)[1] for seed in range(SPLITS)], axis=0) for n in SIZES}


def shrink(penalty: float, n: int, seed: int) -> Shrunk:
    return Shrunk(penalty, n, _fit(n, seed)[0], _mean_risks()[n])


def _view(figure: Figure, _: Shrunk) -> Update[Shrunk]:
    slopes, risks = panels = figure.subplots(1, 2, width_ratios=[1.3, 1])
    # With 15 cars most slopes are within ±7, but about one sample in a hundred passes 20.
    slopes.set_yscale("asinh", linear_width=2)
    slopes.set_yticks(SLOPE_TICKS, [f"{tick}".replace("-", "−") for tick in SLOPE_TICKS])
    slopes.set(ylim=(-40, 40), ylabel="slope (mpg per SD)")
    slopes.set_title("The slopes in one sample (large ones squeezed)")
    risks.set(ylim=(0, 70), ylabel="mean squared error (mpg²)")
    risks.set_title(f"Both risks, mean of {SPLITS} samples")
    slopes.axhline(0, color=style.GUIDE, lw=0.8)
    for axes in panels:
        axes.set(xscale="log", xlim=(0.008, 6000), xlabel="penalty λ")
        axes.set_xticks([0.01, 0.1, 1, 10, 100, 1000], ["0.01", "0.1", "1", "10", "100", "1,000"])
        axes.minorticks_off()
    markers = [plots.live_line(axes, "chosen", color=style.GUIDE, lw=1) for axes in panels]
    colours = [style.FIT, style.EXTRA, style.ERROR] * 2
    paths = [
        plots.live_line(slopes, name, color=colour, ls=dashes, label=name.replace("_", " "))
        for name, colour, dashes in zip(COVARIATES, colours, ["-"] * 3 + ["--"] * 3, strict=True)
    ]
    curves = [
        plots.live_line(risks, name, color=colour, marker=marker, ms=4, label=name)
        for name, colour, marker in [
            ("training risk", style.DATA, "o"),
            ("test risk", style.RIVAL, "s"),
        ]
    ]
    plots.legend_below(figure, columns=4)

    def update(scene: Shrunk) -> None:
        for line, values in zip(paths + curves, [*scene.path.T, *scene.risks.T], strict=True):
            line.set_data(PENALTIES, values)
        for marker, axes in zip(markers, panels, strict=True):
            marker.set_data([scene.penalty] * 2, axes.get_ylim())

    return update


def shrink_the_slopes() -> Explorer[Shrunk]:
    return Explorer(
        description=(
            "Six ridge slopes close in on zero as the penalty grows, some after growing first. "
            "Beside them, training risk only rises, while test risk dips before it rises."
        ),
        controls=[
            Steps("penalty", "Penalty λ", PENALTIES, start=2),
            Steps("n", "Training cars", SIZES, start=15),
        ],
        compute=shrink,
        view=_view,
        size=(9.6, 4.2),
    )
