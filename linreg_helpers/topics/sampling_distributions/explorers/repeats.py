"""One study repeated with fresh noise: its lines, its slopes, and their running mean."""

from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.controls import Slider, Steps
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import slope_sd, with_ones
from linreg_helpers.stats.likelihood import normal_density
from linreg_helpers.stats.simulation import refit
from linreg_helpers.topics.sampling_distributions import world

SAMPLES = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, world.MOST_SAMPLES]
# On a log axis the late samples would merge into a block, so only these are marked.
MARKED = np.union1d(np.geomspace(1, world.MOST_SAMPLES, 300).round().astype(int), SAMPLES)


@dataclass(frozen=True)
class Repeats:
    x: Floats
    latest_y: Floats
    intercepts: Floats
    slopes: Floats
    true_slope: float
    sigma: float

    @property
    def theory_sd(self) -> float:
        return slope_sd(self.x, self.sigma)

    @property
    def caption(self) -> str:
        truth = f"The true slope is {self.true_slope:z.2f}. "
        if self.slopes.size == 1:
            return f"{truth}One sample of {self.x.size} cars gives {self.slopes[0]:z.4f}."
        return (
            f"{truth}Over {self.slopes.size:,} samples of {self.x.size} cars with σ = "
            f"{self.sigma:g}, the fitted slopes average {self.slopes.mean():z.4f}. Their SD is "
            f"{self.slopes.std():.4f}; theory says {self.theory_sd:.4f}."
        )


def run_studies(sigma: float, n: int, slope: float, samples: int, seed: int) -> Repeats:
    x = world.typical_powers(n)
    Y = world.true_mpg(x, slope) + sigma * world.noise(seed, samples, n)
    intercepts, slopes = refit(with_ones(x), Y).coefficients.T
    return Repeats(x, Y[-1], intercepts, slopes, slope, sigma)


def _view(figure: Figure, _: Repeats) -> Update[Repeats]:
    lines, pile, settling = figure.subplots(1, 3, gridspec_kw={"wspace": 0.06})

    fan = world.frame_fan(lines)
    lines.set_title("Each sample gives a line")
    cars = plots.live_points(lines, "cars", alpha=0.9, label="latest sample")
    true_line = plots.live_line(lines, "true line", label="truth", **style.TRUE_LINE)

    world.frame_histogram(pile, -0.36, 0.12)
    pile.set(title="The slopes pile up", xticks=[-0.3, -0.2, -0.1, 0, 0.1])
    histogram = plots.live_area(pile, "histogram")
    curve = plots.live_line(pile, "curve", color=style.TRUTH, lw=1.5, label="theory")
    true_slope = plots.live_line(pile, "true slope", **style.TRUE_LINE)

    settling.set(xscale="log", xlim=(0.85, 1.15 * world.MOST_SAMPLES), ylim=(-0.12, 0.12))
    settling.set(xlabel="samples so far", ylabel="slope − truth (mpg per hp)")
    settling.set_xticks([1, 10, 100, 1000], ["1", "10", "100", "1000"])
    settling.set(title="Their mean settles", yticks=[-0.1, -0.05, 0, 0.05, 0.1])
    settling.minorticks_off()
    settling.axhline(0, **style.TRUE_LINE)
    funnel = plots.live_area(settling, "funnel", color=style.GUIDE, alpha=0.22)
    singles = plots.live_points(settling, "singles", color=style.FIT, ms=3, label="one slope")
    running = plots.live_line(settling, "running", color=style.RIVAL, lw=2.5, label="running mean")
    running.set(marker="o", markevery=[-1], markersize=6)
    plots.legend_below(figure, columns=6)

    def update(scene: Repeats) -> None:
        truth, sd = scene.true_slope, scene.theory_sd
        world.set_fan(fan, scene.intercepts[::-1], scene.slopes[::-1])
        fan.set(linewidth=1.5 if scene.slopes.size <= 5 else 0.7)
        cars.set_data(scene.x, scene.latest_y)
        true_line.set_data(world.POWER_ENDS, world.true_mpg(world.POWER_ENDS, truth))

        edges, heights = world.density_histogram(scene.slopes, truth, sd)
        grid = np.linspace(edges[0], edges[-1], 81)
        bell = normal_density(grid, truth, sd)
        tallest = max(heights.max(), bell.max())
        plots.set_histogram(histogram, edges, heights / tallest)
        curve.set_data(grid, bell / tallest)
        true_slope.set_data([truth, truth], [0, 1.08])

        errors, counts = scene.slopes - truth, MARKED[: MARKED.searchsorted(scene.slopes.size) + 1]
        singles.set_data(counts, errors[counts - 1])
        running.set_data(counts, errors.cumsum()[counts - 1] / counts)
        plots.set_band(funnel, MARKED, -2 * sd / np.sqrt(MARKED), 2 * sd / np.sqrt(MARKED))

    return update


def repeat_the_study() -> Explorer[Repeats]:
    return Explorer(
        description=(
            "Left: lines fitted to repeated samples fan out around the true line. Middle: their "
            "slopes form a bell centred on the true slope. Right: single slopes stay scattered "
            "while their running mean closes on the truth."
        ),
        controls=[
            Slider("sigma", "Noise σ (mpg)", 1, 10, 0.5, start=world.SIGMA),
            Steps("n", "Cars in each sample, n", [10, 20, 40, 80, 160], start=world.CARS),
            Slider("slope", "True slope (mpg per hp)", -0.24, 0, 0.02, start=world.SLOPE),
            Steps("samples", "Number of samples", SAMPLES, start=2000),
        ],
        compute=run_studies,
        view=_view,
    )
