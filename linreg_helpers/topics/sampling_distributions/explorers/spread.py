"""How the choice of x shapes the joint scatter of the intercept and slope."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import with_ones
from linreg_helpers.stats.closed_forms import correlation
from linreg_helpers.stats.simulation import refit
from linreg_helpers.topics.sampling_distributions import world

SAMPLES = 1000
# A pair of independent standard normals lies within this distance of 0 with chance 95%.
RADIUS = np.sqrt(-2 * np.log(0.05))


@dataclass(frozen=True)
class Plan:
    x: Floats
    zero: float
    truth: Floats
    estimates: Floats
    covariance: Floats

    @property
    def ellipse(self) -> Floats:
        angles = np.linspace(0, 2 * np.pi, 91)
        circle = RADIUS * np.array([np.cos(angles), np.sin(angles)])
        return np.linalg.cholesky(self.covariance) @ circle

    @property
    def caption(self) -> str:
        simulated, theory = self.estimates.std(axis=0), np.sqrt(np.diag(self.covariance))
        r = correlation(*self.estimates.T)
        return (
            f"The powers have SD {self.x.std():.1f} hp. The slope's SD is {simulated[1]:.4f} "
            f"(theory {theory[1]:.4f}) and the intercept's is {simulated[0]:.2f} (theory "
            f"{theory[0]:.2f}). Their correlation is {r:z.2f} "
            f"(theory {self.covariance[0, 1] / theory.prod():z.2f})."
        )


def try_plan(reach: float, zero: float, at_ends: bool, seed: int) -> Plan:
    places = np.linspace(-1, 1, world.CARS)
    x = 100 + reach * (np.sign(places) if at_ends else places)
    X = with_ones(x - zero)
    truth = np.array([world.true_mpg(np.array(zero)), world.SLOPE])
    Y = world.true_mpg(x) + world.SIGMA * world.noise(seed, SAMPLES, x.size)
    estimates = refit(X, Y).coefficients
    return Plan(x, zero, truth, estimates, world.SIGMA**2 * np.linalg.inv(X.T @ X))


def _view(figure: Figure, _: Plan) -> Update[Plan]:
    lines, joint = figure.subplots(1, 2)
    fan = world.frame_fan(lines)
    lines.set(title="The same powers, new cars each time", xlim=(-6, 206))
    cars = plots.live_points(lines, "cars", marker="^", ms=6, label="cars' powers")
    zero = plots.live_line(lines, "zero", color=style.RIVAL, label="intercept is read here")
    true_line = plots.live_line(lines, "truth", label="truth", **style.TRUE_LINE)
    true_line.set_data(world.POWER_ENDS, world.true_mpg(world.POWER_ENDS))

    joint.set(xlim=(-20, 20), ylim=(-0.2, 0.2), title="Each fitted line is one dot")
    joint.set(xlabel="intercept − truth (mpg)", ylabel="slope − truth (mpg per hp)")
    joint.locator_params(nbins=5)
    plots.zero_lines(joint, lw=0.7)
    dots = plots.live_points(joint, "errors", color=style.FIT, alpha=0.35, ms=3)
    ellipse = plots.live_line(joint, "ellipse", color=style.TRUTH, lw=1.5)
    ellipse.set_label("theory: 95% inside")
    plots.legend_below(figure)

    def update(plan: Plan) -> None:
        heights, slopes = plan.estimates.T
        world.set_fan(fan, heights - slopes * plan.zero, slopes)
        stacked = np.arange(plan.x.size) - plan.x.searchsorted(plan.x)
        cars.set_data(plan.x, -3.5 + 1.2 * stacked)
        zero.set_data([plan.zero, plan.zero], [-5, 55])
        dots.set_data(*(plan.estimates - plan.truth).T)
        ellipse.set_data(*plan.ellipse)

    return update


def choose_the_cars() -> Explorer[Plan]:
    return Explorer(
        description=(
            "Left: fitted lines fan out from the middle of the chosen cars. Right: the errors in "
            "their intercepts and slopes fill the ellipse that theory predicts."
        ),
        controls=[
            Slider("reach", "Spread of power (100 ± hp)", 25, 80, 5, start=40),
            Slider("zero", "Measure power from (hp)", 0, 200, 10, start=0),
            Toggle("at_ends", "Put ten cars at each end"),
        ],
        compute=try_plan,
        view=_view,
    )
