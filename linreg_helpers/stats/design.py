"""The design matrix, handed out a block of rows at a time so that it is never built whole."""

from collections.abc import Iterator, Sequence
from math import inf

import numpy as np

from linreg_helpers.stats.arrays import Floats

INTERCEPT = "Intercept"
COPY_LIMIT = 4_000_000  # numbers (32 MB); a larger X is read where it lies
BLOCK_SIZE = 40_000  # numbers, so that a block stays in the processor's cache


def exact_shifts(sample: Floats) -> list[float]:
    """For each row of `sample`, its least value if all lie within a factor 2 of it; else 0.

    Such a subtraction is exact in floating point (Sterbenz's lemma), and it takes away the large
    offset that makes years or timestamps look like the column of ones.

    >>> exact_shifts(np.array([[2001.0, 2002.0, 2003.0], [1.0, 5.0, 9.0]]))
    [2001.0, 0.0]
    """
    ranges = zip(sample.min(axis=1).tolist(), sample.max(axis=1).tolist(), strict=True)
    return [
        low if 0 < high <= 2 * low < inf or -inf < 2 * high <= low < 0 else 0.0
        for low, high in ranges
    ]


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
        if not self.is_borrowed:
            columns = np.array(columns, dtype=float, order="C").reshape(len(names), n)
        self.columns = columns
        shift = [0.0] * self.p
        if intercept and n:
            # A row that the sample misses may be rounded, but by no more than its last digit.
            shift[1:] = exact_shifts(self._covariates(slice(None, None, 1 + n // 2000)))
        self.shift = np.array(shift)
        self._shifted = [j for j, amount in enumerate(shift) if amount]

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
            for j in self._shifted:
                block[j] -= self.shift[j]
            yield rows, block.T

    def times(self, right: Floats) -> Floats:
        """Z @ right."""
        X = self.columns.T if isinstance(self.columns, np.ndarray) else None
        if X is not None and X.dtype == float and X.flags.forc and not self._shifted:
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
