"""The one look of every figure.

Colours are Okabe and Ito's colour-blind-safe set, and each has one meaning throughout the course.
Figures keep a white ground, so they read the same under a dark theme.
"""

from contextlib import AbstractContextManager
from typing import Any

from cycler import cycler
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

DATA = "#0072B2"  # observations, and histograms of what a simulation gave
FIT = "#D55E00"  # an estimate
TRUTH = "#000000"  # the true value, or what theory predicts
RIVAL = "#009E73"  # a second estimate, to compare with the first
ERROR = "#E69F00"  # residuals and their squares
EXTRA = "#CC79A7"
GUIDE = "#767676"  # reference lines and contours

TRUE_LINE: dict[str, Any] = {"color": TRUTH, "ls": "--", "lw": 1.5}

# Groups differ by marker as well as by colour.
GROUP_COLOURS = (DATA, ERROR, RIVAL, EXTRA)
GROUP_MARKERS = ("o", "^", "s", "D")

SIZE = (9.6, 3.9)
DPI = 115
CSS_PIXELS_PER_INCH = 100

LABELS = {
    "mpg": "fuel economy (mpg)",
    "cylinders": "cylinders",
    "displacement": "displacement (cubic inches)",
    "horsepower": "engine power (hp)",
    "weight": "weight (lb)",
    "acceleration": "0 to 60 mph (seconds)",
    "model_year": "model year (70 = 1970)",
    "bill_length_mm": "bill length (mm)",
    "bill_depth_mm": "bill depth (mm)",
    "flipper_length_mm": "flipper length (mm)",
    "body_mass_g": "body mass (g)",
}

_SETTINGS: dict[Any, Any] = {
    "font.size": 11.5,
    "axes.titlesize": 12,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#555555",
    "axes.prop_cycle": cycler(color=[DATA, FIT, RIVAL, ERROR, EXTRA]),
    "xtick.labelsize": 10.5,
    "ytick.labelsize": 10.5,
    "lines.linewidth": 2,
    "lines.markersize": 4.5,
    "legend.frameon": False,
    "legend.fontsize": 10.5,
}


def course_style() -> AbstractContextManager[None]:
    """Our settings on top of matplotlib's defaults, whatever the learner has chosen for theirs."""
    from matplotlib import style

    return style.context(["default", _SETTINGS])


def new_figure(size: tuple[float, float] = SIZE) -> Figure:
    """A figure that pyplot knows nothing of. Make and draw it inside `course_style()`."""
    figure = Figure(figsize=size, dpi=DPI, layout="constrained")
    FigureCanvasAgg(figure)
    return figure
