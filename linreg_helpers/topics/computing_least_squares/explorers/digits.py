"""The digits that the textbook formula and QR keep as the columns close in on each other.

Rounding error differs between computers, so measured digits are drawn and never put in the caption.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import powers
from linreg_helpers.topics.computing_least_squares.conditioning import (
    roughly,
    scaled_condition,
    years_and_mpg,
)

# Cubes of these are whole numbers below 2⁵³, so X itself holds no rounding error.
MIDDLES = [0, 3, 10, 30, 76, 200, 600, 1976, 6000, 20_000, 60_000]
YEARS = np.linspace(-6, 6, 49)
DIGITS = 16


@dataclass(frozen=True)
class Trial:
    """`digits` and `curves` hold the textbook formula's result and then QR's."""

    condition: float
    digits: Floats
    curves: Floats


@dataclass(frozen=True)
class Trials:
    middle: int
    by_middle: dict[int, Trial]

    @property
    def caption(self) -> str:
        condition = self.by_middle[self.middle].condition
        textbook, qr = (max(0, round(DIGITS - k * np.log10(condition))) for k in (2, 1))
        return (
            f"With the years numbered {self.middle - 6} to {self.middle + 6}, the condition number "
            f"is about {roughly(condition)}. Of {DIGITS} digits, the rule of thumb leaves "
            f"{textbook} for the textbook formula and {qr} for QR. The markers show what the "
            "computer really kept."
        )


def _by_inverse(X: Floats, y: Floats) -> Floats:
    try:
        return np.linalg.inv(X.T @ X) @ (X.T @ y)
    except np.linalg.LinAlgError:
        # Rounding can leave XᵀX exactly singular. Then there is no curve, and no correct digit.
        return np.full(X.shape[1], np.nan)


def _by_qr(X: Floats, y: Floats) -> Floats:
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y).astype(float)


@cache
def _trials(degree: int) -> dict[int, Trial]:
    t, y = years_and_mpg()
    # Renumbering leaves the top coefficient alone, so the centred fit gives its true value.
    truth = np.polyfit(t, y, degree)[0]
    trials = {}
    for middle in MIDDLES:
        X = powers(t + middle, degree)
        betas = np.array([_by_inverse(X, y), _by_qr(X, y)])
        errors = np.nan_to_num(abs(betas[:, -1] / truth - 1), nan=1)
        digits = -np.log10(errors.clip(10.0**-DIGITS, 1))
        trials[middle] = Trial(
            scaled_condition(X), digits, betas @ powers(YEARS + middle, degree).T
        )
    return trials


def renumber(middle: int, degree: int) -> Trials:
    return Trials(middle, _trials(degree))


def _view(figure: Figure, _: Trials) -> Update[Trials]:
    kept, data = figure.subplots(1, 2, width_ratios=[1.2, 1])
    kept.set(xscale="log", xlim=(0.5, 2e14), ylim=(-0.7, 16.7), yticks=range(0, 17, 4))
    kept.set(xlabel="condition number κ", ylabel="correct digits")
    kept.set(title="Digits kept in the top coefficient", xticks=10.0 ** np.arange(0, 15, 2))
    for times, label in [(1, "rules of thumb"), (2, None)]:
        ends = [1, 10 ** (DIGITS / times)]
        kept.plot(ends, [DIGITS, 0], ":", color=style.TRUTH, lw=1.2, label=label)
    t, y = years_and_mpg()
    plots.points(data, t + 1976, y, alpha=0.2)
    data.set(xlim=(1969.4, 1982.6), ylim=(0, 60), title="These should be the same curve")
    data.set(xlabel="model year", ylabel=style.LABELS["mpg"], xticks=range(1970, 1983, 3))
    chosen = plots.live_line(kept, "chosen", color=style.GUIDE, lw=1)
    methods = [("textbook formula", style.FIT, "o", "-"), ("QR", style.RIVAL, "s", "--")]
    marks, curves = [], []
    for name, colour, marker, dashes in methods:
        look = {"color": colour, "ls": dashes}
        marks.append(plots.live_line(kept, name, marker=marker, ms=6, lw=1, label=name, **look))
        curves.append(plots.live_line(data, f"{name} curve", lw=2.5, **look))
    plots.legend_below(figure)

    def update(scene: Trials) -> None:
        trials, now = scene.by_middle.values(), scene.by_middle[scene.middle]
        chosen.set_data([now.condition] * 2, kept.get_ylim())
        for i, (mark, curve) in enumerate(zip(marks, curves, strict=True)):
            mark.set_data([trial.condition for trial in trials], [tr.digits[i] for tr in trials])
            curve.set_data(YEARS + 1976, now.curves[i])

    return update


def lose_digits() -> Explorer[Trials]:
    return Explorer(
        description=(
            "Correct digits against the condition number: the textbook formula loses them twice "
            "as fast as QR. Beside that are the two methods' curves of mpg against year, which "
            "part company when the digits run out."
        ),
        controls=[
            Steps("middle", "Call the middle year", MIDDLES, start=1976),
            Slider("degree", "Degree", 1, 3, 1, start=3),
        ],
        compute=renumber,
        view=_view,
    )
