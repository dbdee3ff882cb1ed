"""From a new Python to a first fit, beside statsmodels: python -m benchmarks.startup."""

import subprocess
import sys
from functools import partial

from benchmarks.timing import best_times, duration, print_table
from linreg_helpers.locations import DATA

OURS = """
import linreg_helpers as lr
cars = lr.load("mpg")
model = lr.fit(cars["horsepower"].to_numpy(), cars["mpg"].to_numpy())
model.coefficients, model.standard_errors, model.p_values, model.r_squared
"""
STATSMODELS = """
import sys, pandas as pd, statsmodels.api as sm
cars = pd.read_csv(sys.argv[1])
result = sm.OLS(cars["mpg"].to_numpy(), sm.add_constant(cars["horsepower"].to_numpy())).fit()
result.params, result.bse, result.pvalues, result.rsquared
"""


def run(program: str) -> None:
    subprocess.run([sys.executable, "-c", program, DATA / "mpg.csv"], check=True)


if __name__ == "__main__":
    mine, theirs = best_times(partial(run, OURS), partial(run, STATSMODELS))
    print_table(
        ["Task", "Ours", "statsmodels"],
        [["import, load mpg, fit", duration(mine), f"{duration(theirs)} ({theirs / mine:.1f}×)"]],
    )
