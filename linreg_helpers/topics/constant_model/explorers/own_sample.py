"""Fit a constant to a small sample, then score it on that sample and on the population."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.datasets.bundled import load
from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.topics.constant_model.risks import squared_risk

SAMPLES = 2000
SHOWN = 1  # the sample that is drawn; with the first seed, its true risk is close to the average
SIZE = Steps("n", "Cars in a sample, n", [1, 2, 3, 5, 10, 20, 50, 100], start=20)
GUESSES = np.linspace(5, 48, 87)


@dataclass(frozen=True)
class Scores:
    """`own` and `true` hold each sample's two scores; `sample` is the one on show."""

    population: Floats
    sample: Floats
    own: Floats
    true: Floats

    @property
    def caption(self) -> str:
        return (
            f"This sample of {self.sample.size} has mean {self.sample.mean():.1f} mpg. That guess "
            f"scores {self.own[SHOWN]:.1f} mpg² on its own sample and {self.true[SHOWN]:.1f} on "
            f"the population. Over {SAMPLES:,} samples the two scores average "
            f"{self.own.mean():.1f} and {self.true.mean():.1f}."
        )


def score_samples(population: Floats, n: int, seed: int) -> Scores:
    # One column per sample, so that a larger n adds cars to the same samples.
    samples = np.random.default_rng(seed).choice(population, (n, SAMPLES))
    guesses = samples.mean(axis=0)
    own = np.mean((samples - guesses) ** 2, axis=0)
    true = population.var() + (guesses - population.mean()) ** 2
    return Scores(population, samples[:, SHOWN], own, true)


def _view(figure: Figure, first: Scores) -> Update[Scores]:
    one, many = figure.subplots(1, 2, width_ratios=[1.5, 1])
    one.set(xlim=GUESSES[[0, -1]], ylim=(-18, 300), title="One sample")
    one.set(xlabel="guess c (mpg)", ylabel="mean squared loss (mpg²)")
    risks = squared_risk(first.population, GUESSES)
    one.plot(GUESSES, risks, label="risk, on the population", **style.TRUE_LINE)
    curve = plots.live_line(one, "curve", label="empirical risk, on the sample")
    cars = plots.live_points(one, "sample", alpha=0.7, ms=6, label="sampled car")
    gap = plots.live_line(one, "gap", color=style.GUIDE, lw=1)
    own_spot = plots.live_points(one, "own spot", color=style.FIT, alpha=1, ms=10)
    true_spot = plots.live_points(one, "true spot", color=style.TRUTH, marker="s", alpha=1, ms=8)

    many.set(xlim=(-0.6, 1.6), ylim=(0, 135), title=f"Average of {SAMPLES:,} samples")
    many.set_xticks([0, 1], ["its own sample", "the population"])
    many.set(xlabel="the sample's mean, scored on", ylabel="mean squared loss (mpg²)")
    own_bar = plots.live_area(many, "own bar", color=style.FIT, alpha=0.85)
    true_bar = plots.live_area(many, "true bar", color=style.TRUTH, alpha=0.7)
    many.axhline(first.population.var(), color=style.GUIDE, ls=":", label="least possible risk")
    plots.legend_below(figure)

    def update(scores: Scores) -> None:
        guess = scores.sample.mean()
        curve.set_data(GUESSES, squared_risk(scores.sample, GUESSES))
        cars.set_data(scores.sample, np.full(scores.sample.size, -10))
        gap.set_data([guess, guess], [scores.own[SHOWN], scores.true[SHOWN]])
        own_spot.set_data([guess], [scores.own[SHOWN]])
        true_spot.set_data([guess], [scores.true[SHOWN]])
        plots.set_histogram(own_bar, [-0.3, 0.3], [scores.own.mean()])
        plots.set_histogram(true_bar, [0.7, 1.3], [scores.true.mean()])

    return update


def mark_your_own_work() -> Explorer[Scores]:
    return Explorer(
        description=(
            "Left: one small sample's empirical risk curve beside the population's risk curve, "
            "with the sample's mean marked on both. Right: the two scores, averaged over samples."
        ),
        controls=[SIZE],
        compute=partial(score_samples, load("mpg")["mpg"].to_numpy(float)),
        view=_view,
    )
