"""The four standard diagnostic plots of a fitted model, in one call."""

from functools import partial

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, LogNorm
from matplotlib.figure import Figure
from scipy.special import ndtri

from linreg_helpers.display import plots, style
from linreg_helpers.display.picture import Picture
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError, counted
from linreg_helpers.stats.model import LinearModel

MAX_POINTS = 5_000  # with more rows than this, shading counts them instead
MARKERS = "os^"  # of the most influential rows
STANDARDIZED = "standardised residual"


def plot_diagnostics(model: LinearModel) -> Picture:
    """Residuals against fitted values, a normal Q–Q plot, spread, and influence.

    >>> import linreg_helpers as lr
    >>> picture = plot_diagnostics(lr.fit_formula("mpg ~ horsepower", lr.load("mpg")))
    >>> len(picture.figure.axes)
    4
    """
    if not isinstance(model, LinearModel):
        raise DataError("plot_diagnostics takes a model from fit or fit_formula. Fit one first.")
    if model.rss == 0:
        raise DataError(
            "The fit passes through every point, so there are no residuals to plot. "
            "Check that the outcome is not among the covariates, or use fewer terms."
        )
    rows = pd.DataFrame(
        {
            "fitted": model.fitted,
            "e": model.residuals,
            "r": model.standardized_residuals,
            "h": model.leverage,
            "cook": model.cooks_distance,
        }
    )
    # A row with leverage 1 has no standardised residual.
    judged = rows[rows["h"] < 1]
    description = (
        f"Four diagnostic plots for the fit of {model.outcome} on {counted(model.n, 'row')}: "
        "residuals against fitted values, normal Q-Q, spread, and influence. "
        f"Standardised residuals run from {judged['r'].min():.1f} to {judged['r'].max():.1f}, "
        f"and the largest Cook's distance is {judged['cook'].max():.2f}."
    )
    if forced := len(rows) - len(judged):
        description += f" Shown in the first plot only: {counted(forced, 'row')} with leverage 1."
    return Picture(partial(_draw, model, rows, judged), description, size=(9.6, 7.2))


def _draw(model: LinearModel, rows: pd.DataFrame, judged: pd.DataFrame, figure: Figure) -> None:
    shape, normality, spread, influence = figure.subplots(2, 2).flat
    for axes in shape, spread:
        axes.set_xlabel(f"fitted {model.outcome}", parse_math=False)

    shape.set(title="Shape: is the trend flat at zero?", ylabel="residual")
    _cloud_with_trend(shape, rows["fitted"].to_numpy(), rows["e"].to_numpy(), "trend (local means)")
    shape.axhline(0, color=style.GUIDE, linewidth=1)

    normality.set(title="Normal Q–Q: are the points on the line?", ylabel=STANDARDIZED)
    normality.set_xlabel("normal quantile")
    plots.points(normality, *_quantiles(judged["r"].to_numpy()))
    normality.axline((0, 0), slope=1, color=style.TRUTH, linewidth=1)

    spread.set(title="Spread: is the trend level?", ylabel=f"√|{STANDARDIZED}|")
    _cloud_with_trend(spread, judged["fitted"].to_numpy(), np.abs(judged["r"].to_numpy()) ** 0.5)
    spread.set_ylim(bottom=0)

    influence.set(title="Influence: does one row steer the fit?", ylabel=STANDARDIZED)
    forced = len(rows) - len(judged)
    note = f" (not shown: {counted(forced, 'row')} at 1)" if forced else ""
    influence.set_xlabel(f"leverage{note}")
    _influence(influence, judged, model.p)
    plots.legend_below(figure)


def _cloud(axes: Axes, x: Floats, y: Floats) -> None:
    if len(x) <= MAX_POINTS:
        plots.points(axes, x, y)
        return
    (across, x_edges), (up, y_edges) = _bins(x, 130), _bins(y, 90)
    counts = np.bincount(up * 130 + across, minlength=90 * 130).reshape(90, 130)
    shades = LinearSegmentedColormap.from_list("rows", ["#8FC1DE", style.DATA, "#00263B"])
    axes.use_sticky_edges = False
    axes.pcolormesh(x_edges, y_edges, counts, cmap=shades, norm=LogNorm(vmin=1))


def _bins(values: Floats, count: int) -> tuple[np.ndarray, Floats]:
    """Each value's bin, and the edges. On a million rows, far quicker than histogram2d."""
    low, span = float(values.min()), float(np.ptp(values))
    if span <= 1e-12 * abs(low):
        span = 0.1 * abs(low) or 1.0
        low -= span / 2
    bins = np.minimum(((values - low) / span * count).astype(int), count - 1)
    return bins, np.linspace(low, low + span, count + 1)


def _cloud_with_trend(axes: Axes, x: Floats, y: Floats, label: str | None = None) -> None:
    """The points, and their means within slices of x that hold equally many."""
    _cloud(axes, x, y)
    slices = min(len(x) // 5, round(len(x) ** (1 / 3)) + 2, 30)
    if slices < 2:
        return
    cuts = np.quantile(x[:: 1 + len(x) // 50_000], np.arange(1, slices) / slices)
    # The nudge keeps fitted values that differ only by rounding in one slice.
    slice_of = np.searchsorted(cuts + 1e-12 * np.abs(x).max(), x)
    sizes = np.bincount(slice_of)
    means = [np.bincount(slice_of, values)[sizes > 0] / sizes[sizes > 0] for values in (x, y)]
    axes.plot(*means, color=style.FIT, marker="o", label=label)


def _quantiles(r: Floats) -> tuple[Floats, Floats]:
    """Normal quantiles and sorted residuals: both tails whole, and the crowded middle thinned."""
    n, tail = len(r), MAX_POINTS // 4
    ranks = np.arange(n)
    ranks = ranks[(ranks < tail) | (ranks >= n - tail) | (ranks % (1 + n // MAX_POINTS) == 0)]
    return ndtri((ranks + 0.5) / n), np.sort(r)[ranks]


def _influence(axes: Axes, rows: pd.DataFrame, p: int) -> None:
    _cloud(axes, rows["h"].to_numpy(), rows["r"].to_numpy())
    axes.axhline(0, color=style.GUIDE, linewidth=1)
    right, reach = 1.2 * rows["h"].max() or 1.0, 1.2 * rows["r"].abs().max()
    axes.set(xlim=(0, right), ylim=(-reach, reach))
    axes.locator_params(axis="x", nbins=5)

    h = np.linspace(0, min(right, 1), 200)[1:]
    r = np.sqrt(0.5 * p * (1 - h) / h)
    if r.min() < reach:
        both_signs = np.r_[h, np.nan, h], np.r_[r, np.nan, -r]
        axes.plot(*both_signs, "--", color=style.GUIDE, linewidth=1.2, label="Cook's distance 0.5")

    # Names go in the legend: influential rows often lie too close together to label in place.
    named = rows.nlargest(len(MARKERS), "cook")
    for (label, row), marker in zip(named.iterrows(), MARKERS, strict=False):
        name = str(label)[:16].replace("$", r"\$")
        axes.plot(
            row["h"],
            row["r"],
            marker,
            color=style.TRUTH,
            markersize=10,
            fillstyle="none",
            label=f"row {name}",
        )
