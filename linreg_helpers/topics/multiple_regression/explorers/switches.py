"""Switch the cars' covariates on and off, and watch the other coefficients move."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import least_squares, with_ones
from linreg_helpers.topics.multiple_regression.regressing import NUMERIC, adjust

DUMMIES = ["japan", "usa"]
TERMS = [name.replace("_", " ") for name in NUMERIC] + DUMMIES
SWITCH_OF_TERM = NUMERIC + ["origin"] * len(DUMMIES)
MPG = (0, 50)


@dataclass(frozen=True)
class Selection:
    """`rows` are the places in TERMS of the columns that are switched on."""

    columns: Floats
    y: Floats
    rows: list[int]
    slopes: Floats
    fitted: Floats

    @property
    def steps(self) -> Floats:
        """A comparable change in each column: one SD, or 0 to 1 for a dummy."""
        return np.r_[self.columns[: len(NUMERIC)].std(axis=1), np.ones(len(DUMMIES))]

    @property
    def caption(self) -> str:
        if not self.rows:
            return f"With no covariates, every car is given the mean, {self.y.mean():.1f} mpg."
        r_squared = self.fitted.var() / self.y.var()
        adjusted = adjust(r_squared, self.y.size, len(self.rows) + 1)
        listed = (f"{TERMS[j]} {b:+.3g}" for j, b in zip(self.rows, self.slopes, strict=True))
        return (
            f"Coefficients, in mpg per unit: {', '.join(listed)}. R² is {r_squared:.4f} "
            f"(adjusted R², which section 6 explains, is {adjusted:.4f})."
        )


def columns_of(cars: pd.DataFrame) -> Floats:
    """One row for each of TERMS."""
    dummies = [cars["origin"] == level for level in DUMMIES]
    return np.array([cars[name] for name in NUMERIC] + dummies, dtype=float)


def select(columns: Floats, y: Floats, **switches: bool) -> Selection:
    rows = [j for j, switch in enumerate(SWITCH_OF_TERM) if switches.get(switch)]
    X = with_ones(columns[rows].T)
    beta = least_squares(X, y)
    return Selection(columns, y, rows, beta[1:], X @ beta)


def _view(figure: Figure, first: Selection) -> Update[Selection]:
    effects, fit = figure.subplots(1, 2, width_ratios=[1.5, 1])
    one_each = (select(first.columns, first.y, **{name: True}) for name in [*NUMERIC, "origin"])
    alone = np.concatenate([model.slopes for model in one_each]) * first.steps
    places = np.arange(len(TERMS))
    effects.set_yticks(places, TERMS[: len(NUMERIC)] + [f"{d} − europe" for d in DUMMIES])
    effects.set(xlim=(-8.2, 5.2), ylim=(len(TERMS) - 0.5, -0.5), title="Coefficients")
    effects.set_xlabel("mpg per SD (for origin: mpg between groups)")
    effects.axvline(0, color=style.GUIDE, lw=1)
    effects.grid(axis="y", color="#EEEEEE")
    hollow = {"color": style.RIVAL, "mfc": "white", "markeredgewidth": 1.5, "alpha": 1, "ms": 10}
    plots.points(effects, alone, places, label="on its own", **hollow)
    moves = plots.live_line(effects, "moves", lw=1.5)
    now = plots.live_points(effects, "now", color=style.FIT, alpha=1, ms=7, label="in your model")
    fit.set(xlim=MPG, ylim=MPG, xlabel="fitted (mpg)", ylabel="observed (mpg)", title="The fit")
    fit.plot(MPG, MPG, color=style.GUIDE, lw=1, ls="--", label="a perfect fit")
    cars = plots.live_points(fit, "cars", alpha=0.4, ms=4)
    plots.legend_below(figure)

    def update(model: Selection) -> None:
        scaled = model.slopes * model.steps[model.rows]
        plots.set_segments(moves, alone[model.rows], model.rows, scaled, model.rows)
        now.set_data(scaled, model.rows)
        cars.set_data(model.fitted, model.y)

    return update


def switch_covariates() -> Explorer[Selection]:
    cars = load("mpg")
    switches = ["weight", "horsepower", *NUMERIC[2:], "origin"]
    return Explorer(
        description=(
            "Left: each covariate's coefficient on its own, joined to its coefficient in the "
            "chosen model. Right: the cars' observed fuel economy against that model's fit."
        ),
        controls=[
            Toggle(name, name.replace("_", " ").capitalize(), start=name in switches[:2])
            for name in switches
        ],
        compute=partial(select, columns_of(cars), cars["mpg"].to_numpy(float)),
        view=_view,
    )
