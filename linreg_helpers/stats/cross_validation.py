"""Estimating a method's risk on new data by holding out each part of the sample in turn."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.errors import DataError, counted
from linreg_helpers.stats.plain_data import as_columns, as_pairs, whole_number

# method(X_train, y_train, X_new) gives a prediction for each row of X_new.
Method = Callable[[Floats, Floats, Floats], ArrayLike]


def assign_folds(n: int, k: int = 10, seed: int = 0) -> NDArray[np.int_]:
    """A fold from 0 to k − 1 for each of n rows, at random. Sizes differ by at most one.

    >>> np.bincount(assign_folds(10, k=3)).tolist()
    [4, 3, 3]
    """
    n, k = whole_number(n, "n", 1), whole_number(k, "k", 2)
    if k > n:
        raise DataError(f"{k:,} folds cannot be cut from {counted(n, 'row')}. Lower k.")
    return np.random.default_rng(whole_number(seed, "seed", 0)).permutation(n) % k


def held_out_predictions(
    method: Method, X: ArrayLike, y: ArrayLike, k: int = 10, seed: int = 0
) -> Floats:
    """ŷ₍₋ᵢ₎: each row's prediction from a fit to all the folds but its own.

    The method gets X as an array, flat if X was flat.

    >>> def mean(X, y, new): return np.full(len(new), y.mean())
    >>> held_out_predictions(mean, [1, 2, 3], [0, 2, 10], k=3).tolist()
    [6.0, 5.0, 1.0]
    """
    if not callable(method):
        raise DataError("method must be a function of (X_train, y_train, X_new).")
    matrix, y = as_pairs(X, y)
    X = matrix[:, 0] if np.ndim(X) == 1 else matrix
    fold = assign_folds(len(y), k, seed)
    predictions = np.empty(len(y))
    for j in range(fold.max() + 1):
        held = fold == j
        given = as_columns(method(X[~held], y[~held], X[held]), "The method's result", 1)
        if len(given) != held.sum():
            raise DataError(
                f"The method gave {counted(len(given), 'prediction')} for "
                f"{counted(int(held.sum()), 'new row')}. Return one for each row of X_new."
            )
        predictions[held] = given[:, 0]
    return predictions


def cross_validated_risk(
    method: Method, X: ArrayLike, y: ArrayLike, k: int = 10, seed: int = 0
) -> float:
    """CV = Σ (yᵢ − ŷ₍₋ᵢ₎)² / n. Whatever is learnt from the data belongs inside `method`.

    >>> def mean(X, y, new): return np.full(len(new), y.mean())
    >>> cross_validated_risk(mean, [1, 2, 3], [0, 2, 10], k=3)
    42.0
    """
    predictions = held_out_predictions(method, X, y, k, seed)
    return float(np.mean((np.asarray(y, dtype=float).ravel() - predictions) ** 2))
