"""Splitting many replicates into batches that bound the memory used."""

from collections.abc import Iterator
from numbers import Real

from linreg_helpers.stats.errors import DataError

BATCH_SIZE = 100_000  # numbers in one batch
MAX_RESULTS = 200_000_000  # replicates × coefficients
LONG_RUN = 200_000_000  # numbers in all batches: a few seconds of work


def replicate_count(replicates: float, p: int) -> int:
    """The number of replicates, once it is known to be whole, positive and within the limit."""
    if not isinstance(replicates, Real) or not replicates >= 1 or replicates % 1:
        raise DataError(f"replicates must be a whole number, 1 or more; it is {replicates!r}.")
    if replicates * p > MAX_RESULTS:
        raise DataError(
            f"{int(replicates):,} replicates would not fit in memory. "
            f"For this model, ask for at most {MAX_RESULTS // p:,}."
        )
    return int(replicates)


def batches(replicates: int, size_of_one: int) -> Iterator[slice]:
    """Consecutive slices of the replicates, with a progress bar if the run is long.

    >>> list(batches(5, size_of_one=BATCH_SIZE // 3))
    [slice(0, 3, None), slice(3, 5, None)]
    """
    step = max(1, BATCH_SIZE // size_of_one)
    slices = (slice(i, min(i + step, replicates)) for i in range(0, replicates, step))
    # The size of the job decides, not the clock, so a notebook's output is the same everywhere.
    if replicates * size_of_one < LONG_RUN:
        yield from slices
        return
    from tqdm import tqdm

    with tqdm(total=replicates, unit=" fits", leave=False) as bar:
        for batch in slices:
            yield batch
            bar.update(batch.stop - batch.start)
