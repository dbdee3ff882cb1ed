from functools import partial

import pytest
from matplotlib.colors import to_rgb

from linreg_helpers.display import plots, style


@pytest.fixture
def axes():
    return style.new_figure().subplots()


@pytest.mark.parametrize(
    "draw",
    [
        partial(plots.points, x=[0], y=[0]),
        partial(plots.live_points, name="points"),
        partial(plots.live_line, name="line"),
    ],
    ids=lambda draw: draw.func.__name__,
)
def test_short_names_override_the_defaults_of_a_line(axes, draw):
    line = draw(axes, mew=3, ms=7, lw=5, ls="--", c="red")
    assert (line.get_markeredgewidth(), line.get_markersize(), line.get_linewidth()) == (3, 7, 5)
    assert (line.get_linestyle(), line.get_color()) == ("--", "red")


@pytest.mark.filterwarnings("error")
def test_short_names_override_the_defaults_of_an_area(axes):
    area = plots.live_area(axes, "area", lw=2, fc="red")
    assert (area.get_linewidth(), area.get_facecolor()) == (2, (*to_rgb("red"), 0.45))
