"""Describe a new case to any fitted model, and see its prediction with both intervals."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Choice, Control, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.hypotheses import t_multiplier
from linreg_helpers.stats.model import LinearModel
from linreg_helpers.topics.your_own_analysis.explorers.columns import (
    MOST_POINTS,
    axis_text,
    control_text,
    figure_text,
    holds_numbers,
    named_columns,
    padded,
    spread_out,
)

MOST_LEVELS = 20
MOST_COVARIATES = 20


@dataclass(frozen=True)
class Dial:
    """One covariate, and the value that each setting of its control stands for."""

    name: str
    values: dict[Any, Any]
    start: Any
    is_category: bool

    def control(self, key: str) -> Control:
        kind: Any = Choice if self.is_category else Steps
        return kind(key, control_text(self.name), list(self.values), self.start)

    def places(self, column: Any) -> Floats:
        """Where values lie along an axis."""
        if not self.is_category:
            return np.asarray(column, dtype=float)
        found = pd.Index(self.values.values()).get_indexer(pd.Index(column))
        return np.where(found < 0, np.nan, found)


def _dial(name: str, column: pd.Series, terms: list[str]) -> Dial:
    in_c = (f"C({quoted}{end}" for quoted in (name, f"`{name}`") for end in ",)")
    if not holds_numbers(column) or any(start in term for start in in_c for term in terms):
        common = column.value_counts().loc[lambda counts: counts > 0].index[:MOST_LEVELS]
        levels = {str(level): level for level in sorted(common, key=str)}
        return Dial(name, levels, str(common[0]), is_category=True)
    stops = np.unique(column.to_numpy(float))
    if stops.size > MOST_LEVELS:
        low, high = stops[0], stops[-1]
        whole = bool((stops % 1 == 0).all())
        ticks = MaxNLocator(60, steps=[1, 2, 5, 10], integer=whole).tick_values(low, high)
        stops = np.array([float(f"{tick:.12g}") for tick in ticks if low <= tick <= high])
    start = float(stops[np.abs(stops - column.median()).argmin()])
    return Dial(name, {stop: stop for stop in stops.tolist()}, start, is_category=False)


def _fitted_rows(model: LinearModel, table: pd.DataFrame) -> pd.DataFrame:
    """The rows and the covariate columns that the model was fitted to."""
    remedy = "Pass the table that the model was fitted to"
    rows = model.fitted.index
    if not table.index.equals(rows):
        if table.index.has_duplicates or not rows.isin(table.index).all():
            raise DataError(f"{remedy}. If its row labels repeat, use reset_index() and refit.")
        table = table.loc[rows]
    some = spread_out(len(table), 50)
    sample = table.iloc[some]
    close = 1e-6 * np.abs(model.fitted).max()
    if not np.allclose(model.predict(sample), model.fitted.iloc[some], rtol=0, atol=close):
        raise DataError(f"{remedy}: this one gives other fitted values.")

    def is_needed(name: str) -> bool:
        try:
            model.predict(sample.drop(columns=name))
        except DataError:
            return True
        return False

    terms = " ".join(model.coefficients.index)
    return table[[name for name in table.columns if name in terms and is_needed(name)]]


@dataclass(frozen=True)
class Case:
    along: Dial
    outcome: str
    limits: tuple[float, float]
    x: Floats
    y: Floats
    alike: np.ndarray
    grid: Floats
    at: int
    fit: Floats
    mean_margin: Floats
    case_margin: Floats
    caption: str


class Predictor:
    """A model, its rows, and a dial for each covariate, those of numbers first."""

    def __init__(self, model: LinearModel, table: pd.DataFrame) -> None:
        if not isinstance(model, LinearModel):
            raise DataError("Give a fitted model and then its table: what_if(model, table).")
        if not model.df_residual:
            raise DataError("Intervals need more rows than coefficients. Fit a smaller model.")
        rows = _fitted_rows(model, named_columns(table))
        if not 1 <= rows.shape[1] <= MOST_COVARIATES:
            raise DataError(
                f"The model must use 1 to {MOST_COVARIATES} of the table's columns by name, and "
                f'this one uses {rows.shape[1]}. Fit it as lr.fit_formula("y ~ x", table).'
            )
        dials = [_dial(name, rows[name], list(model.coefficients.index)) for name in rows.columns]
        self.dials = sorted(dials, key=lambda dial: dial.is_category)
        self.model = model
        self._noise = t_multiplier(0.95, model.df_residual) * model.sigma
        fitted = model.fitted.to_numpy()
        y = fitted + model.residuals.to_numpy()
        reach = np.r_[y, fitted - 1.2 * self._noise, fitted + 1.2 * self._noise]
        self._limits = padded(reach.min(), reach.max())
        # The rows of highest leverage have the least certain means.
        oddest = model.mean_interval(rows.iloc[np.argsort(model.leverage.to_numpy())[-200:]])
        self._widest = (oddest["upper"] - oddest["fit"]).max()
        shown = spread_out(model.n, MOST_POINTS)
        self._y = y[shown]
        self._places = [dial.places(rows[dial.name].iloc[shown]) for dial in self.dials]
        self._band = lru_cache(maxsize=64)(self._work_out_band)

    def _work_out_band(self, settings: tuple[Hashable, ...]) -> tuple[Floats, Floats]:
        """The fit and the mean's margin at every value of the dial whose setting is None."""
        size = len(self.dials[settings.index(None)].values)
        new = {
            dial.name: list(dial.values.values()) if at is None else [dial.values[at]] * size
            for dial, at in zip(self.dials, settings, strict=True)
        }
        fit, _, upper = self.model.mean_interval(new).to_numpy().T
        return fit, upper - fit

    def case(self, along: str | None = None, **chosen: Any) -> Case:
        axis = [dial.name for dial in self.dials].index(along) if along else 0
        dial = self.dials[axis]
        settings = [chosen[f"column_{i}"] for i in range(len(self.dials))]
        at = list(dial.values).index(settings[axis])
        settings[axis] = None
        fit, mean_margin = self._band(tuple(settings))
        case_margin = np.hypot(mean_margin, self._noise)
        alike = np.ones(self._y.size, dtype=bool)
        for other, setting, places in zip(self.dials, settings, self._places, strict=True):
            if other.is_category and setting is not None:
                alike &= places == list(other.values).index(setting)
        return Case(
            along=dial,
            outcome=self.model.outcome,
            limits=self._limits,
            x=self._places[axis],
            y=self._y,
            alike=alike,
            grid=dial.places(list(dial.values.values())),
            at=at,
            fit=fit,
            mean_margin=mean_margin,
            case_margin=case_margin,
            caption=self._caption(fit[at], mean_margin[at], case_margin[at]),
        )

    def _caption(self, fit: float, mean_margin: float, case_margin: float) -> str:
        middle, mean, one = (figure_text(v, case_margin) for v in (fit, mean_margin, case_margin))
        text = (
            f"Predicted {self.model.outcome}: {middle}. The 95% margin is ± {one} for one new "
            f"case, and ± {mean} for the mean of such cases."
        )
        if mean_margin > self._widest * (1 + 1e-6):
            text += " Extrapolation: no row of the data is as unusual as this combination."
        if not self._limits[0] <= fit <= self._limits[1]:
            text += " The prediction is off the chart."
        if self._y.size < self.model.n:
            text += f" {self._y.size:,} of {self.model.n:,} rows are drawn."
        return text


def _view(figure: Figure, first: Case) -> Update[Case]:
    axes, dial = figure.subplots(), first.along
    axes.set(ylim=first.limits, xlabel=axis_text(dial.name, 60), ylabel=axis_text(first.outcome))
    x = first.x
    if dial.is_category:
        count = first.grid.size
        axes.set_xlim(-0.5, count - 0.5)
        labels = [axis_text(level, max(100 // count, 12)) for level in dial.values]
        axes.set_xticks(first.grid, labels, rotation=60 if count > 8 else 0)
        x = x + np.random.default_rng(0).uniform(-0.3, 0.3, x.size)
    else:
        axes.set_xlim(padded(min(x.min(), first.grid[0]), max(x.max(), first.grid[-1])))
    plots.points(axes, x, first.y, color=style.GUIDE, alpha=0.3, markersize=3.5)
    wide = plots.live_area(axes, "case band", color=style.RIVAL, alpha=0.2, label="one new case")
    narrow = plots.live_area(axes, "mean band", color=style.FIT, alpha=0.45, label="the mean")
    alike = plots.live_points(axes, "alike", alpha=0.75, markersize=4, label="rows in these groups")
    bar = plots.live_line(axes, "bar", color=style.TRUTH, marker="_", ms=12)
    spot = plots.live_points(axes, "spot", color=style.TRUTH, alpha=1, ms=9, label="your case")
    plots.legend_below(figure)

    def update(case: Case) -> None:
        # A category's band is a flat step, since nothing lies between two categories.
        offsets = [-0.5, 0.5] if dial.is_category else [0]
        across = np.add.outer(case.grid, offsets).ravel()
        for area, margin in ((wide, case.case_margin), (narrow, case.mean_margin)):
            lower, upper = np.repeat([case.fit - margin, case.fit + margin], len(offsets), axis=1)
            plots.set_band(area, across, lower, upper)
        alike.set_data(x[case.alike], case.y[case.alike])
        place, fit, margin = case.grid[case.at], case.fit[case.at], case.case_margin[case.at]
        bar.set_data([place, place], [fit - margin, fit + margin])
        spot.set_data([place], [fit])

    return update


def what_if(model: LinearModel, table: pd.DataFrame) -> Explorer[Case]:
    """A control for each covariate of `model`, which was fitted to `table`.

    A slider covers its column's range, and a menu the column's 20 commonest labels.
    """
    predictor = Predictor(model, table)
    controls = [dial.control(f"column_{i}") for i, dial in enumerate(predictor.dials)]
    names = [dial.name for dial in predictor.dials]
    if len(names) > 1:
        controls.append(Choice("along", "Along the axis", names, names[0], reframes=True))
    return Explorer(
        description=(
            "The outcome against one covariate, with the others held at your settings: a narrow "
            "band for the mean, a wide band for one new case, and a bar at the case you describe."
        ),
        controls=controls,
        compute=predictor.case,
        view=_view,
    )
