"""Robust local regression: at each place, a weighted line through the nearest points."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.plain_data import as_columns, as_pairs, one_number, whole_number

EXACT_PLACES = 500
BATCH_SIZE = 50_000  # weights held at once


def loess(
    x: ArrayLike, y: ArrayLike, at: ArrayLike | None = None, span: float = 0.5, rounds: int = 3
) -> Floats:
    """At each x₀ in `at` (or in x), the a that minimises Σ wᵢ·tᵢ·(yᵢ − a − b(xᵢ − x₀))².

    wᵢ = tricube((xᵢ − x₀)/h), where h reaches the nearest `span` of the points. The trust tᵢ is 1
    at first, and each of `rounds` refits sets it to bisquare(eᵢ / (6·median|e|)).

    >>> x, y = np.arange(20), 2.0 * np.arange(20)
    >>> y[10] = 100
    >>> [loess(x, y, at=10, span=0.8, rounds=r).round(1).item() for r in (0, 3)]
    [28.6, 20.0]
    """
    column, y = as_pairs(x, y, width=1)
    places = column[:, 0] if at is None else as_columns(at, "at", 1)[:, 0]
    if not 0 < one_number(span, "span") <= 1:
        raise DataError(f"span is a share of the points, above 0 and at most 1; it is {span}.")
    k = int(span * len(y) + 1e-10)
    if k < 3:
        raise DataError(
            f"A span of {span} takes {k} of the {len(y):,} points, and a local line needs 3. "
            "Widen the span or add rows."
        )
    order = column[:, 0].argsort(kind="stable")
    x, y, trust = column[order, 0], y[order], np.ones(len(y))
    # When most points are fitted exactly, rounding noise must not pass for the typical miss.
    least_miss = 1e-9 * np.mean(abs(y - np.median(y))) + np.finfo(float).tiny
    for _ in range(whole_number(rounds, "rounds", 0)):
        misses = abs(y - _curve(x, y, trust, k, x))
        limit = 6 * max(np.median(misses), least_miss)
        trust = bisquare(np.minimum(misses, limit) / limit)
    return _curve(x, y, trust, k, places)


def tricube(u: ArrayLike) -> Floats:
    """(1 − |u|³)³ for |u| < 1, and 0 beyond.

    >>> tricube([0, -0.5, 2]).round(2).tolist()
    [1.0, 0.67, 0.0]
    """
    size = np.minimum(np.abs(u), 1.0)
    inner = 1 - size * size * size
    return inner * inner * inner


def bisquare(u: ArrayLike) -> Floats:
    """(1 − u²)² for |u| < 1, and 0 beyond.

    >>> bisquare([0, -0.5, 2]).tolist()
    [1.0, 0.5625, 0.0]
    """
    return (1 - np.minimum(np.abs(u), 1.0) ** 2) ** 2


def _curve(x: Floats, y: Floats, trust: Floats, k: int, places: Floats) -> Floats:
    """Fit at each distinct place or, to keep the time linear in n, at some and join them up."""
    anchors = np.unique(places)
    count = max(EXACT_PLACES, 20 * len(x) // k)
    if len(anchors) > count:
        by_rank = np.linspace(0, len(anchors) - 1, count // 2).astype(int)
        by_value = anchors.searchsorted(np.linspace(anchors[0], anchors[-1], count // 2))
        anchors = anchors[np.unique(np.r_[by_rank, by_value, np.maximum(by_value - 1, 0)])]
    # x is sorted, so the k nearest points are a run, and these are the runs' first rows.
    starts = np.searchsorted(x[:-k] / 2 + x[k:] / 2, anchors)
    batches = np.array_split(np.arange(len(anchors)), -(-len(anchors) // max(1, BATCH_SIZE // k)))
    heights = [_local_lines(x, y, trust, k, anchors[rows], starts[rows]) for rows in batches]
    return np.interp(places, anchors, np.concatenate(heights))


def _local_lines(
    x: Floats, y: Floats, trust: Floats, k: int, places: Floats, starts: np.ndarray
) -> Floats:
    near_x, near_y, near_trust = (sliding_window_view(v, k)[starts] for v in (x, y, trust))
    d = near_x - places[:, None]
    h = np.maximum(-d[:, 0], d[:, -1])
    u = d / np.where(h > 0, h, 1)[:, None]
    w = tricube(u) * near_trust
    total = w.sum(axis=1)
    w /= np.where(total > 0, total, 1)[:, None]
    u_mean, y_mean = np.vecdot(w, u), np.vecdot(w, near_y)
    centred = u - u_mean[:, None]
    variance = np.vecdot(w * centred, centred)
    covariance = np.vecdot(w * centred, near_y - y_mean[:, None])
    # With all the weight on one value of x there is no slope, and the line is flat.
    heights = y_mean - u_mean * covariance / np.where(variance > 1e-14, variance, np.inf)
    # Ties can fill a window or sit wholly on its edge, and a whole window can be distrusted.
    for i in np.flatnonzero((h == 0) | (total == 0)):
        rows = slice(x.searchsorted(near_x[i, 0]), x.searchsorted(near_x[i, -1], side="right"))
        is_trusted = trust[rows].any()
        heights[i] = np.average(y[rows], weights=trust[rows]) if is_trusted else np.median(y[rows])
    return heights
