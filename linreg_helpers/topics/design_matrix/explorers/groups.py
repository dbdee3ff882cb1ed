"""Switch columns of a design matrix on and off, and watch the line of each origin."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars, power_and_mpg
from linreg_helpers.display.controls import Choice, Slider
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import least_squares, with_ones

ORIGINS = ["europe", "japan", "usa"]
COLUMNS = ["ones", "hp", *ORIGINS, *(f"hp × {origin}" for origin in ORIGINS)]
# Whether each model has the power column, the dummies, and their products.
MODELS = {
    "one line for all": (True, False, False),
    "three flat lines": (False, True, False),
    "three parallel lines": (True, True, False),
    "three free lines": (True, True, True),
}
ROWS_SHOWN = [19, 20, 14, 18, 0, 1]


def every_column(power: Floats, group: np.ndarray) -> Floats:
    """All of COLUMNS, for cars whose origins are given as positions in ORIGINS."""
    indicators = np.eye(len(ORIGINS))[group]
    return with_ones(power, indicators, indicators * power[:, None])


@dataclass(frozen=True)
class Lines:
    """`beta` has an entry for each of COLUMNS, which is 0 where the column is not `used`."""

    power: Floats
    group: np.ndarray
    y: Floats
    used: np.ndarray
    beta: Floats
    at: float

    def heights(self, power: Floats, origin: str) -> Floats:
        return every_column(power, np.full(power.size, ORIGINS.index(origin))) @ self.beta

    @property
    def is_one_line(self) -> bool:
        return not self.used[2:].any()

    @property
    def compared(self) -> Floats:
        """The predictions for a European and an American car of the chosen power."""
        return np.concatenate([self.heights(np.array([self.at]), o) for o in ("europe", "usa")])

    @property
    def caption(self) -> str:
        terms = ", ".join(
            f"{name} {value:z.{3 if 'hp' in name else 2}f}"
            for name, value, used in zip(COLUMNS, self.beta, self.used, strict=True)
            if used
        )
        rss = np.sum((self.y - every_column(self.power, self.group) @ self.beta) ** 2)
        europe, usa = self.compared
        return (
            f"Coefficients: {terms}. RSS is {rss:,.0f} mpg². At {self.at:.0f} hp, the American "
            f"line minus the European is {usa - europe:z.2f} mpg."
        )


def fit_lines(
    power: Floats, group: np.ndarray, y: Floats, model: str, reference: str, at: float
) -> Lines:
    slope, dummies, products = MODELS[model]
    others = np.array(ORIGINS) != reference
    used = np.array([True, slope, *(others & dummies), *(others & products)])
    beta = np.zeros(len(COLUMNS))
    beta[used] = least_squares(every_column(power, group)[:, used], y)
    return Lines(power, group, y, used, beta, float(at))


def _write_matrix(axes: Axes, lines: Lines) -> None:
    groups = lines.group[ROWS_SHOWN]
    axes.set(xlim=(-0.5, len(COLUMNS) - 0.5), ylim=(len(groups) - 0.5, -1.9))
    axes.set_title("Six rows of X (faded columns are left out)")
    axes.set_axis_off()
    look = {"ha": "center", "va": "center", "fontsize": 10.5, "in_layout": False}
    for j, name in enumerate(COLUMNS):
        axes.text(j, -1.15, name.replace("× ", "×\n"), look | {"fontsize": 9.5})
    for i, row in enumerate(every_column(lines.power[ROWS_SHOWN], groups)):
        axes.axhspan(i - 0.45, i + 0.45, color=style.GROUP_COLOURS[groups[i]], alpha=0.22, lw=0)
        for j, value in enumerate(row):
            axes.text(j, i, f"{value:.0f}", look)


def _view(figure: Figure, first: Lines) -> Update[Lines]:
    data, matrix = figure.subplots(1, 2, width_ratios=[1, 1.1])
    data.set(xlim=(0, 240), ylim=(0, 52), title="The least-squares line for each origin")
    label_cars(data)
    drawn = []
    for k, origin in enumerate(ORIGINS):
        colour, own = style.GROUP_COLOURS[k], first.group == k
        look = {"color": colour, "marker": style.GROUP_MARKERS[k], "label": origin}
        plots.points(data, first.power[own], first.y[own], alpha=0.45, markersize=4, **look)
        line = plots.live_line(data, origin, color=colour, lw=2.5)
        extension = plots.live_line(data, f"{origin} extended", color=colour, lw=1.2, ls=":")
        power = first.power[own]
        drawn.append((origin, colour, line, extension, power.min(), power.max()))
    gap = plots.live_line(data, "gap", color=style.TRUTH, marker="_", ms=9, mew=2)
    gap.set_label("gap between usa and europe")
    _write_matrix(matrix, first)
    veils = [plots.live_area(matrix, f"veil {name}", color="white", alpha=0.85) for name in COLUMNS]
    for j, veil in enumerate(veils):
        plots.set_band(veil, [j - 0.5, j + 0.5], -1.9, len(ROWS_SHOWN))
    plots.legend_below(figure, columns=4, markerscale=1.8)

    def update(lines: Lines) -> None:
        for origin, colour, line, extension, low, high in drawn:
            for artist, ends in [(line, np.array([low, high])), (extension, np.array([0, low]))]:
                artist.set_data(ends, lines.heights(ends, origin))
                artist.set_color(style.FIT if lines.is_one_line else colour)
        gap.set_data([lines.at, lines.at], lines.compared)
        for veil, used in zip(veils, lines.used, strict=True):
            veil.set_visible(not used)

    return update


def lines_for_groups() -> Explorer[Lines]:
    power, y = power_and_mpg()
    group = load("mpg")["origin"].map(ORIGINS.index).to_numpy()
    return Explorer(
        description=(
            "Left: European, Japanese and American cars, with a fitted line for each. Right: six "
            "rows of the design matrix, with the columns that the model leaves out faded."
        ),
        controls=[
            Choice("model", "Model", list(MODELS), start="three parallel lines"),
            Choice("reference", "Reference level", ORIGINS, start="europe"),
            Slider("at", "Measure the gap at (hp)", 0, 130, 5, start=75),
        ],
        compute=partial(fit_lines, power, group, y),
        view=_view,
    )
