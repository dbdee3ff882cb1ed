"""Showing a widget so that a notebook which is only read, or validated, still has content."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import ipywidgets as widgets

WIDGET_MIME = "application/vnd.jupyter.widget-view+json"

# Colours come from JupyterLab's theme, so text is legible in light and dark alike.
_STYLE = """<style>
.linreg { max-width: 980px; --jp-widgets-font-size: var(--jp-content-font-size1, 14px); }
.linreg .widget-html-content { line-height: 1.5; }
.linreg .widget-html-content p { margin: 0.4em 0; }
.linreg .widget-image { max-width: 100%; height: auto; margin: 2px 0; }
.linreg .jupyter-button { width: auto; height: auto; min-height: 28px; white-space: normal;
  line-height: 1.4; padding: 4px 12px; border: 1px solid var(--jp-border-color1); }
.linreg .jupyter-button:focus-visible, .linreg .noUi-handle:focus-visible {
  outline: 2px solid var(--jp-brand-color1) !important; outline-offset: 1px; }
.linreg-poll { border-left: 4px solid var(--jp-brand-color1); padding-left: 10px; }
.linreg-poll .jupyter-button { text-align: left; max-width: 46em; }
.linreg-poll .linreg-chosen { opacity: 1 !important; font-weight: bold; }
.linreg-controls { flex-flow: row wrap; align-items: center; column-gap: 16px; }
.linreg-controls .widget-slider, .linreg-controls .widget-dropdown { flex: 1 1 44%;
  min-width: 320px; max-width: 470px; }
.linreg-controls .noUi-handle { border: 2px solid var(--jp-brand-color1); }
.linreg-controls .widget-checkbox { width: auto; }
.linreg-controls .widget-label { min-width: 12.5em; text-align: left !important; }
.linreg-controls .widget-slider .widget-readout { min-width: 4em; flex: none; }
</style>"""


@dataclass(frozen=True)
class Live:
    """A widget, what stands in for it without a kernel, and the text that nbval compares."""

    widget: widgets.Widget
    still: dict[str, Any]
    text: str

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        view = self.widget._repr_mimebundle_()[WIDGET_MIME]
        return {WIDGET_MIME: view, **self.still, "text/plain": self.text}


def panel(*children: widgets.Widget, kind: str) -> widgets.VBox:
    style = widgets.HTML(_STYLE, layout={"display": "none"})
    return widgets.VBox([*children, style], _dom_classes=["linreg", f"linreg-{kind}"])


def button(label: str, on_click: Callable[[widgets.Button], None]) -> widgets.Button:
    made = widgets.Button(description=label)
    made.on_click(on_click)
    return made
