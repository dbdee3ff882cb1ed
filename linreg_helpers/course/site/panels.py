"""An explorer on a web page: its controls, and the frames that stand in for Python."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from PIL import Image

from linreg_helpers.display.controls import Choice, Control, Settings, Toggle
from linreg_helpers.display.explorer import Explorer, Stage
from linreg_helpers.display.picture import pixels

FEWEST_STOPS, MOST_STOPS = 21, 42
FRAMES = 84
SAMPLES = 3
# Strides that keep round values, such as 0.5, among a slider's stops.
_STRIDES = [base * 10**power for power in range(5) for base in (1, 2, 5)]


@dataclass(frozen=True)
class Dial:
    """A control, and those of its values that the page offers."""

    control: Control
    values: Sequence[Any]

    @property
    def kind(self) -> str:
        return {Choice: "menu", Toggle: "toggle"}.get(type(self.control), "slider")

    @property
    def texts(self) -> list[str]:
        control: Any = self.control
        return [control.text(value) for value in self.values]

    @property
    def start(self) -> int:
        return list(self.values).index(self.control.start)


@dataclass(frozen=True)
class Panel:
    """`source` tells the page's script where to get the other pictures."""

    explorer: Explorer[Any]
    dials: Sequence[Dial]
    picture: str
    caption: str
    source: dict[str, Any] = field(default_factory=dict)
    resamples: bool = False

    @property
    def held(self) -> list[str]:
        """The controls that the page does not offer, each with its value."""
        offered = {dial.control.name for dial in self.dials}
        fixed = [Dial(c, [c.start]) for c in self.explorer.controls if c.name not in offered]
        return [f"{dial.control.label}: {dial.texts[0]}" for dial in fixed]


def every_value(control: Control) -> Dial:
    if control.start in control.values:
        return Dial(control, control.values)
    values: Any = control.values
    return Dial(control, sorted([*values, control.start]))


def settings_at(dials: Sequence[Dial], stops: Sequence[int]) -> Settings:
    return {dial.control.name: dial.values[stop] for dial, stop in zip(dials, stops, strict=True)}


def affordable_dials(explorer: Explorer[Any]) -> list[Dial]:
    """The main control, then as many others as fit in FRAMES pictures, sliders coarsely."""
    main, *others = map(every_value, explorer.controls)
    beside_switches = FRAMES // _count([dial for dial in others if dial.kind != "slider"])
    dials = [_thinned(main, min(max(FEWEST_STOPS, beside_switches), MOST_STOPS))]
    for dial in sorted(others, key=lambda dial: dial.kind == "slider"):
        room = FRAMES // _count(dials)
        offered = _thinned(dial, room) if room >= 3 else dial
        if 1 < len(offered.values) <= room:
            dials.append(offered)
    return dials


def draw_panel(explorer: Explorer[Any], site: Path, name: str) -> Panel:
    """Write a picture of each offered setting to `site`, as NAME-0.png, NAME-1.png and so on."""
    dials = affordable_dials(explorer)
    samples = SAMPLES if "seed" in explorer.start and _count(dials) * SAMPLES <= FRAMES else 1
    grid = list(product(range(samples), *(range(len(dial.values)) for dial in dials)))
    # Menus change last, because a change of menu can mean drawing the axes again.
    menus = [place for place, dial in enumerate(dials, 1) if dial.kind == "menu"]
    order = sorted(range(len(grid)), key=lambda index: [grid[index][place] for place in menus])
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    stage = Stage(explorer)
    captions = [""] * len(grid)
    for index in order:
        seed, *stops = grid[index]
        settings = settings_at(dials, stops) | ({"seed": seed} if samples > 1 else {})
        captions[index] = stage.show(**settings).caption
        _save(stage, site / f"{name}-{index}.png")
    first = grid.index((0, *(dial.start for dial in dials)))
    source = {"frames": name, "captions": captions, "samples": samples}
    return Panel(explorer, dials, f"{name}-{first}.png", captions[first], source, samples > 1)


def _save(stage: Stage[Any], path: Path) -> None:
    """With a palette, a plot takes half the bytes of a JPEG."""
    picture = pixels(stage.figure).convert("RGB").quantize(255, Image.Quantize.FASTOCTREE)
    # Averaging leaves the ground a shade darker than the page.
    picture.putpalette([255 if level > 252 else level for level in picture.getpalette() or []])
    picture.save(path, compress_level=3)


def _count(dials: Sequence[Dial]) -> int:
    return math.prod(len(dial.values) for dial in dials)


def _thinned(dial: Dial, most: int) -> Dial:
    """At most `most` of a slider's values: its start, both ends, and evenly between."""
    if dial.kind != "slider":
        return dial
    last = len(dial.values) - 1
    choices = ({0, last, *range(dial.start % stride, last, stride)} for stride in _STRIDES)
    stops = next(stops for stops in choices if len(stops) <= most)
    return Dial(dial.control, [dial.values[stop] for stop in sorted(stops)])
