"""Correct digits on NIST's linear regression sets: python -m benchmarks.accuracy FOLDER.

FOLDER holds the eleven .dat files of NIST's Statistical Reference Datasets for linear regression.
"""

import argparse
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import statsmodels.api as sm
from numpy.typing import ArrayLike
from sklearn.linear_model import LinearRegression

import linreg_helpers as lr
from benchmarks.timing import print_table
from linreg_helpers.stats.arrays import Floats

FIRST_DATA_LINE = 61


class Problem(NamedTuple):
    X: Floats
    y: Floats
    intercept: bool
    coefficients: Floats
    standard_errors: Floats


def read_problem(path: Path) -> Problem:
    lines = path.read_text(encoding="ascii").splitlines()
    certified = [line.split() for line in lines if re.match(r"\s*B\d+\s", line)]
    data = np.loadtxt(lines[FIRST_DATA_LINE - 1 :])
    intercept = certified[0][0] == "B0"
    X = data[:, 1:]
    if X.shape[1] == 1:
        X = X ** np.arange(1, len(certified) - intercept + 1)
    values = np.array([row[1:] for row in certified], dtype=float)
    return Problem(X, data[:, 0], intercept, values[:, 0], values[:, 1])


def digits(computed: ArrayLike, certified: Floats) -> str:
    """The fewest correct digits: −log₁₀ of the relative error (absolute where the truth is 0)."""
    errors = np.abs(np.asarray(computed) - certified) / np.where(certified, np.abs(certified), 1)
    return f"{-np.log10(np.clip(errors.max(), 1e-15, 1)):z.1f}"


def scores(path: Path) -> Iterator[str]:
    X, y, intercept, coefficients, standard_errors = read_problem(path)
    design = sm.add_constant(X) if intercept else X
    ours = lr.fit(X, y, intercept=intercept)
    with warnings.catch_warnings(action="ignore"):
        theirs = sm.OLS(y, design).fit()
    learner = LinearRegression(fit_intercept=intercept).fit(X, y)
    yield path.stem
    yield digits(ours.coefficients, coefficients)
    yield digits(theirs.params, coefficients)
    yield digits([learner.intercept_] * intercept + list(learner.coef_), coefficients)
    yield digits(np.linalg.lstsq(design, y)[0], coefficients)
    yield digits(ours.standard_errors, standard_errors)
    yield digits(theirs.bse, standard_errors)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    paths = sorted(parser.parse_args().folder.glob("*.dat"))
    if not paths:
        parser.error("the folder holds no .dat files")
    header = ["Set", "Coefficients: ours", "statsmodels", "scikit-learn", "numpy lstsq"]
    print_table(
        [*header, "Standard errors: ours", "statsmodels"], (list(scores(path)) for path in paths)
    )


if __name__ == "__main__":
    main()
