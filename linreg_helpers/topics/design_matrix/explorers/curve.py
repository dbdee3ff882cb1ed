"""Mix three columns by hand into a curve through the cars."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import power_and_mpg
from linreg_helpers.display.controls import Choice, Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import least_squares, with_ones

SHAPES: dict[str, Callable[[Floats], Floats]] = {
    "x²": np.square,
    "1/x": np.reciprocal,
    "sin 3x": lambda x: np.sin(3 * x),
}
GRID = np.linspace(0.4, 2.4, 81)
MPG = (-10, 60)
POWER = "x, engine power (hundreds of hp)"


@dataclass(frozen=True)
class Mixture:
    x: Floats
    y: Floats
    b0: float
    b1: float
    b2: float
    shape: str
    show_best: bool

    def design(self, x: Floats) -> Floats:
        return with_ones(x, SHAPES[self.shape](x))

    @property
    def beta(self) -> Floats:
        return np.array([self.b0, self.b1, self.b2], dtype=float)

    @property
    def best(self) -> Floats:
        return least_squares(self.design(self.x), self.y)

    def rss(self, beta: Floats) -> float:
        return float(np.sum((self.y - self.design(self.x) @ beta) ** 2))

    @property
    def caption(self) -> str:
        text = (
            f"Your mix of 1, x and {self.shape} has RSS {self.rss(self.beta):,.0f} mpg². The least "
            f"possible with these columns is {self.rss(self.best):,.0f}"
        )
        where = ", with coefficients {:.1f}, {:.1f} and {:.1f}".format(*self.best)
        text += f"{where}." if self.show_best else "."
        heights = self.design(GRID) @ self.beta
        if heights.max() < MPG[0] or heights.min() > MPG[1]:
            text += f" Your curve is off the chart, {'above' if heights[0] > 0 else 'below'} it."
        return text


def _view(figure: Figure, first: Mixture) -> Update[Mixture]:
    apart, together = figure.subplots(1, 2, width_ratios=[1, 1.25])
    apart.set(xlim=GRID[[0, -1]], ylim=(-125, 120), title="Each column times its coefficient")
    apart.set(xlabel=POWER, xticks=[0.5, 1, 1.5, 2], ylabel="contribution (mpg)")
    apart.axhline(0, color=style.GUIDE, lw=0.8)
    parts = [
        plots.live_line(apart, "part 0", color=style.GUIDE, ls=":", label="β₀ × 1"),
        plots.live_line(apart, "part 1", color=style.RIVAL, ls="-.", label="β₁ × x"),
        plots.live_line(apart, "part 2", color=style.EXTRA, label="β₂ × third column"),
    ]
    together.set(xlim=GRID[[0, -1]], ylim=MPG, title="The three added up")
    together.set(xlabel=POWER, xticks=[0.5, 1, 1.5, 2], ylabel=style.LABELS["mpg"])
    plots.points(together, first.x, first.y, alpha=0.35)
    total = plots.live_line(together, "sum", lw=2.5, label="their sum")
    best = plots.live_line(together, "best", label="least squares", **style.TRUE_LINE)
    plots.legend_below(figure)

    def update(mixture: Mixture) -> None:
        columns = mixture.design(GRID)
        for part, heights in zip(parts, (columns * mixture.beta).T, strict=True):
            part.set_data(GRID, heights)
        total.set_data(GRID, columns @ mixture.beta)
        best.set(data=(GRID, columns @ mixture.best), visible=mixture.show_best)

    return update


def mix_a_curve() -> Explorer[Mixture]:
    x, y = power_and_mpg()
    return Explorer(
        description=(
            "Left: a level line, a sloping line and a curve, which are three columns each times "
            "its coefficient. Right: their sum, drawn over the cars."
        ),
        controls=[
            Slider("b2", "β₂, for the third column", -5, 20, 0.1, start=8),
            Slider("b1", "β₁, for x", -50, 0, 0.2, start=-34),
            Slider("b0", "β₀, for the ones", 0, 65, 0.2, start=50),
            Choice("shape", "Third column", list(SHAPES), start="x²"),
            Toggle("show_best", "Show the least-squares mix"),
        ],
        compute=partial(Mixture, x / 100, y),
        view=_view,
    )
