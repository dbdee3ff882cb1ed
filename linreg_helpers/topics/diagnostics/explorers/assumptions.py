"""Break one assumption of the Gaussian model, and count how often 95% intervals still hold."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Choice, Slider, Steps, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.draws import standard_noise
from linreg_helpers.stats.hypotheses import t_multiplier
from linreg_helpers.stats.simulation import refit

STUDIES = 2000
FAULTS = ["curved mean", "unequal spread", "correlated noise", "skewed noise"]
TARGETS = ["the slope", "the mean\nat x = 10", "a new y\nat x = 10"]
NEW_ROW = np.array([1.0, 10.0])


@dataclass(frozen=True)
class Trial:
    fault: str
    strength: float
    sandwich: bool
    x: Floats
    mean: Floats
    y: Floats
    fitted: Floats
    coverage: Floats
    new_above: float

    @property
    def caption(self) -> str:
        state = f"{self.fault.capitalize()} at strength {self.strength:.1f}"
        slope, mean, new = self.coverage
        return (
            f"{state if self.strength else 'Nothing broken'}, {self.x.size} points, "
            f"{'sandwich' if self.sandwich else 'usual'} errors. In {STUDIES:,} studies, the 95% "
            f"intervals catch the slope {slope:.0%} of the time, the mean {mean:.0%} and a new y "
            f"{new:.0%} ({self.new_above:.1%} of new y fall above, "
            f"{1 - new - self.new_above:z.1%} below)."
        )


def _noise(fault: str, strength: float, x: Floats, z: Floats) -> Floats:
    """Noise with mean 0 and an average variance of 1, so that only the named fault changes."""
    if fault == "unequal spread":
        sd = np.exp(0.25 * strength * x)
        return z * (sd / np.sqrt(np.mean(sd[:-1] ** 2)))
    if fault == "correlated noise":
        # Each point inherits part of its left neighbour's noise. The new observation does not.
        rho, chain = 0.9 * strength, z.T.copy()
        for i in range(1, x.size - 1):
            chain[i] = rho * chain[i - 1] + np.sqrt(1 - rho**2) * chain[i]
        return chain.T
    if fault == "skewed noise" and strength:
        return np.expm1(strength * z - strength**2 / 2) / np.sqrt(np.expm1(strength**2))
    return z


def run_trial(strength: float, fault: str, n: int, sandwich: bool, seed: int) -> Trial:
    # As with horsepower, most x are small and a few are large.
    x = np.r_[10 * np.linspace(0, 1, n) ** 2, NEW_ROW[1]]
    mean = 0.5 * x + (0.14 * strength * ((x - 4.5) ** 2 - 12) if fault == "curved mean" else 0)
    # The last column is for the new observation.
    outcomes = mean + _noise(fault, strength, x, standard_noise(seed, STUDIES, n + 1))
    X, Y = with_ones(x[:n]), outcomes[:, :n]
    fits = refit(X, Y)

    # The slope and the prediction are both weighted sums of y.
    solver = np.linalg.pinv(X)
    weights = np.column_stack([solver[1], NEW_ROW @ solver])
    if sandwich:
        leverage = np.vecdot(X, solver.T)
        variances = (Y - fits.coefficients @ X.T) ** 2 @ (weights / (1 - leverage[:, None])) ** 2
    else:
        variances = np.outer(fits.sigma**2, np.sum(weights**2, axis=0))
    variances = np.column_stack([variances, variances[:, 1] + fits.sigma**2])
    margins = t_multiplier(0.95, n - 2) * np.sqrt(variances)

    predictions = fits.coefficients @ NEW_ROW
    best_slope = solver[1] @ mean[:n]
    misses = np.column_stack(
        [best_slope - fits.coefficients[:, 1], mean[n] - predictions, outcomes[:, n] - predictions]
    )
    coverage = np.mean(np.abs(misses) <= margins, axis=0)
    above = float(np.mean(misses[:, 2] > margins[:, 2]))
    fitted = X @ fits.coefficients[0]
    return Trial(fault, strength, sandwich, x[:n], mean[:n], Y[0], fitted, coverage, above)


def _view(figure: Figure, _: Trial) -> Update[Trial]:
    data, score = figure.subplots(1, 2, width_ratios=[1.25, 1])
    data.set(xlim=(-0.3, 10.3), ylim=(-4, 12), xlabel="x", ylabel="y", title="One of the studies")
    points = plots.live_points(data, "points", alpha=0.7)
    truth = plots.live_line(data, "truth", label="true mean", **style.TRUE_LINE)
    line = plots.live_line(data, "line", label="fitted line")

    score.set(xlim=(-0.6, 2.6), ylim=(0, 102), ylabel="coverage (%)")
    score.set_title("How often a 95% interval catches…")
    score.set_xticks(range(3), TARGETS)
    bars = [plots.live_area(score, f"bar {i}", alpha=0.7) for i in range(3)]
    promise = plots.live_line(score, "promise", color=style.TRUTH, ls=":", label="the promised 95%")
    promise.set_data([-0.6, 2.6], [95, 95])
    plots.legend_below(figure)

    def update(trial: Trial) -> None:
        points.set_data(trial.x, trial.y)
        truth.set_data(trial.x, trial.mean)
        line.set_data(trial.x, trial.fitted)
        for i, (bar, share) in enumerate(zip(bars, trial.coverage, strict=True)):
            plots.set_histogram(bar, [i - 0.33, i + 0.33], [100 * share])

    return update


def break_an_assumption() -> Explorer[Trial]:
    return Explorer(
        description=(
            "Left: one simulated study with one assumption broken. Right: how often the 95% "
            "intervals for the slope, the mean and a new outcome really catch their targets."
        ),
        controls=[
            Slider("strength", "How badly broken", 0, 1, 0.1, start=1),
            Choice("fault", "What is wrong", FAULTS, start="unequal spread"),
            Steps("n", "Points in a study, n", [10, 20, 40, 80, 160], start=80),
            Toggle("sandwich", "Use sandwich errors (section 6)"),
        ],
        compute=run_trial,
        view=_view,
    )
