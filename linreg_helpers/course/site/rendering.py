"""The templates, and the styles and scripts that every page loads."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from linreg_helpers.course.site import markup

TEMPLATES = Path(__file__).parent / "templates"
FILTERS: dict[str, Any] = {
    "markdown": markup.markdown,
    "phrase": markup.phrase,
    "python": markup.python,
    "for_the_site": markup.for_the_site,
}


def render(template: str, **values: Any) -> Markup:
    return Markup(_environment().get_template(f"{template}.html.j2").render(values))


def part(name: str, *arguments: Any) -> Markup:
    """One of the macros in parts.html.j2."""
    return Markup(getattr(_environment().get_template("parts.html.j2").module, name)(*arguments))


def assets() -> dict[str, Path]:
    """Each file by its address. MathJax comes from its package."""
    mathjax = Path(str(files("mathjax") / "static" / "mathjax"))
    borrowed = [
        mathjax / "LICENSE",
        mathjax / "es5" / "tex-chtml-full.js",
        *mathjax.glob("es5/output/chtml/fonts/woff-v2/*.woff"),
    ]
    ours = {f"assets/{path.name}": path for path in (TEMPLATES.parent / "assets").glob("[!.]*")}
    return ours | {f"assets/mathjax/{p.relative_to(mathjax).as_posix()}": p for p in borrowed}


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= FILTERS
    return environment
