import itertools
import re

import numpy as np
import pytest

import linreg_helpers as lr
from linreg_helpers.display import style
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.design_matrix import explorers, figures

CARS = lr.load("mpg")
ORIGINS = ["europe", "japan", "usa"]


def drawn_line(stage, origin):
    return np.polyfit(*stage.artist(origin).get_data(), 1)


def test_the_curve_is_the_sum_of_the_three_parts():
    stage = Stage(explorers.mix_a_curve())
    power = CARS["horsepower"] / 100
    for b0, b1, b2 in itertools.product([0, 65], [-50, 0], [-5, 20]):
        caption = stage.show(b0=b0, b1=b1, b2=b2).caption
        x, total = stage.artist("sum").get_data()
        parts = [stage.artist(f"part {j}").get_ydata() for j in range(3)]
        np.testing.assert_allclose(parts, [b0 + 0 * x, b1 * x, b2 * x**2])
        np.testing.assert_allclose(total, np.sum(parts, axis=0), atol=1e-9)
        rss = np.sum((CARS["mpg"] - np.polyval([b2, b1, b0], power)) ** 2)
        assert f"RSS {rss:,.0f} " in caption
        assert ("off the chart" in caption) != any((total >= -10) & (total <= 60))


@pytest.mark.parametrize(
    ("shape", "column", "quoted"),
    [
        ("x²", np.square, "7,442, with coefficients 56.9, -46.6 and 12.3"),
        ("1/x", np.reciprocal, "7,818, with coefficients 11.5, -3.5 and 14.6"),
        ("sin 3x", lambda x: np.sin(3 * x), "8,122, with coefficients 32.4, -9.3 and 4.6"),
    ],
)
def test_the_best_mix_is_least_squares_and_within_the_sliders(shape, column, quoted):
    stage = Stage(explorers.mix_a_curve())
    assert not stage.artist("best").get_visible()
    assert quoted in stage.show(shape=shape, show_best=True).caption
    power = CARS["horsepower"].to_numpy() / 100
    b0, b1, b2 = lr.fit(np.column_stack([power, column(power)]), CARS["mpg"]).coefficients
    x, best = stage.artist("best").get_data()
    np.testing.assert_allclose(best, b0 + b1 * x + b2 * column(x))
    for slider, value in zip(stage.explorer.controls, [b2, b1, b0], strict=False):
        assert slider.low < value < slider.high


@pytest.mark.parametrize("reference", ORIGINS)
def test_each_model_draws_its_lines_whichever_level_is_the_reference(reference):
    stage = Stage(explorers.lines_for_groups())
    means = CARS.groupby("origin")[["horsepower", "mpg"]].mean()
    within = CARS[["horsepower", "mpg"]] - means.loc[CARS["origin"]].to_numpy()
    shared = np.polyfit(within["horsepower"], within["mpg"], 1)[0]
    expected = {
        "one line for all": lambda _: np.polyfit(CARS["horsepower"], CARS["mpg"], 1),
        "three flat lines": lambda own: [0, own["mpg"].mean()],
        "three parallel lines": lambda own: [shared, np.mean(own["mpg"] - shared * own.horsepower)],
        "three free lines": lambda own: np.polyfit(own["horsepower"], own["mpg"], 1),
    }
    for (model, line), p in zip(expected.items(), [2, 3, 4, 6], strict=True):
        stage.show(model=model, reference=reference)
        for origin, own in CARS.groupby("origin"):
            np.testing.assert_allclose(drawn_line(stage, origin), line(own), atol=1e-9)
        veils = [artist for artist in stage.moving if artist.get_gid().startswith("veil")]
        assert sum(not veil.get_visible() for veil in veils) == p
        assert stage.artist(f"veil {reference}").get_visible()


@pytest.mark.parametrize(
    ("model", "at", "gap"),
    [
        ("three flat lines", 75, -7.57),
        ("three parallel lines", 75, -2.43),
        ("three free lines", 0, -11.00),
        ("three free lines", 75, -3.46),
        ("three free lines", 110, 0.06),
        ("three free lines", 130, 2.07),
    ],
)
def test_the_gaps_that_the_text_quotes(model, at, gap):
    stage = Stage(explorers.lines_for_groups())
    assert f"is {gap:.2f} mpg" in stage.show(model=model, at=at).caption
    heights = [np.polyval(drawn_line(stage, origin), at) for origin in ("europe", "usa")]
    np.testing.assert_allclose(stage.artist("gap").get_ydata(), heights)


def test_without_the_ones_the_slope_changes_sign():
    labels = [text.get_text() for text in figures.without_the_ones().figure.legends[0].texts]
    assert labels == ["with the ones: slope −0.158", "without them: slope +0.179"]


@pytest.mark.parametrize("seed", range(10))
def test_practice_can_be_solved_from_its_question(seed):
    problem = lr.practice(3, seed)
    b0, b1, b_u, b_v, b_xu, b_xv, x = map(int, re.findall(r"\d+", problem.question))
    u_level, _, _, asked = re.findall(r"\*(\w+)\*", problem.question)
    shift, tilt = (b_u, b_xu) if asked == u_level else (b_v, b_xv)
    assert problem.answer == b0 + shift + (b1 + tilt) * x


def test_the_line_for_all_has_the_colour_of_no_origin():
    stage = Stage(explorers.lines_for_groups())
    names = [*ORIGINS, *(f"{origin} extended" for origin in ORIGINS)]
    for model, colours in [
        ("one line for all", (style.FIT,) * 3),
        ("three flat lines", style.GROUP_COLOURS[:3]),
    ]:
        stage.show(model=model)
        assert tuple(stage.artist(name).get_color() for name in names) == 2 * colours
