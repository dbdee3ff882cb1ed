"""The design matrix, handed out a block of rows at a time so that it is never built whole."""

from collections.abc import Iterator, Sequence
from math import inf

import numpy as np

from linreg_helpers.stats.arrays import Floats

INTERCEPT = "Intercept"
COPY_LIMIT = 4_000_000  # numbers (32 MB); a larger X is read where it lies
BLOCK_SIZE = 40_000  # numbers, so that a block stays in the processor's cache


def exact_shifts(sample: Floats, start: int = 0) -> dict[int, float]:
    """{row: least value} for the rows, counted from `start`, that stay within a factor 2 of it.

    Such a subtraction is exact in floating point (Sterbenz's lemma), and it takes away the large
    offset that makes years or timestamps look like the column of ones.

    >>> exact_shifts(np.array([[2001.0, 2002.0, 2003.0], [1.0, 5.0, 9.0]]))
    {0: 2001.0}
    """
    shifts = {}
    highest = sample.argmax(axis=1).tolist()  # on short rows, half the time of max
    for j, lowest in enumerate(sample.argmin(axis=1).tolist()):
        low, high = sample.item(j, lowest), sample.item(j, highest[j])
        if 0.0 < high <= 2.0 * low < inf or -inf < 2.0 * high <= low < 0.0:
            shifts[start + j] = low
    return shifts


class Design:
    """Z = [1, X − shift]: the columns that the solver sees. Without an intercept, Z = X.

    `columns` holds the covariates, one column of X in each item.

    >>> design = Design(["year"], np.array([[2001, 2002, 2004]]), n=3, intercept=True)
    >>> design.terms, design.times(np.array([10.0, 1.0])).tolist()
    (['Intercept', 'year'], [10.0, 11.0, 13.0])
    """

    def __init__(
        self,
        names: Sequence[str],
        columns: np.ndarray | Sequence[np.ndarray],
        n: int,
        intercept: bool,
    ) -> None:
        self.terms = [INTERCEPT] * intercept + list(names)
        self.n, self.p, self.intercept = n, len(self.terms), intercept
        self.is_borrowed = n * len(names) > COPY_LIMIT
        # A row that the sample misses may be rounded, but by no more than its last digit.
        spread_out = slice(None, None, 1 + n // 2000)
        if self.is_borrowed:
            self.columns = columns
            sample = self._covariates(spread_out)
        else:
            self.columns = np.array(columns, dtype=float, order="C").reshape(len(names), n)
            sample = self.columns[:, spread_out]
        self.shifts = exact_shifts(sample, start=1) if intercept and n else {}

    def shift(self) -> Floats:
        """What is taken from each column."""
        shift = np.zeros(self.p)
        for j, amount in self.shifts.items():
            shift[j] = amount
        return shift

    def _covariates(self, rows: slice, out: Floats | None = None) -> Floats:
        if out is None:
            out = np.empty((len(self.columns), len(range(self.n)[rows])))
        if isinstance(self.columns, np.ndarray):
            out[:] = self.columns[:, rows]
        else:
            for j, column in enumerate(self.columns):
                out[j] = column[rows]
        return out

    def blocks(self, spare: int = 0) -> Iterator[tuple[slice, Floats]]:
        """(rows, Z[rows]) in turn, with `spare` unfilled columns on the right for the caller."""
        height = max(BLOCK_SIZE // self.p, 2_000)
        for start in range(0, self.n, height):
            rows = slice(start, min(start + height, self.n))
            block = np.empty((self.p + spare, rows.stop - start))
            block[: self.intercept] = 1.0
            self._covariates(rows, out=block[self.intercept : self.p])
            for j, amount in self.shifts.items():
                block[j] -= amount
            yield rows, block.T

    def times(self, right: Floats) -> Floats:
        """Z @ right."""
        X = self.columns.T if isinstance(self.columns, np.ndarray) else None
        if X is not None and X.dtype == float and X.flags.forc and not self.shifts:
            product = X @ right[self.intercept :]
            product += right[0] if self.intercept else 0.0
            return product
        product = np.empty((self.n, *right.shape[1:]))
        for rows, block in self.blocks():
            product[rows] = block @ right
        return product

    def with_ones(self, covariates: Floats) -> Floats:
        """Rows of covariates, with the column of ones if the model has one."""
        return np.column_stack([np.ones((len(covariates), int(self.intercept))), covariates])

    def matrix(self) -> Floats:
        """X whole and unshifted, with its column of ones."""
        return self.with_ones(self._covariates(slice(None)).T)
