"""An explorer: controls, a pure computation, and a view of its numbers."""

import inspect
import io
from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, Generic, Protocol, TypeVar

import ipywidgets as widgets
import traitlets
from matplotlib.artist import Artist
from matplotlib.figure import Figure

from linreg_helpers.display import style
from linreg_helpers.display.controls import Choice, Control, Settings
from linreg_helpers.display.live import Live, button, panel
from linreg_helpers.display.picture import encode, image_metadata, pixels


class Captioned(Protocol):
    @property
    def caption(self) -> str:
        """Plain sentences that give the numbers on show."""


Scene = TypeVar("Scene", bound=Captioned)
Update = Callable[[Scene], None]


@dataclass(frozen=True, kw_only=True, repr=False)
class Explorer(Generic[Scene]):
    """`compute` turns settings into a scene; one that takes `seed` gets a "New sample" button.

    `view(figure, first_scene)` fixes the axes, makes the artists and returns their updater.
    `description` says what the picture shows. The first control is the main one.
    """

    description: str
    controls: Sequence[Control]
    compute: Callable[..., Scene]
    view: Callable[[Figure, Scene], Update[Scene]]
    size: tuple[float, float] = style.SIZE

    @property
    def start(self) -> Settings:
        settings: Settings = {control.name: control.start for control in self.controls}
        if "seed" in inspect.signature(self.compute).parameters:
            settings["seed"] = 0
        return settings

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        shown = ExplorerWidget(self)
        stage = shown.stage
        still = {"image/png": b64encode(encode(stage.figure)).decode()}
        bundle = Live(shown.panel, still, stage.scene.caption)._repr_mimebundle_()
        return bundle, image_metadata(stage.figure, stage.alternative_text)

    def __repr__(self) -> str:
        return f"{self.description} {self.compute(**self.start).caption}"


class Stage(Generic[Scene]):
    """An explorer's figure. What never moves is drawn once, and the rest is painted over it."""

    def __init__(self, explorer: Explorer[Scene]) -> None:
        self.explorer = explorer
        self._canvas: Any
        self._framing: list[Any] | None = None
        self.show()

    def show(self, **changes: Any) -> Scene:
        """Draw the starting settings with `changes` applied."""
        settings = self.explorer.start | changes
        self.scene = self.explorer.compute(**settings)
        framing = [
            settings[control.name]
            for control in self.explorer.controls
            if isinstance(control, Choice) and control.reframes
        ]
        if framing != self._framing:
            self._build()
            self._framing = framing
        self._update(self.scene)
        self._canvas.restore_region(self._background)
        for artist in self.moving:
            self.figure.draw_artist(artist)
        return self.scene

    def _build(self) -> None:
        with style.course_style():
            self.figure = style.new_figure(self.explorer.size)
            self._update = self.explorer.view(self.figure, self.scene)
            self._canvas = self.figure.canvas
            self._canvas.draw()
        self._background = self._canvas.copy_from_bbox(self.figure.bbox)
        moving = [a for axes in self.figure.axes for a in axes.get_children() if a.get_animated()]
        self.moving = sorted(moving, key=Artist.get_zorder)

    def artist(self, name: str) -> Any:
        return next(artist for artist in self.moving if artist.get_gid() == name)

    @property
    def alternative_text(self) -> str:
        return f"{self.explorer.description} {self.scene.caption}"

    def frame(self) -> bytes:
        """The picture as a JPEG, which encodes several times faster than a PNG."""
        file = io.BytesIO()
        pixels(self.figure).convert("RGB").save(file, "jpeg", quality=92, subsampling=0)
        return file.getvalue()


class _DescribedImage(widgets.Image):
    """Its tooltip is its accessible name. The browser fails on a tooltip with no `description`."""

    description = traitlets.Unicode().tag(sync=True)


class ExplorerWidget:
    """Ties a stage to ipywidgets.

    A dragged slider cannot build up a queue: the browser holds back its changes while the kernel
    is busy with one, and then sends only the latest.
    """

    def __init__(self, explorer: Explorer[Any]) -> None:
        self.stage = Stage(explorer)
        self.inputs = {control.name: control.widget() for control in explorer.controls}
        self.image = _DescribedImage(format="jpeg")
        self.caption = widgets.HTML()
        self._settings = explorer.start
        self.buttons = [button("Reset", self._reset)]
        if "seed" in self._settings:
            self.buttons.insert(0, button("New sample", self._resample))
        for widget in self.inputs.values():
            widget.observe(self._redraw, "value")
        controls = widgets.Box([*self.inputs.values(), widgets.HBox(self.buttons)])
        controls.add_class("linreg-controls")
        self.panel = panel(controls, self.image, self.caption, kind="explorer")
        self._publish()

    def _redraw(self, _: Any = None) -> None:
        self._settings |= {name: widget.value for name, widget in self.inputs.items()}
        self.stage.show(**self._settings)
        self._publish()

    def _publish(self) -> None:
        with self.image.hold_sync():
            self.image.value = self.stage.frame()
            self.image.tooltip = self.stage.alternative_text
        self.caption.value = escape(self.stage.scene.caption)

    def _resample(self, _: widgets.Button) -> None:
        self._settings["seed"] += 1
        self._redraw()

    def _reset(self, _: widgets.Button) -> None:
        self._settings = self.stage.explorer.start
        for name, widget in self.inputs.items():
            widget.value = self.stage.explorer.start[name]
        self._redraw()
