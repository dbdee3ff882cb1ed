"""Pick an outcome and covariates from any table, and see what each covariate adds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Choice, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError, counted, listing, suggestion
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

MOST_ROWS = 20_000
MOST_COLUMNS = 12
MOST_LEVELS = 20


@dataclass(frozen=True)
class Pick:
    names: list[str]
    outcome: str
    limits: tuple[float, float]
    ticked: list[str]
    observed: Floats
    fitted: Floats
    losses: dict[str, float]
    caption: str


def _why_unusable(column: pd.Series) -> str:
    if column.dtype.kind in "mM":
        return "dates or times"
    if holds_numbers(column) and np.isinf(column.to_numpy(float, na_value=np.nan)).any():
        return "infinite values"
    distinct = column.nunique()
    if distinct < 2:
        return "never varies"
    if not holds_numbers(column) and (distinct > MOST_LEVELS or distinct == column.count() > 2):
        mostly_numbers = pd.to_numeric(column.dropna(), errors="coerce").notna().mean() > 0.5
        return "numbers held as text" if mostly_numbers else "too many labels"
    return ""


def _block(column: pd.Series) -> Floats:
    """A column's part of the design, with NaN in its gaps: itself, or K − 1 dummies."""
    if holds_numbers(column):
        return column.to_numpy(float, na_value=np.nan)[:, None]
    codes = pd.factorize(column)[0][:, None]
    return np.where(codes < 0, np.nan, codes == np.arange(1, codes.max() + 1))


def _fit(blocks: list[Floats], y: Floats) -> tuple[Floats, int, list[float]]:
    """Fitted values, the rank, and the rise in RSS when each block is left out.

    Ticking columns that repeat each other must not stop the explorer, so this is not `fit`. One
    factorisation reduces the table to a small triangle, on which every smaller model is solved.
    """
    Z = np.column_stack([*blocks, y])
    Z -= Z[0]  # so that a constant column becomes exactly zero
    Z -= Z.mean(axis=0)
    lengths = np.linalg.norm(Z[:, :-1], axis=0)
    Z[:, :-1] /= np.where(lengths > 0, lengths, 1)
    R = np.asarray(np.linalg.qr(Z, mode="r"))
    owner = np.repeat(np.arange(len(blocks)), [block.shape[1] for block in blocks] or 0)

    def solve(without: int) -> tuple[Floats, int, float]:
        columns = R[:, :-1][:, owner != without]
        beta, _, rank, _ = np.linalg.lstsq(columns, R[:, -1], rcond=1e-10)
        return beta, int(rank), float(np.sum((R[:, -1] - columns @ beta) ** 2))

    beta, rank, rss = solve(without=-1)
    rises = [max(solve(without=i)[2] - rss, 0) for i in range(len(blocks))]
    return y.mean() + Z[:, :-1] @ beta, rank + 1, rises


def _pick(blocks: dict[str, Floats], note: str, outcome: str, ticked: list[str]) -> Pick:
    used = [name for name in ticked if name != outcome]
    everything = blocks[outcome][:, 0]
    limits = padded(np.nanmin(everything), np.nanmax(everything))
    complete = ~np.isnan([blocks[name][:, 0] for name in [outcome, *used]]).any(axis=0)
    y = everything[complete]

    def unfitted(reason: str) -> Pick:
        return Pick([*blocks], outcome, limits, ticked, y[:0], y[:0], {}, f"{reason}{note}")

    if y.size < 2 or np.ptp(y) == 0:
        return unfitted(
            f"These columns are complete in {counted(y.size, 'row')}, where {outcome} does not "
            "vary. Untick a column with many gaps."
        )
    fitted, rank, rises = _fit([blocks[name][complete] for name in used], y)
    if y.size <= rank:
        return unfitted(f"{y.size} complete rows are too few for so many columns. Untick some.")

    rss, tss = np.sum((y - fitted) ** 2), y.size * y.var()
    losses = {name: rise / tss for name, rise in zip(used, rises, strict=True)}
    gaps = f" ({(~complete).sum():,} left out for gaps)" if not complete.all() else ""
    caption = (
        f"{outcome} on {', '.join(used) or 'a constant'}: {y.size:,} rows{gaps}, R² "
        f"{1 - rss / tss:z.4f}, residual SD {figure_text(np.sqrt(rss / (y.size - rank)), y.std())}."
    )
    if rank <= sum(blocks[name].shape[1] for name in used):
        caption += " In these rows, some of the design's columns add nothing to the others."
    if outcome in ticked:
        caption += " The outcome cannot be its own covariate, so its tick is ignored."
    shown = spread_out(y.size, MOST_POINTS)
    if shown.size < y.size:
        caption += f" {shown.size:,} rows are drawn."
    return Pick([*blocks], outcome, limits, ticked, y[shown], fitted[shown], losses, caption + note)


def _view(figure: Figure, first: Pick) -> Update[Pick]:
    fit, worth = figure.subplots(1, 2, width_ratios=[1.15, 1])
    fit.set(xlim=first.limits, ylim=first.limits, title=axis_text(first.outcome, 36))
    fit.set(xlabel="fitted", ylabel="observed")
    fit.locator_params(nbins=5)
    points = plots.live_points(fit, "points", alpha=0.5, markersize=4)
    plots.live_line(fit, "perfect", lw=1.2).set_data(first.limits, first.limits)

    places = np.arange(len(first.names))
    worth.set(xlim=(-0.06, 1), ylim=(places.size - 0.5, -0.5), xlabel="R² lost without it")
    worth.set_title("What each ticked column adds")
    worth.set_yticks(places, [axis_text(name, 24) for name in first.names])
    worth.tick_params(axis="y", length=0)
    worth.spines["left"].set_visible(False)
    worth.grid(axis="x", lw=0.5, alpha=0.5)
    bars = plots.live_line(worth, "bars", lw=10, solid_capstyle="butt")
    ticks = plots.live_points(worth, "ticks", color=style.TRUTH, marker="s", ms=6, alpha=1)
    ignored = plots.live_points(worth, "ignored", color=style.GUIDE, marker="X", ms=8, alpha=1)

    def update(pick: Pick) -> None:
        points.set_data(pick.fitted, pick.observed)
        rows = [pick.names.index(name) for name in pick.losses]
        plots.set_segments(bars, 0, rows, list(pick.losses.values()), rows)
        ticks.set_data(np.full(len(rows), -0.035), rows)
        unused = [pick.names.index(name) for name in pick.ticked if name not in pick.losses]
        ignored.set_data(np.full(len(unused), -0.035), unused)

    return update


def _offer(table: pd.DataFrame, asked: list[str]) -> tuple[dict[str, Floats], str]:
    """The columns to offer, and a note of all that is not offered."""
    for name in asked:
        if name not in table:
            raise DataError(f"The table has no column {name!r}. {suggestion(name, table.columns)}")
    note = ""
    if len(table) > MOST_ROWS:
        note = f" This uses a random {MOST_ROWS:,} of the table's {len(table):,} rows."
        table = table.iloc[spread_out(len(table), MOST_ROWS)]
    faults = {name: why for name in table.columns if (why := _why_unusable(table[name]))}
    for name in asked:
        if name in faults:
            raise DataError(
                f"{name!r} cannot be used ({faults[name]}). Convert it, or choose another."
            )
    for why in dict.fromkeys(faults.values()):
        note += f" Not offered ({why}): {listing([n for n in faults if faults[n] == why], 4)}."
    usable = [name for name in table.columns if name not in faults]
    numeric = [name for name in usable if holds_numbers(table[name])]
    if len(usable) < 2 or not numeric:
        raise DataError(
            "The table needs a column of numbers that vary, and one other column of numbers or "
            f"of at most {MOST_LEVELS} labels. Check `table.dtypes`.{note}"
        )
    kept = list(dict.fromkeys([*(asked or numeric[:1]), *usable]))[:MOST_COLUMNS]
    if len(kept) < len(usable):
        note += (
            f" Only {MOST_COLUMNS} of {len(usable):,} columns fit here; name others as covariates "
            "to see them."
        )
    return {name: _block(table[name]) for name in usable if name in kept}, note


def pick_a_model(
    table: pd.DataFrame, outcome: str | None = None, covariates: Sequence[str] = ()
) -> Explorer[Pick]:
    """Tick covariates and choose an outcome, starting from those that are named.

    Text columns become dummies. Each fit leaves out the rows with a gap in its own columns.
    """
    table = named_columns(table)
    ticked = [covariates] if isinstance(covariates, str) else [str(name) for name in covariates]
    if outcome is None:
        usable = (n for n in table if holds_numbers(table[n]) and not _why_unusable(table[n]))
        outcome = next((name for name in usable if name not in ticked), None)
    blocks, note = _offer(table, ticked if outcome is None else [str(outcome), *ticked])
    outcomes = [name for name in blocks if holds_numbers(table[name])]
    if str(outcome) not in outcomes:
        raise DataError(f"The outcome must hold numbers. Choose from {listing(outcomes, 12)}.")
    others = [name for name in blocks if name != str(outcome)]
    ticked = ticked or others[:1]
    # A column's own name could clash with an argument such as `seed`.
    switches = {f"column_{i}": name for i, name in enumerate([*others, str(outcome)])}

    def compute(outcome: str, **on: bool) -> Pick:
        return _pick(blocks, note, outcome, [name for key, name in switches.items() if on[key]])

    return Explorer(
        description=(
            "Left: the observed outcome against the fitted values. Right: how much R² would fall "
            "if each ticked column were left out."
        ),
        controls=[
            *(Toggle(key, control_text(name), name in ticked) for key, name in switches.items()),
            Choice("outcome", "Outcome", outcomes, start=str(outcome), reframes=True),
        ],
        compute=compute,
        view=_view,
    )
