"""Every public function at three sizes, and every command: python -m benchmarks.interfaces.

The data are skewed, offset, correlated and partly text, unlike those of the other benchmarks.
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import linreg_helpers as lr
from benchmarks.timing import best_times, duration, print_table, seconds
from linreg_helpers.course import workspace
from linreg_helpers.stats.cross_validation import cross_validated_risk
from linreg_helpers.stats.loess import loess
from linreg_helpers.stats.ridge import ridge
from linreg_helpers.stats.tree import grow_tree

SIZES = (100, 100_000, 1_000_000)
FORMULA = "price ~ area + rooms + year + town"


def houses(n: int) -> pd.DataFrame:
    rng = np.random.default_rng(n)
    area, year = rng.lognormal(4.5, 0.4, n), rng.integers(1950, 2025, n)
    rooms, town = (area / 25 + rng.normal(0, 0.5, n)).round(), rng.choice(list("abcdef"), n)
    price = 2000 * area + 800 * (year - 1950) + 200 * area * rng.standard_t(4, n)
    return pd.DataFrame({"price": price, "area": area, "rooms": rooms, "year": year, "town": town})


def calls(data: pd.DataFrame) -> dict[str, Callable[[], object]]:
    """Each call on a model includes its fit, so that nothing is served from a cache."""
    X, y = data[["area", "rooms", "year"]], data["price"]
    fit = partial(lr.fit_formula, FORMULA, data)
    return {
        "`fit`": lambda: lr.fit(X, y),
        "`fit_formula`": fit,
        "and `summary`": lambda: repr(fit().summary()),
        "and `predict` on every row": lambda: fit().predict(data),
        "and `prediction_interval`": lambda: fit().prediction_interval(data),
        "and a nested `f_test`": lambda: fit().f_test(lr.fit(X, y)),
        "and `cooks_distance`": lambda: fit().cooks_distance,
        "and `vif`": lambda: fit().vif,
        "and HC3 errors": lambda: fit().with_robust_errors().standard_errors,
        "and 100 pairs bootstraps": lambda: fit().bootstrap("pairs", 100),
        "and 100 residual bootstraps": lambda: fit().bootstrap("residual", 100),
        "and `plot_diagnostics`": lambda: lr.plot_diagnostics(fit()),
        "`simulate`, 100 times": lambda: lr.simulate(X, [1, 1, 1], 1, 100),
        "`ridge`": lambda: ridge(X, y, penalty=1),
        "`grow_tree`, depth 4": lambda: grow_tree(X, y, depth=4),
        "`loess` at 50 points": lambda: loess(X["area"], y, at=np.linspace(50, 150, 50)),
        "`cross_validated_risk` of ridge": lambda: cross_validated_risk(
            lambda old, outcome, new: ridge(old, outcome, penalty=1).predict(new), X, y
        ),
    }


def command_seconds(command: str, folder: str) -> float:
    line = [sys.executable, "-m", "linreg_helpers", *command.split()]
    return seconds(partial(subprocess.run, line, cwd=folder, check=True, capture_output=True))


def main() -> None:
    tables = [calls(houses(n)) for n in SIZES]
    rows = (
        [name, *map(duration, best_times(*(table[name] for table in tables), rounds=2))]
        for name in tables[0]
    )
    print_table(["Call", *(f"{n:,} rows" for n in SIZES)], rows)
    commands = ["--help", "progress", "build --check", "assign 02 06 --out hw", "export site"]
    with tempfile.TemporaryDirectory() as folder:
        workspace.prepare(Path(folder))
        times = ([f"`linreg {c}`", duration(command_seconds(c, folder))] for c in commands)
        print_table(["Command", "Time"], times)


if __name__ == "__main__":
    main()
