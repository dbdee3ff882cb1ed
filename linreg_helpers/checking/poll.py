"""The two widgets of a prediction: the ballot before an explorer and the outcome after it."""

from functools import partial
from html import escape
from typing import Any

import ipywidgets as widgets
import traitlets

from linreg_helpers.checking.choice_exercise import Option
from linreg_helpers.checking.prediction import Prediction
from linreg_helpers.display.live import Live, button, panel


class Poll(traitlets.HasTraits):
    guess = traitlets.Instance(Option, allow_none=True)

    def __init__(self, prediction: Prediction) -> None:
        super().__init__()
        self.prediction = prediction

    def ballot(self, still: str) -> Live:
        self.guess = None
        status = widgets.HTML("Click your guess before you go on. A wrong one teaches more.")

        def commit(option: Option, clicked: widgets.Button) -> None:
            self.guess = option
            clicked.icon = "hand-o-right"
            clicked.add_class("linreg-chosen")
            for choice in choices:
                choice.disabled = True
            status.value = "Your guess is in. Now test it below."

        choices = [
            button(f"{letter}. {option.text}", partial(commit, option))
            for letter, option in self.prediction.lettered.items()
        ]
        question = widgets.HTML(f"<b>Predict.</b> {escape(self.prediction.question)}")
        return Live(panel(question, *choices, status, kind="poll"), {"text/markdown": still}, still)

    def outcome(self, still: str) -> Live:
        explanation = widgets.HTML()

        def explain(_: widgets.Button) -> None:
            explanation.value = (
                "Click a guess above first."
                if self.guess is None
                else self.prediction.explanation(self.guess)
            )

        def forget(_: Any) -> None:
            explanation.value = ""

        self.observe(forget, "guess")
        ask = button("Was my prediction right?", explain)
        text = "Run this cell in JupyterLab to see whether your prediction was right."
        return Live(panel(ask, explanation, kind="poll"), {"text/html": still}, text)
