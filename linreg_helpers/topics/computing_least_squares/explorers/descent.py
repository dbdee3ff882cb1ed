"""Gradient descent on two slopes, over the contours of the risk."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Choice, Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.closed_forms import normal_equations, standard_units
from linreg_helpers.stats.gradient_descent import gradient_descent

# The covariate that joins horsepower, and the unit that it is measured in.
PARTNERS = {
    "power and weight": ("weight", "SD"),
    "power and year": ("model_year", "SD"),
    "power and unscaled year": ("model_year", "year"),
}
STEPS = 60
NEAR = 0.01
FLOOR, CEILING = 1e-4, 1e4


@dataclass(frozen=True)
class Bowl:
    """Everything is centred, so there is no intercept to find."""

    X: Floats
    y: Floats
    best: Floats
    label: str

    @property
    def least_risk(self) -> float:
        return float(np.mean((self.y - self.X @ self.best) ** 2))

    def excess(self, betas: Floats) -> Floats:
        """Risk above the least, found without subtracting two nearly equal risks."""
        away = betas - self.best
        return np.vecdot(away @ (self.X.T @ self.X), away) / len(self.y)


@dataclass(frozen=True)
class Walk:
    bowl: Bowl
    step_size: float
    path: Floats

    @property
    def caption(self) -> str:
        excess = self.bowl.excess(self.path)
        if excess.min() < NEAR:
            steps = np.argmax(excess < NEAR)
            outcome = f"comes within {NEAR} of its least value at step {steps}"
        elif excess[-1] > excess[-2]:
            outcome = f"is rising after {STEPS} steps, and will never settle"
        else:
            outcome = f"is still {excess[-1]:.2f} above its least value after {STEPS} steps"
        return (
            f"With a step size of {self.step_size:.2f}, the risk {outcome}. Least squares has a "
            f"risk of {self.bowl.least_risk:.2f}."
        )


@cache
def _bowl(covariates: str) -> Bowl:
    cars, (name, unit) = load("mpg"), PARTNERS[covariates]
    partner = standard_units(cars[name]) if unit == "SD" else cars[name] - cars[name].mean()
    X = np.column_stack([standard_units(cars["horsepower"]), partner])
    y = (cars["mpg"] - cars["mpg"].mean()).to_numpy()
    label = f"slope for {name.replace('_', ' ')} (mpg per {unit})"
    return Bowl(X, y, normal_equations(X, y), label)


def descend(step_size: float, covariates: str) -> Walk:
    bowl = _bowl(covariates)
    path = gradient_descent(bowl.X, bowl.y, step_size, STEPS, may_diverge=True)
    return Walk(bowl, step_size, path)


def _view(figure: Figure, first: Walk) -> Update[Walk]:
    ground, progress = figure.subplots(1, 2, width_ratios=[1, 1.1])
    bowl = first.bowl
    across, up = np.linspace(-10, 4, 90), bowl.best[1] + np.linspace(-5.5, 6, 90)
    heights = bowl.excess(np.stack(np.meshgrid(across, up), axis=-1))
    levels = [0.25, 1, 4, 9, 16, 36, 64, 121, 225]
    ground.contour(across, up, heights, levels, colors=style.GUIDE, linewidths=0.6)
    ground.set(xlim=across[[0, -1]], ylim=up[[0, -1]], aspect=1, title="Contours of the risk")
    ground.set(xlabel="slope for power (mpg per SD)", ylabel=bowl.label)
    plots.points(ground, 0, 0, marker="s", alpha=1, ms=9, label="start")
    progress.set(yscale="log", xlim=(-1, STEPS + 1), ylim=(FLOOR, CEILING))
    progress.set(xlabel="step", ylabel="risk above the least (mpg²)", title="The risk left to lose")
    progress.set_yticks([FLOOR, NEAR, 1, 100, CEILING], ["0.0001", "0.01", "1", "100", "10,000"])
    progress.minorticks_off()
    progress.axhline(NEAR, color=style.GUIDE, ls=":", lw=1)
    path = plots.live_line(ground, "path", marker="o", ms=3.5, lw=1.2, label="gradient descent")
    best = plots.live_points(
        ground, "best", color=style.TRUTH, marker="*", ms=12, alpha=1, label="least squares"
    )
    best.set_data(*bowl.best[:, None])
    left = plots.live_line(progress, "excess", marker="o", ms=3.5, lw=1.2)
    plots.legend_below(figure)

    def update(walk: Walk) -> None:
        # A diverging path is drawn only until it is far outside the picture.
        path.set_data(*walk.path[abs(walk.path).max(axis=1) < 1e3].T)
        left.set_data(range(STEPS + 1), bowl.excess(walk.path).clip(FLOOR / 1e4, CEILING * 1e4))

    return update


def walk_downhill() -> Explorer[Walk]:
    return Explorer(
        description=(
            "The path of gradient descent over the contours of the risk, zigzagging across a "
            "narrow valley and creeping along it. Beside it is the risk left after each step."
        ),
        controls=[
            Slider("step_size", "Step size", 0.01, 0.8, 0.01, start=0.45),
            Choice("covariates", "Covariates", list(PARTNERS), "power and weight", reframes=True),
        ],
        compute=descend,
        view=_view,
        size=(9.6, 4.3),
    )
