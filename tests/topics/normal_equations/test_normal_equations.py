import itertools
import re

import numpy as np
import pytest

import linreg_helpers as lr
from linreg_helpers.checking.sources import solution_code
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.normal_equations import explorers


def drawn_slope(line):
    return np.polyfit(*line.get_data(), 1)[0]


def arrow(stage, name):
    tail, tip = stage.artist(name).get_xydata()[:2]
    return tip - tail


def test_tangent_and_chord_match_a_parabola_through_three_scored_lines():
    cars = lr.load("mpg")
    trials = [-1, 0, 1]
    scores = [len(cars) * (cars.mpg - b * cars.horsepower).var(ddof=0) for b in trials]
    rss = np.polynomial.Polynomial.fit(trials, scores, 2)
    stage = Stage(explorers.nudge_the_slope())
    for slope, delta in itertools.product([-0.35, -0.158, 0], [0.0001, 0.1]):
        stage.show(slope=slope, delta=delta)
        exact, chord = rss.deriv()(slope), (rss(slope + delta) - rss(slope)) / delta
        assert drawn_slope(stage.artist("tangent")) == pytest.approx(exact)
        assert stage.artist("derivative").get_ydata()[0] == pytest.approx(exact)
        assert drawn_slope(stage.artist("chord")) == pytest.approx(chord, abs=0.01)
        assert stage.artist("ratio").get_ydata()[0] == pytest.approx(chord, abs=0.01)
    quoted = [round(stage.scene.derivative(slope), -3) for slope in (-0.108, -0.058)]
    assert quoted == [58_000, 116_000]


@pytest.fixture(scope="module")
def space():
    return Stage(explorers.drop_onto_the_plane())


@pytest.mark.parametrize(("intercept", "slope"), [(1, -1), (4, 1.5), (2, 1)])
def test_two_views_of_the_arrows_recover_their_true_lengths_and_angles(space, intercept, slope):
    ones, x, y = np.ones(3), np.array([0, 1, 3]), np.array([4, 0, 6])
    fitted = intercept + slope * x
    truth = {"ones": ones, "x": x, "y": y, "fitted": fitted, "e": y - fitted}
    views = []
    for turn in (-180, -90):
        space.show(turn=turn, eye=0, intercept=intercept, slope=slope)
        views.append(np.array([arrow(space, name) for name in truth]))
    seen, true = np.column_stack([views[0], views[1][:, 0]]), np.array(list(truth.values()))
    np.testing.assert_allclose(seen @ seen.T, true @ true.T, atol=1e-9)


def test_the_best_residual_is_upright_from_the_side_and_a_dot_from_above(space):
    for turn, eye in itertools.product([-180, 25], [0, 25, 90]):
        caption = space.show(turn=turn, eye=eye, intercept=2, slope=1).caption
        height = np.sqrt(14) * np.cos(np.radians(eye))
        np.testing.assert_allclose(arrow(space, "e"), [0, height], atol=1e-9)
    assert re.findall(r"(\d+)°", caption) == ["90", "90", "90", "59"]
    caption = space.show(intercept=4, slope=-0.5).caption
    assert "(0.0, -3.5, 3.5)" in caption and "24.50" in caption and caption.count("90°") == 1


def test_the_floor_stays_in_the_picture_from_every_side(space):
    axes = space.artist("floor").axes
    for turn, eye in itertools.product([-145, -55, 0, 35, 125], [0, 30, 90]):
        space.show(turn=turn, eye=eye)
        points = np.vstack([space.artist(f"side {i}").get_xy() for i in range(4)])
        assert all(axes.viewLim.contains(*point) for point in points)


def test_closing_columns_follow_trigonometry_and_keep_their_fit():
    stage = Stage(explorers.columns_close_in())
    for angle, entry in itertools.product([10, 45, 90], [0, 0.5, 1]):
        scene = stage.show(angle=angle, second_entry=entry)
        radians = np.radians(angle)
        expected = [2 - entry / np.tan(radians), entry / np.sin(radians)]
        np.testing.assert_allclose(stage.artist("best").get_xydata()[0], expected, atol=1e-9)
        np.testing.assert_allclose(stage.artist("fitted").get_xydata()[0], [2, entry], atol=1e-9)
        misses = scene.y - stage.artist("region").get_xy() @ scene.X.T
        np.testing.assert_allclose((misses**2).sum(axis=1), 1.25)
    assert "-3.67 and 5.76" in stage.show(angle=10).caption


def test_identical_columns_tie_along_a_line():
    stage = Stage(explorers.columns_close_in())
    assert "RSS 2.00" in stage.show(angle=0).caption
    assert stage.artist("ties").get_visible() and not stage.artist("best").get_visible()
    np.testing.assert_allclose(stage.artist("ties").get_xydata().sum(axis=1), 2)
    np.testing.assert_allclose(abs(stage.artist("region").get_xy().sum(axis=1) - 2), 0.5)


@pytest.mark.parametrize("seed", range(10))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(4, seed)
    x, y = np.array(re.findall(r"\d+", problem.question), dtype=float).reshape(2, 4)
    assert problem.answer == pytest.approx(np.polyfit(x, y, 1)[0])


def test_the_model_answer_nudges_whole_number_coefficients_too():
    names = {"np": np}
    exec(solution_code("rss_rise_over_run"), names)
    X, y = np.array([[1, 0], [1, 1], [1, 3]]), np.array([4, 0, 6])
    # The residuals go from (3, −2, 2) to (3, −2.5, 0.5), so RSS falls from 17 to 15.5.
    assert names["rss_rise_over_run"](X, y, np.array([1, 1]), 1, 0.5) == -3
