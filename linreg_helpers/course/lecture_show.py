"""Run a lecture notebook's code, keeping its explorers so that they can draw any setting."""

import ast
import io
import sys
import traceback
import warnings
from base64 import b64encode
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from markupsafe import Markup

from linreg_helpers.course.lecture import poll_step, read_lecture
from linreg_helpers.course.lesson import Lesson
from linreg_helpers.course.site.deck import deck
from linreg_helpers.course.site.panels import Panel, every_value, settings_at
from linreg_helpers.course.site.rendering import part
from linreg_helpers.display.explorer import Explorer, Stage
from linreg_helpers.display.picture import Picture


class Show:
    """A cell that fails costs its own slide, not the lecture. `faults` lists those."""

    def __init__(self, lesson: Lesson, path: Path) -> None:
        self.faults: list[str] = []
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._stages: list[Stage[Any]] = []
        self.html = deck(lesson, read_lecture(path), self._attempt, path.parent)

    def frame(self, number: int, stops: Sequence[int], sample: int) -> dict[str, str]:
        """What explorer `number` shows with each control at the given one of its values."""
        stage = self._stages[number]
        settings = settings_at([*map(every_value, stage.explorer.controls)], stops)
        scene = stage.show(
            **settings | ({"seed": sample} if "seed" in stage.explorer.start else {})
        )
        picture = f"data:image/jpeg;base64,{b64encode(stage.frame()).decode()}"
        return {"picture": picture, "caption": scene.caption}

    def _attempt(self, code: str) -> Markup:
        try:
            return self._show(code)
        except Exception as error:
            fault = traceback.format_exception_only(error)[-1].strip()
            self.faults.append(f"The cell `{code.strip().splitlines()[0]}` failed. {fault}")
            return part("code_slide", code, fault, None)

    def _show(self, code: str) -> Markup:
        if step := poll_step(code, self._names):
            return part(f"hall_{step[0]}", step[1])
        with redirect_stdout(io.StringIO()) as printed:
            value = _run(code, self._names)
        if isinstance(value, Explorer):
            return part("explorer", self._panel(value))
        if isinstance(value, Picture):
            return part("figure", b64encode(value.png).decode(), value.description)
        if plots := _take_pyplot_figures():
            return Markup().join(plots)
        html = getattr(value, "_repr_html_", lambda: None)()
        text = printed.getvalue() + ("" if html or value is None else repr(value))
        return part("code_slide", code, text, html)

    def _panel(self, explorer: Explorer[Any]) -> Panel:
        number = len(self._stages)
        self._stages.append(Stage(explorer))
        dials = [*map(every_value, explorer.controls)]
        first = self.frame(number, [dial.start for dial in dials], 0)
        source = {"live": f"frame/{number}"}
        return Panel(
            explorer, dials, first["picture"], first["caption"], source, "seed" in explorer.start
        )


def _run(code: str, names: dict[str, Any]) -> Any:
    """Run a cell, and give the value of its last expression."""
    cell = ast.parse(code)
    last: Any = cell.body.pop() if cell.body and isinstance(cell.body[-1], ast.Expr) else None
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
        exec(compile(cell, "<slide>", "exec"), names)
        return last and eval(compile(ast.Expression(last.value), "<slide>", "eval"), names)


def _take_pyplot_figures() -> list[Markup]:
    pyplot = sys.modules.get("matplotlib.pyplot")
    plots = []
    while pyplot and pyplot.get_fignums():
        figure = pyplot.figure(pyplot.get_fignums()[0])
        pyplot.close(figure)
        figure.savefig(file := io.BytesIO(), format="png", dpi=200, bbox_inches="tight")
        titles = [figure.get_suptitle(), *(axes.get_title() for axes in figure.axes)]
        description = ". ".join(filter(None, titles)) or "A plot"
        plots.append(part("figure", b64encode(file.getvalue()).decode(), description))
    return plots
