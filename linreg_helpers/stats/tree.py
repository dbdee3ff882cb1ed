"""A regression tree: least squares on the indicators of a partition that the data choose."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError
from linreg_helpers.stats.plain_data import as_new_rows, as_pairs, column_names, whole_number

MAX_DEPTH = 100


@dataclass(frozen=True)
class Node:
    """Rows with X[:, column] ≤ cut go to the first child. A leaf has no children."""

    mean: float
    column: int = 0
    cut: float = np.nan
    children: tuple["Node", ...] = ()


@dataclass(frozen=True)
class Tree:
    root: Node
    width: int
    names: list[Any] | None

    def predict(self, X: ArrayLike, depth: int = MAX_DEPTH) -> Floats:
        """ŷ = Σₖ ȳₖ·1[x is in leaf k]. With `depth`, as if growth had stopped there."""
        X = as_new_rows(X, self.names, self.width)
        predictions = np.empty(len(X))

        def send(node: Node, rows: NDArray[np.int_], levels: int) -> None:
            if not node.children or not levels:
                predictions[rows] = node.mean
            elif rows.size:
                is_low = X[rows, node.column] <= node.cut
                send(node.children[0], rows[is_low], levels - 1)
                send(node.children[1], rows[~is_low], levels - 1)

        send(self.root, np.arange(len(X)), whole_number(depth, "depth", 0))
        return predictions


def grow_tree(X: ArrayLike, y: ArrayLike, depth: int, min_leaf: int = 1) -> Tree:
    """Make the cut with the least Σ_low (y − ȳ_low)² + Σ_high (y − ȳ_high)², then cut each side.

    Growth stops `depth` cuts down, or where a side would have fewer than `min_leaf` rows.

    >>> tree = grow_tree([1, 2, 3, 4], [1, 3, 10, 12], depth=1)
    >>> tree.root.cut, tree.predict([0, 9]).tolist()
    (2.5, [2.0, 11.0])
    """
    matrix, y = as_pairs(X, y)
    if whole_number(depth, "depth", 0) > MAX_DEPTH:
        raise DataError(f"depth can be at most {MAX_DEPTH}; it is {depth}.")
    root = _grow(matrix, y, depth, whole_number(min_leaf, "min_leaf", 1))
    return Tree(root, matrix.shape[1], column_names(X))


def _grow(X: Floats, y: Floats, depth: int, min_leaf: int) -> Node:
    mean = float(y.mean())
    if depth == 0 or len(y) < 2 * min_leaf or y.min() == y.max():
        return Node(mean)
    gains, cuts = zip(*(_best_cut(x, y - mean, min_leaf) for x in X.T), strict=True)
    column = gains.index(max(gains))
    if gains[column] < 0:
        return Node(mean)
    is_low = X[:, column] <= cuts[column]
    children = (_grow(X[side], y[side], depth - 1, min_leaf) for side in (is_low, ~is_low))
    return Node(mean, column, cuts[column], tuple(children))


def _best_cut(x: Floats, e: Floats, min_leaf: int) -> tuple[float, float]:
    """(fall in RSS, cut), with a fall of −1 if no cut is allowed.

    If the m lowest rows' centred outcomes e sum to S, cutting there lowers RSS by S²·n/(m(n − m)).
    """
    order = x.argsort(kind="stable")
    x, n, m = x[order], len(x), np.arange(1, len(x))
    gain = e[order].cumsum()[:-1] ** 2 * n / (m * (n - m))
    gain[(x[:-1] == x[1:]) | (m < min_leaf) | (n - m < min_leaf)] = -1
    best = gain.argmax()
    # Halfway between neighbouring floats can round up to the higher one.
    halfway = x[best] / 2 + x[best + 1] / 2
    return float(gain[best]), float(halfway if halfway < x[best + 1] else x[best])
