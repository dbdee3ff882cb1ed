"""Two columns swing together: the fit stays put while its coefficients fly apart."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import least_squares
from linreg_helpers.topics.normal_equations.explorers.arrows import live_arrow, live_label

SLACK = 0.25  # how much more than the least RSS still counts as nearly as good
FAR = 20  # beyond the axes


@dataclass(frozen=True)
class Pair:
    angle: float
    X: Floats
    y: Floats
    beta: Floats

    @property
    def nearly_as_good(self) -> Floats:
        """The outline of the coefficients whose RSS is within SLACK of the least."""
        if self.angle == 0:
            across, along = np.sqrt(SLACK) / 2 * np.array([1, 1]), np.array([FAR, -FAR])
            return (
                self.beta
                + np.array([across, across, -across, -across])
                + np.outer([1, -1, -1, 1], along)
            )
        around = np.linspace(0, 2 * np.pi, 80)
        moves_of_fit = np.sqrt(SLACK) * np.array([np.cos(around), np.sin(around)])
        return self.beta + np.linalg.solve(self.X[:2], moves_of_fit).T

    @property
    def caption(self) -> str:
        fitted = self.X @ self.beta
        fit = "The fit is ŷ = ({:z.2f}, {:z.2f}, {:z.2f})".format(*fitted)
        fit += f", with RSS {np.sum((self.y - fitted) ** 2):.2f}."
        if self.angle == 0:
            return (
                "The columns are the same, and reach only a line. Any two coefficients that add "
                f"up to {self.beta.sum():.2f} are best. {fit}"
            )
        first, second = self.beta
        return f"At {self.angle:g}° the coefficients are {first:z.2f} and {second:z.2f}. {fit}"


def make_pair(angle: float, second_entry: float) -> Pair:
    radians = np.radians(angle)
    X = np.array([[1, np.cos(radians)], [0, np.sin(radians)], [0, 0]])
    y = np.array([2, second_entry, 1])
    return Pair(angle, X, y, least_squares(X, y))


def _view(figure: Figure, _: Pair) -> Update[Pair]:
    floor, betas = figure.subplots(1, 2, width_ratios=[1.9, 1])
    floor.set(xlim=(-4, 2.7), ylim=(-1.2, 2), aspect=1, title="The floor, from above")
    floor.set(xlabel="first entry", ylabel="second entry")
    betas.set(xlim=(-7, 5), ylim=(-3, 9), aspect=1, title="The coefficients")
    betas.set(xlabel="coefficient of column 1", ylabel="coefficient of column 2")
    plots.zero_lines(betas, lw=0.6)
    route = plots.live_line(
        floor, "route", ls="--", lw=1.5, marker="o", ms=4, label="route along 1, then along 2"
    )
    arrows = [live_arrow(floor, f"column {j}", style.RIVAL, 0.16) for j in (1, 2)]
    labels = [live_label(floor, text, style.RIVAL, 12) for text in "12"]
    fitted = plots.live_points(floor, "fitted", color=style.FIT, alpha=1, ms=10, label="fit ŷ")
    region = plots.live_area(betas, "region", label=f"RSS within {SLACK} of the least")
    ties = plots.live_line(betas, "ties", color=style.TRUTH, lw=1.5)
    best = plots.live_points(betas, "best", color=style.TRUTH, marker="*", alpha=1, ms=10)
    best.set_label("best")
    plots.legend_below(figure)

    def update(pair: Pair) -> None:
        columns, origin = pair.X[:2].T, np.zeros(2)
        for place, put, column, lift in zip(arrows, labels, columns, (-0.22, 0.2), strict=True):
            place(origin, column)
            put(column, np.array([0, lift]))
        stops = np.array([origin, pair.beta[0] * columns[0], pair.beta @ columns])
        route.set_data(*stops.T)
        fitted.set_data(*stops[-1:].T)
        region.set_xy(pair.nearly_as_good)
        best.set(data=pair.beta[:, None], visible=pair.angle > 0)
        ties.set(data=pair.beta[:, None] + [[-FAR, FAR], [FAR, -FAR]], visible=pair.angle == 0)

    return update


def columns_close_in() -> Explorer[Pair]:
    return Explorer(
        description=(
            "Left: two columns as arrows, and the route along them to the fit. Right: the "
            "coefficients that fit nearly as well, a disc that stretches as the columns close in."
        ),
        controls=[
            Steps("angle", "Angle (degrees)", [0, 10, 12, 15, 20, 25, 30, 45, 60, 75, 90], 15),
            Slider("second_entry", "Second entry of y", 0, 1, 0.05, start=1),
        ],
        compute=make_pair,
        view=_view,
    )
