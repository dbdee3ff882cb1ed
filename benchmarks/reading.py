"""read_table beside pandas.read_csv on clean files: python -m benchmarks.reading"""

import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import linreg_helpers as lr
from benchmarks.timing import best_times, duration, print_table


def tables() -> Iterator[tuple[str, pd.DataFrame]]:
    cars = lr.load("mpg")
    yield "mpg", cars
    for n in (20_000, 200_000):
        yield "mpg, resampled", cars.sample(n, replace=True, random_state=0, ignore_index=True)
    for n in (20_000, 200_000):
        yield (
            "random floats",
            pd.DataFrame(np.random.default_rng(0).normal(size=(n, 10))).add_prefix("x"),
        )


def compare(name: str, table: pd.DataFrame, path: Path) -> list[str]:
    table.to_csv(path, index=False)
    pd.testing.assert_frame_equal(lr.read_table(path), table, check_exact=True)
    ours, theirs = best_times(partial(lr.read_table, path), partial(pd.read_csv, path), rounds=3)
    return [
        name,
        f"{len(table):,} × {table.shape[1]}",
        f"{path.stat().st_size / 1e6:.2f}",
        duration(ours),
        duration(theirs),
        f"{ours / theirs:.1f}×",
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            ["File", "Shape", "MB", "read_table", "pandas.read_csv", "Time against pandas"],
            (compare(name, table, Path(folder) / "table.csv") for name, table in tables()),
        )


if __name__ == "__main__":
    main()
