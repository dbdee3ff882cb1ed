"""The likelihood of twelve cars, over the slope and σ."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from matplotlib.figure import Figure

from linreg_helpers.display import plots, style
from linreg_helpers.display.cars import label_cars, twelve_cars
from linreg_helpers.display.controls import Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Update
from linreg_helpers.stats.arrays import Floats
from linreg_helpers.stats.bare_fits import line_slope
from linreg_helpers.stats.likelihood import log_likelihood, normal_density

ENDS = np.array([30.0, 220.0])
MISSES = np.linspace(-20, 20, 201)
SIGMA = Slider("sigma", "Noise σ (mpg)", 1.5, 10, 0.1, start=7)
SLOPE = Slider("slope", "Slope (mpg per hp)", -0.28, 0, 0.005, start=-0.1)


@dataclass(frozen=True)
class Candidate:
    x: Floats
    y: Floats
    sigma: float
    slope: float
    show_peak: bool

    def line(self, slope: float | Floats, at: Floats) -> Floats:
        """Heights of one line, or of many, through the point of means."""
        return self.y.mean() + np.multiply.outer(slope, at - self.x.mean())

    def score(self, slope: float | Floats, sigma: float | Floats) -> Floats:
        return log_likelihood(self.y, self.line(slope, self.x), sigma)

    def misses(self, slope: float) -> Floats:
        return self.y - self.line(slope, self.x)

    @property
    def peak(self) -> tuple[float, float]:
        slope = line_slope(self.x, self.y)
        return slope, float(self.misses(slope).std())

    @property
    def caption(self) -> str:
        text = (
            f"With slope {self.slope:z.3f} and σ = {self.sigma:.1f}, the log-likelihood is "
            f"{self.score(self.slope, self.sigma):.2f}. This line's typical miss is "
            f"{self.misses(self.slope).std():.1f} mpg. The peak is {self.score(*self.peak):.2f}"
        )
        where = ", at slope {:.3f} and σ = {:.1f}".format(*self.peak)
        return text + (where if self.show_peak else "") + "."


def _view(figure: Figure, first: Candidate) -> Update[Candidate]:
    data, heights, surface = figure.subplots(1, 3)
    data.set(xlim=ENDS, ylim=(0, 50), title="Twelve cars and a model")
    label_cars(data)
    band = plots.live_area(data, "band", color=style.FIT, alpha=0.15, label="line ± 2σ")
    misses = plots.live_line(data, "misses", color=style.ERROR, lw=1.5, label="residual")
    line = plots.live_line(data, "line", label="your model")
    plots.live_points(data, "cars", alpha=1, ms=5.5).set_data(first.x, first.y)

    heights.set(xlim=MISSES[[0, -1]], ylim=(0, 0.28), title="Multiply these heights")
    heights.set(xlabel="residual (mpg)", ylabel="density (per mpg)", yticks=[0, 0.1, 0.2])
    bell = plots.live_line(heights, "bell")
    stems = plots.live_line(heights, "stems", color=style.DATA, lw=1)
    tops = plots.live_points(heights, "tops", alpha=1, ms=5.5, clip_on=False)

    slopes, sigmas = np.array(SLOPE.values), np.array(SIGMA.values)
    scores = first.score(slopes, sigmas[:, None])
    plots.contours(surface, slopes, sigmas, scores, [-50, -40, -37, -35])
    surface.set(xlabel="slope (mpg per hp)", ylabel="σ (mpg)", title="The log-likelihood")
    surface.set_xticks([-0.2, -0.1, 0])
    peak = plots.live_points(surface, "peak", color=style.TRUTH, marker="*", ms=13, alpha=1)
    peak.set_data(*np.array(first.peak)[:, None])
    spot = plots.live_points(surface, "spot", color=style.FIT, alpha=1, ms=9, clip_on=False)
    plots.legend_below(figure)

    def update(model: Candidate) -> None:
        ends, e = model.line(model.slope, ENDS), model.misses(model.slope)
        line.set_data(ENDS, ends)
        plots.set_band(band, ENDS, ends - 2 * model.sigma, ends + 2 * model.sigma)
        plots.set_segments(misses, model.x, model.y, model.x, model.y - e)
        bell.set_data(MISSES, normal_density(MISSES, 0, model.sigma))
        density = normal_density(e, 0, model.sigma)
        plots.set_segments(stems, e, 0, e, density)
        tops.set_data(e, density)
        spot.set_data([model.slope], [model.sigma])
        peak.set_visible(model.show_peak)

    return update


def climb_the_likelihood() -> Explorer[Candidate]:
    return Explorer(
        description=(
            "Left: twelve cars and a line with a band of two σ. Middle: the normal curve's height "
            "at each residual. Right: contours of the log-likelihood over slope and σ, one hill."
        ),
        controls=[SIGMA, SLOPE, Toggle("show_peak", "Show the peak")],
        compute=partial(Candidate, *twelve_cars()),
        view=_view,
    )
