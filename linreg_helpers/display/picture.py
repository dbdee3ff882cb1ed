"""A still figure with a description for those who cannot see it."""

import io
from base64 import b64encode
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from linreg_helpers.display import style


class Picture:
    """What `draw` puts on a figure in the course's style. `description` says what it shows."""

    def __init__(
        self,
        draw: Callable[[Figure], None],
        description: str,
        size: tuple[float, float] = style.SIZE,
    ) -> None:
        self.description = description
        with style.course_style():
            self.figure = style.new_figure(size)
            draw(self.figure)
            self.figure.canvas.draw()
        self.png = encode(self.figure)

    def save(self, path: str | Path) -> None:
        """Write the figure in the format that the file's extension names."""
        with style.course_style():
            self.figure.savefig(path)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        png = b64encode(self.png).decode()
        metadata = image_metadata(self.figure, self.description)
        # JupyterLab gives a bare PNG no alternative text, so it is offered HTML as well.
        html = (
            f'<img src="data:image/png;base64,{png}" alt="{escape(self.description)}" '
            f'width="{metadata["image/png"]["width"]}" style="max-width: 100%; height: auto">'
        )
        return {"text/html": html, "image/png": png, "text/plain": self.description}, metadata

    def __repr__(self) -> str:
        return self.description


def image_metadata(figure: Figure, description: str) -> dict[str, Any]:
    width = round(figure.get_figwidth() * style.CSS_PIXELS_PER_INCH)
    return {"image/png": {"alt": description, "width": width}}


def pixels(figure: Figure) -> Image.Image:
    """What was last drawn on the figure's canvas."""
    canvas: Any = figure.canvas
    return Image.fromarray(np.asarray(canvas.buffer_rgba()))


def encode(figure: Figure) -> bytes:
    file = io.BytesIO()
    pixels(figure).convert("RGB").save(file, "png")
    return file.getvalue()
