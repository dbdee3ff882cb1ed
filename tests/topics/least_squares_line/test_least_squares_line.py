import itertools
import re

import numpy as np
import pytest

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.least_squares_line import explorers


def test_the_squares_are_square_and_their_sides_give_the_rss():
    stage = Stage(explorers.fit_by_hand())
    x, y = stage.artist("cars").get_data()
    for slope, intercept in itertools.product([-0.3, -0.15, 0.04], [15, 39, 50]):
        caption = stage.show(slope=slope, intercept=intercept).caption
        squares = [stage.artist(f"square {i}") for i in range(12)]
        sides = np.array([np.ptp(square.get_xy()[:, 1]) for square in squares])
        np.testing.assert_allclose(sides, abs(y - intercept - slope * x), atol=1e-9)
        assert f"RSS {sides @ sides:.0f} " in caption
        for square in squares:
            on_screen = square.get_window_extent()
            assert on_screen.width == pytest.approx(on_screen.height, abs=0.01)


def test_the_best_line_is_hidden_until_asked_for_and_sliders_can_reach_it():
    stage = Stage(explorers.fit_by_hand())
    assert not stage.artist("best line").get_visible()
    scene = stage.show(show_best=True)
    best = np.polyfit(*stage.artist("cars").get_data(), 1)
    np.testing.assert_allclose(np.polyfit(*stage.artist("best line").get_data(), 1), best)
    np.testing.assert_allclose(stage.artist("best spot").get_xydata()[0], best)
    assert scene.rss(38.0, -0.142) < scene.rss(*scene.best) + 1


def test_the_cloud_has_the_chosen_summaries_and_their_slope():
    stage = Stage(explorers.shape_the_cloud())
    for r, s_x, s_y in itertools.product([-1, 0, 0.5, 1], [0.5, 4], [0.5, 3]):
        stage.show(r=r, s_x=s_x, s_y=s_y)
        x, y = stage.artist("points").get_data()
        assert (np.corrcoef(x, y)[0, 1], x.std(), y.std()) == pytest.approx((r, s_x, s_y))
        drawn = np.polyfit(*stage.artist("line").get_data(), 1)[0]
        assert drawn == pytest.approx(r * s_y / s_x) == np.polyfit(x, y, 1)[0]
        # The smallest strip has about 46 points, so its mean has an SD below 0.15.
        strip_x, strip_y = stage.artist("means").get_data()
        np.testing.assert_allclose(strip_y, r * strip_x, atol=0.45)


@pytest.mark.parametrize("seed", range(10))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(2, seed)
    x_mean, s_x, y_mean, s_y, r, new = map(float, re.findall(r"-?\d+\.?\d*", problem.question))
    assert (problem.answer - y_mean) / s_y == pytest.approx(r * (new - x_mean) / s_x)
