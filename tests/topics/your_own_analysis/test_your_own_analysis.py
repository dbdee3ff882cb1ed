import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from sklearn.linear_model import LinearRegression

import linreg_helpers as lr
from linreg_helpers.course.lesson import find_lesson
from linreg_helpers.display.explorer import ExplorerWidget, Stage
from linreg_helpers.topics.your_own_analysis import explorers

pytestmark = pytest.mark.filterwarnings("ignore:Left out", "error::RuntimeWarning")

MASS = "body_mass_g ~ flipper_length_mm + species * sex"


@pytest.fixture
def penguins():
    return lr.load("penguins")


@pytest.fixture
def awkward(tmp_path):
    rng = np.random.default_rng(0)
    area = rng.uniform(30, 120, 40).round(1)
    table = pd.DataFrame(
        {
            "id": [f"flat {i}" for i in range(40)],
            "rent $^$": (9 * area + rng.normal(0, 50, 40)).round(),
            "area (m2)": area,
            "seed": 2 * area,
            "band $_$": rng.choice(["$1^$", "<b>2</b>", None], 40),
            "lift": rng.random(40) < 0.5,
            "floor": rng.integers(1, 4, 40),
            "listed": pd.date_range("2024-01-01", periods=40),
            "city": "same",
            "rare": [1.0, 2.0] + [np.nan] * 38,
        }
    )
    table.to_csv(tmp_path / "flats.csv", sep=";", decimal=",", index=False, encoding="utf-8")
    return lr.read_table(tmp_path / "flats.csv")


def caption(explorer):
    return explorer.compute(**explorer.start).caption


def test_the_picker_draws_the_fit_and_losses_of_statsmodels(penguins):
    ticked = ["species", "island", "flipper_length_mm", "sex"]
    stage = Stage(explorers.pick_a_model(penguins, "body_mass_g", ticked))

    def fit(names):
        return smf.ols("body_mass_g ~ " + " + ".join(names), penguins.dropna()).fit()

    np.testing.assert_allclose(stage.artist("points").get_xdata(), fit(ticked).fittedvalues)
    losses = [fit(ticked).rsquared - fit(set(ticked) - {name}).rsquared for name in ticked]
    np.testing.assert_allclose(stage.artist("bars").get_xdata()[1::3], losses)
    assert "333 rows (11 left out for gaps)" in stage.scene.caption


def test_the_picker_copes_with_an_awkward_file(awkward):
    shown = ExplorerWidget(explorers.pick_a_model(awkward))
    assert all(f"'{name}'" in shown.stage.scene.caption for name in ("id", "listed", "city"))
    boxes = {box.description: box for box in shown.inputs.values()}
    boxes["seed"].value = boxes["band ＄_＄"].value = boxes["lift"].value = True
    assert "add nothing" in shown.stage.scene.caption
    assert shown.stage.scene.losses["seed"] == pytest.approx(0, abs=1e-12)
    boxes["rare"].value = True
    assert "Untick" in shown.stage.scene.caption
    boxes["Outcome"].value = "floor"
    assert shown.stage.figure.axes[0].get_title("left") == "floor"


def test_a_stray_word_among_numbers_is_not_called_too_many_labels():
    table = pd.DataFrame({"area": [30, 50, 45, 80], "rent": ["500", "ask", "640", "990"]})
    with pytest.raises(ValueError, match="numbers held as text"):
        explorers.pick_a_model(table, "rent")


def test_large_tables_are_thinned_and_the_caption_says_so():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(30_000, 30)))
    text = caption(explorers.pick_a_model(table, 29, [28]))
    assert text.startswith("29 on 28: 20,000 rows")
    assert "20,000 of the table's 30,000 rows" in text and "12 of 30 columns" in text
    model = lr.fit(table[[1, 2]], table[0])
    assert "1,500 of 30,000 rows are drawn" in caption(explorers.what_if(model, table))


def test_what_cannot_be_shown_is_refused_with_a_remedy(penguins):
    model = lr.fit_formula(MASS, penguins)
    for attempt, message in [
        (lambda: explorers.pick_a_model("flats.csv"), "read_table"),
        (lambda: explorers.pick_a_model(penguins, "body_mass"), "Did you mean 'body_mass_g'"),
        (lambda: explorers.pick_a_model(penguins, "sex"), "must hold numbers"),
        (lambda: explorers.pick_a_model(penguins[["sex", "island"]]), "column of numbers"),
        (lambda: explorers.pick_a_model(penguins[:0]), "column of numbers"),
        (lambda: explorers.pick_a_model(penguins[["year", "year"]]), "Rename"),
        (lambda: explorers.what_if(penguins, model), "fitted model"),
        (lambda: explorers.what_if(model, penguins[:50]), "table that the model"),
        (lambda: explorers.what_if(model, penguins.assign(sex="male")), "other fitted values"),
    ]:
        with pytest.raises(lr.DataError, match=message):
            attempt()


def test_what_if_draws_the_intervals_of_statsmodels(penguins):
    stage = Stage(explorers.what_if(lr.fit_formula(MASS, penguins), penguins))
    reference = smf.ols(MASS, penguins).fit()
    for flipper, species, sex, along, words in [
        (172, "Adelie", "female", "species", "± 576 for one"),
        (220, "Gentoo", "male", "sex", "5,453. The 95% margin is ± 570"),
        (192, "Chinstrap", "female", "flipper_length_mm", "± 574 for one"),
        (230, "Chinstrap", "female", "flipper_length_mm", "± 611 for one"),
    ]:
        scene = stage.show(column_0=flipper, column_1=species, column_2=sex, along=along)
        new = pd.DataFrame({"flipper_length_mm": [flipper], "species": species, "sex": sex})
        prediction = reference.get_prediction(new)
        np.testing.assert_allclose(
            stage.artist("bar").get_ydata(), prediction.conf_int(obs=True)[0]
        )
        assert 2 * scene.mean_margin[scene.at] == pytest.approx(np.ptp(prediction.conf_int()))
        assert words in scene.caption
        assert ("Extrapolation" in scene.caption) == (flipper == 230)
    assert len(stage.artist("alike").get_xdata()) == 34


@pytest.mark.parametrize(
    ("right", "count"), [("log(`area (m2)`) + `band $_$` + lift + C(floor)", 5), ("`band $_$`", 1)]
)
def test_what_if_copes_with_an_awkward_file(awkward, right, count):
    model = lr.fit_formula(f"`rent $^$` ~ {right}", awkward)
    explorer = explorers.what_if(model, awkward)
    assert len(explorer.controls) == count
    stage = Stage(explorer)
    for control in explorer.controls:
        stage.show(**{control.name: control.values[-1]})
        assert np.isfinite(stage.artist("bar").get_xydata()).all()


def test_the_numbers_in_the_prose(penguins):
    def sd(right):
        return round(smf.ols(f"body_mass_g ~ {right}", penguins).fit().scale ** 0.5)

    chosen = "flipper_length_mm + species + sex"
    every = f"{chosen} + island + bill_length_mm + bill_depth_mm"
    assert [sd("flipper_length_mm"), sd(chosen), sd(every)] == [394, 296, 288]
    island = explorers.pick_a_model(penguins, "body_mass_g", ["species", "island"])
    assert island.compute(**island.start).losses["island"] < 0.001
    adelies = penguins[penguins["species"] == "Adelie"]
    assert np.ptp(adelies.groupby("island")["body_mass_g"].mean()) < 25


def test_the_table_of_names_gives_the_same_numbers_in_each_python_library():
    (text,) = (c.source for c in find_lesson(12).cells if "| Task | This course |" in c.source)
    lines = [line.split("|")[1:4] for line in text.splitlines() if line.startswith("| ")]
    rows = [[*first, second[1]] for first, second in zip(lines[1:11], lines[12:], strict=True)]
    (_, *fits), *tasks = ([cell.strip(" `") for cell in row] for row in rows)
    d = pd.DataFrame(np.random.default_rng(0).normal(size=(20, 3)), columns=["y", "x", "z"])
    names = {"lr": lr, "smf": smf, "LinearRegression": LinearRegression, "d": d}
    names |= {"X": d[["x", "z"]], "y": d["y"], "new": d[["x", "z"]][:3] + 1}
    assert len(tasks) == 9
    for task, *codes in tasks:
        results = []
        for fit, code in zip(fits, codes, strict=True):
            if code != "none":
                models = {"m": eval(fit, names), "m0": eval(fit.replace(" + z", ""), names)}
                result = eval(code, names | models)
                if isinstance(result, tuple):
                    result = np.hstack(result[:2])
                elif isinstance(result, pd.DataFrame):
                    result = result.iloc[:, -2:]
                results.append(np.asarray(result))
        assert len(results) >= 2
        for other in results[1:]:
            np.testing.assert_allclose(other, results[0], err_msg=task)


@pytest.mark.parametrize("seed", range(5))
def test_practice_can_be_solved_from_the_numbers_in_its_question(seed):
    problem = lr.practice(12, seed)
    _, slope, shift, extra, high, low = map(float, re.findall(r"\d+(?:\.\d+)?", problem.question))
    assert problem.answer == pytest.approx(shift + (slope + extra) * high - slope * low)


def test_without_the_ruler_the_margin_is_about_615_grams(penguins):
    birds = penguins.dropna()
    ends = smf.ols("body_mass_g ~ species * sex", birds).fit().get_prediction(birds)
    assert np.diff(ends.conf_int(obs=True)) / 2 == pytest.approx(615, abs=5)
