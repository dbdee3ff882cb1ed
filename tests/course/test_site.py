"""The site's parts. tests/browser/test_site.py exports the whole course and opens it."""

import json
from dataclasses import dataclass
from itertools import product

import numpy as np
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from linreg_helpers.course.lesson import Lesson, find_lesson
from linreg_helpers.course.site.export import export
from linreg_helpers.course.site.folder import RECORD, SiteFolder
from linreg_helpers.course.site.markup import markdown
from linreg_helpers.course.site.page import stored_notebook
from linreg_helpers.course.site.panels import FRAMES, affordable_dials, draw_panel
from linreg_helpers.display import plots
from linreg_helpers.display.controls import Choice, Slider, Toggle
from linreg_helpers.display.explorer import Explorer, Stage
from linreg_helpers.display.picture import pixels
from linreg_helpers.errors import CourseError


@pytest.mark.parametrize(
    ("text", "formulas"),
    [
        ("$a*b$ and $c*d_e$ f_g", [r"\(a*b\)", r"\(c*d_e\)"]),
        ("| x | y |\n|--|--|\n| $|r|$ | 2 |", [r"\(|r|\)"]),
        ("- $$a \\\\\n- b$$", ["\\[a \\\\\n- b\\]"]),
        ("<details><summary>$a<b$</summary></details>", [r"\(a<b\)"]),
        ("`$a$` costs \\$5, or \\$6\n\n```\n$b$\n```", []),
    ],
)
def test_maths_reaches_the_page_as_written(text, formulas):
    soup = BeautifulSoup(markdown(text), "html.parser")
    assert [span.text for span in soup.select(".maths")] == formulas


def test_links_to_notebooks_become_links_to_pages():
    html = markdown("[a](01_x.ipynb#Recap) [b](contents.ipynb) [c](https://example.org/y.ipynb)")
    links = [a["href"] for a in BeautifulSoup(html, "html.parser").select("a")]
    assert links == ["01_x.html#Recap", "index.html", "https://example.org/y.ipynb"]


@dataclass
class Dot:
    x: float = 0
    side: str = "low"
    up: bool = False
    seed: int = 0

    @property
    def caption(self):
        return f"{self.x} {self.side} {self.up} {self.seed}"


def dot_explorer(*controls):
    def view(figure, first):
        axes = figure.add_subplot(xlim=(-1, 3), ylim=(-1, 6))
        dot = plots.live_points(axes, "dot", alpha=1, markersize=8)
        return lambda at: dot.set_data([at.x + 0.3 * (at.side == "high")], [at.seed + 3 * at.up])

    return Explorer(description="A dot.", controls=controls, compute=Dot, view=view, size=(2, 2))


def test_each_frame_is_the_explorers_own_picture_of_that_setting(tmp_path):
    explorer = dot_explorer(
        Slider("x", "x", 0, 2, 1, start=1), Choice("side", "Side", ["low", "high"], "high")
    )
    panel = draw_panel(explorer, tmp_path, "frames/dot")
    stage = Stage(explorer)
    assert panel.caption == "1 high False 0"
    for index, (seed, x, side) in enumerate(product(range(3), range(3), ["low", "high"])):
        assert panel.source["captions"][index] == stage.show(x=x, side=side, seed=seed).caption
        stored = Image.open(tmp_path / f"frames/dot-{index}.png").convert("RGB")
        drawn = np.asarray(pixels(stage.figure).convert("RGB"), float)
        assert np.abs(np.asarray(stored) - drawn).max() < 64


def test_a_fine_slider_keeps_its_ends_its_start_and_round_values():
    fine = Slider("x", "x", -1, 1, 0.001, start=0.3)
    other = Slider("other", "Other", 0, 9, 1, start=4)
    main, toggle = affordable_dials(dot_explorer(fine, other, Toggle("up", "Up")))
    assert {-1, 0, 0.3, 0.5, 1} <= {*main.values}
    assert 20 <= len(main.values) <= FRAMES / 2
    assert toggle.kind == "toggle"


def publish(tmp_path, files):
    draft = tmp_path / f"draft-{len(list(tmp_path.iterdir()))}"
    for name, text in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_text(text, "utf-8")
    SiteFolder(tmp_path / "site").update(draft)


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def test_exporting_again_replaces_and_removes_only_what_it_wrote(tmp_path):
    site = tmp_path / "site"
    publish(tmp_path, {"index.html": "1", "frames/old.png": "1", "frames/kept.png": "1"})
    (site / "frames/mine.png").write_text("mine", "utf-8")
    (site / "frames/kept.png").write_text("edited", "utf-8")
    publish(tmp_path, {"index.html": "2"})
    assert held(site) == {"index.html": "2", "frames/mine.png": "mine", "frames/kept.png": "edited"}


def test_a_notebook_worked_in_place_is_not_replaced(tmp_path):
    publish(tmp_path, {"index.html": "1", "notebooks/a.ipynb": "blank"})
    (tmp_path / "site/notebooks/a.ipynb").write_text("my answers", "utf-8")
    with pytest.raises(CourseError, match=r"notebooks/a\.ipynb"):
        publish(tmp_path, {"index.html": "2", "notebooks/a.ipynb": "blank"})
    assert held(tmp_path / "site") == {"index.html": "1", "notebooks/a.ipynb": "my answers"}


def test_another_sites_folder_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("my home page", "utf-8")
    with pytest.raises(CourseError, match="export to another folder"):
        export(tmp_path, [find_lesson("02")])
    assert held(tmp_path) == {"index.html": "my home page"}


def test_a_record_cannot_remove_a_file_outside_the_folder(tmp_path):
    publish(tmp_path, {"index.html": "1"})
    path = tmp_path / "site" / RECORD
    record = json.loads(path.read_bytes())
    record["files"]["../copy.html"] = record["files"]["index.html"]
    path.write_text(json.dumps(record), "utf-8")
    (tmp_path / "copy.html").write_text("1", "utf-8")
    publish(tmp_path, {"index.html": "2"})
    assert (tmp_path / "copy.html").exists()


def test_a_notebook_behind_its_source_is_not_published(tmp_path):
    source = find_lesson("02").source
    edited = tmp_path / source.name
    edited.write_text(source.read_text("utf-8") + "\n# %%\nprint(1)\n", "utf-8")
    with pytest.raises(CourseError, match="linreg build"):
        stored_notebook(Lesson(edited))
