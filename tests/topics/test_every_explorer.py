"""What must hold for each explorer. Each topic's own tests assert on the numbers drawn."""

import itertools
import re

import numpy as np
import pytest

from linreg_helpers.course.lesson import all_pages
from linreg_helpers.display.controls import Choice
from linreg_helpers.display.explorer import ExplorerWidget, Stage
from linreg_helpers.display.style import course_style

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning", "error::UserWarning")

CELLS = [(page, cell.source) for page in all_pages() for cell in page.tagged("explorer")]


@pytest.fixture(scope="module", params=CELLS, ids=[f"{page.stem}-{code}" for page, code in CELLS])
def shown(request):
    lesson, code = request.param
    return ExplorerWidget(eval(code, lesson.namespace))


def extremes(control):
    return (
        control.values if isinstance(control, Choice) else (control.values[0], control.values[-1])
    )


def reframes(control):
    return isinstance(control, Choice) and control.reframes


def limits(stage):
    return [(axes.get_xlim(), axes.get_ylim()) for axes in stage.figure.axes]


def assert_sound(caption):
    assert re.search(r"[a-z]", caption)
    assert not re.search(r"\b(nan|inf)\b|[-−]0\.0+(?![\d.])", caption), caption


def test_every_corner_draws_on_fixed_axes(shown):
    stage = shown.stage
    steady = [control for control in stage.explorer.controls if not reframes(control)]
    stage.show()
    before = limits(stage)
    for corner in itertools.product(*map(extremes, steady)):
        settings = {control.name: value for control, value in zip(steady, corner, strict=True)}
        assert_sound(stage.show(**settings).caption)
        assert limits(stage) == before


def test_every_value_of_every_control_computes(shown):
    explorer = shown.stage.explorer
    for control in explorer.controls:
        assert control.start in control.values
        for value in control.values:
            assert_sound(explorer.compute(**explorer.start | {control.name: value}).caption)


def test_every_control_changes_the_picture_and_reset_restores_it(shown):
    reset = shown.buttons[-1]
    reset.click()
    first = shown.image.value, shown.caption.value
    for control in shown.stage.explorer.controls:
        assert shown.inputs[control.name].description == control.label
        pictures = set()
        for value in extremes(control):
            shown.inputs[control.name].value = value
            pictures.add(bytes(shown.image.value))
            assert shown.stage.scene.caption in shown.image.tooltip
        assert len(pictures) > 1, f"{control.label} does nothing from the starting settings"
        reset.click()
        assert (shown.image.value, shown.caption.value) == first
    for new_sample in shown.buttons[:-1]:
        new_sample.click()
        assert shown.image.value != first[0]


def test_nothing_that_moves_is_left_out_of_the_fast_redraw(shown):
    stage = Stage(shown.stage.explorer)
    stage.show(**{c.name: c.values[-1] for c in stage.explorer.controls if not reframes(c)})
    canvas = stage.figure.canvas
    fast = np.array(canvas.buffer_rgba())
    stage.figure.set_layout_engine("none")
    with course_style():
        canvas.draw()
    for artist in stage.moving:
        stage.figure.draw_artist(artist)
    np.testing.assert_array_equal(canvas.buffer_rgba(), fast)


def test_axes_are_labelled_and_have_room(shown):
    shown.stage.show()
    figure = shown.stage.figure
    assert any(axes.get_xlabel() or not axes.axison for axes in figure.axes)
    assert sum(np.prod(axes.get_position().size) for axes in figure.axes) > 0.3
    drawn = figure.get_tightbbox()
    assert figure.bbox_inches.padded(0.02).containsx(drawn.x0), "a label is cut off"
    assert figure.bbox_inches.padded(0.02).contains(drawn.x1, drawn.y1), "a label is cut off"
