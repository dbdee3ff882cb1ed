import re
import statistics

import numpy as np
import pytest

import linreg_helpers as lr
from linreg_helpers.display.explorer import Stage
from linreg_helpers.topics.constant_model import exercises, explorers, figures

CARS = lr.load("mpg")
MPG = CARS["mpg"].tolist()


def test_the_dot_is_at_the_mean_squared_miss_and_the_mark_at_the_mean_and_variance():
    stage = Stage(explorers.slide_the_guess())
    assert not stage.artist("best").get_visible()
    for guess, quoted in [(10, 241.6), (23.4, 60.8), (24.4, 61.7), (33.4, 159.8), (40, 334.8)]:
        stage.show(guess=guess, show_best=True)
        risk = statistics.fmean((value - guess) ** 2 for value in MPG)
        assert stage.artist("spot").get_xydata()[0] == pytest.approx([guess, risk])
        assert list(stage.artist("guess").get_ydata()) == [guess, guess]
        assert round(risk, 1) == quoted
    assert stage.artist("best").get_xydata()[1] == pytest.approx([23.445918, 7.795046**2])


@pytest.mark.parametrize(
    ("typed", "mean", "median"),
    [(2, 20.3, 21), (38, 24.3, 21.5), (83, 29.3, 21.5), (100, 31.2, 21.5)],
)
def test_the_marked_guesses_are_the_lowest_points_of_their_curves(typed, mean, median):
    stage = Stage(explorers.move_an_outlier())
    y = stage.show(typed=typed).y
    for name, best, power in [("squared", mean, 2), ("absolute", median, 1)]:
        guesses, risks = stage.artist(f"{name} curve").get_data()
        np.testing.assert_allclose(risks, [np.mean(abs(y - c) ** power) for c in guesses])
        assert guesses[risks.argmin()] == pytest.approx(best)
        spot = stage.artist(f"{name} spot").get_xydata()[0]
        assert spot == pytest.approx([best, risks.min()], abs=0.05)
        assert stage.artist(f"{name} best").get_xdata()[0] == spot[0]


def test_resubstitution_is_as_optimistic_as_theory_says():
    stage = Stage(explorers.mark_your_own_work())
    variance = statistics.pvariance(MPG)
    for n in (1, 3, 20, 100):
        scene = stage.show(n=n)
        for name, scores, theory in [("own", scene.own, n - 1), ("true", scene.true, n + 1)]:
            height = stage.artist(f"{name} bar").get_xy()[:, 1].max()
            # Four standard errors of a mean of 2,000 scores.
            error = 4 * scores.std() / np.sqrt(2000)
            assert height == pytest.approx(variance * theory / n, abs=error)
        sample = stage.artist("sample").get_xdata()
        assert len(sample) == n
        for name, cars in [("own", sample), ("true", np.array(MPG))]:
            expected = [sample.mean(), np.mean((cars - sample.mean()) ** 2)]
            assert stage.artist(f"{name} spot").get_xydata()[0] == pytest.approx(expected)


def test_the_ladder_has_the_risks_that_the_text_quotes():
    titles = [axes.get_title("left") for axes in figures.ladder().figure.axes]
    assert titles[:3] == ["Constant: 60.8", "Line: 23.9", "Parabola: 19.0"]
    x, y = CARS["horsepower"].to_numpy(), np.array(MPG)
    local = [y[abs(x - at) <= sorted(abs(x - at))[14]].mean() for at in x]
    assert titles[3] == f"Local mean: {np.mean((y - local) ** 2):.1f}"
    assert np.mean((y - local) ** 2) < 19


def test_other_numbers_in_the_text():
    by_name = CARS.groupby("name")["mpg"].transform("mean")
    assert round(np.mean((CARS["mpg"] - by_name) ** 2), 1) == 2.0
    assert CARS["name"].nunique() == 301
    assert round(exercises.cylinder_risk.reference(CARS), 1) == 21.8
    assert (CARS["horsepower"].value_counts() == 1).sum() == 35
    assert 101 not in set(CARS["horsepower"])


@pytest.mark.parametrize("seed", range(10))
def test_practice_agrees_with_a_search_over_guesses(seed):
    problem = lr.practice(1, seed)
    y = np.array(re.findall(r"\d+", problem.question), dtype=float)
    power = 2 if "squared" in problem.question else 1
    least = min(np.mean(abs(y - guess) ** power) for guess in np.arange(0, 70, 0.2))
    assert problem.answer == pytest.approx(least)
