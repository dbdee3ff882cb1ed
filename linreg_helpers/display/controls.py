"""The controls of an explorer. Each sets the argument `name` of its computation."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

import ipywidgets as widgets

_FULL_LABEL = {"description_width": "initial"}


@dataclass(frozen=True)
class Slider:
    """Evenly spaced numbers from `low` to `high`."""

    name: str
    label: str
    low: float
    high: float
    step: float
    start: float

    @property
    def values(self) -> list[float]:
        count = round((self.high - self.low) / self.step)
        return [round(self.low + i * self.step, self._decimals) for i in range(count + 1)]

    @property
    def _decimals(self) -> int:
        return max(-int(Decimal(str(x)).as_tuple().exponent) for x in (self.low, self.step, 0))

    def text(self, value: float) -> str:
        return f"{value:.{self._decimals}f}"

    def widget(self) -> widgets.ValueWidget:
        kind = widgets.FloatSlider if self._decimals else widgets.IntSlider
        return kind(
            value=self.start,
            min=self.low,
            max=self.high,
            step=self.step,
            description=self.label,
            readout_format=f".{self._decimals}f",
            style=_FULL_LABEL,
        )


@dataclass(frozen=True)
class Steps:
    """A slider over listed numbers, such as sample sizes that double."""

    name: str
    label: str
    values: Sequence[float]
    start: float

    def text(self, value: float) -> str:
        return f"{value:g}"

    def widget(self) -> widgets.ValueWidget:
        options = [(self.text(value), value) for value in self.values]
        return widgets.SelectionSlider(
            options=options, value=self.start, description=self.label, style=_FULL_LABEL
        )


@dataclass(frozen=True)
class Choice:
    """A menu. With `reframes`, a choice changes what the axes mean, so the view is made anew."""

    name: str
    label: str
    values: Sequence[str]
    start: str
    reframes: bool = False

    def text(self, value: str) -> str:
        return value

    def widget(self) -> widgets.ValueWidget:
        return widgets.Dropdown(
            options=self.values, value=self.start, description=self.label, style=_FULL_LABEL
        )


@dataclass(frozen=True)
class Toggle:
    name: str
    label: str
    start: bool = False

    @property
    def values(self) -> list[bool]:
        return [False, True]

    def text(self, value: bool) -> str:
        return "on" if value else "off"

    def widget(self) -> widgets.ValueWidget:
        return widgets.Checkbox(value=self.start, description=self.label, indent=False)


Control = Slider | Steps | Choice | Toggle
Settings = dict[str, Any]
