"""Markdown as HTML that reads as it does in JupyterLab, with its maths marked for MathJax."""

import re
from functools import cache
from html import escape
from textwrap import dedent
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from linreg_helpers.checking.verdict import fenced

_CODE_OR_MATHS = re.compile(
    r"""(?P<code>(?P<ticks>`+).+?(?P=ticks))
      | (?P<dollar>\\\\?\$)
      | \$\$(?P<display>.+?)\$\$
      | (?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})
      | \$(?P<inline>(?:\\.|(?!\n\n)[^$\\])+)\$""",
    re.DOTALL | re.VERBOSE,
)
_PLACEHOLDER = re.compile("\ue000(\\d+)\ue001")
_NOTEBOOK_LINK = re.compile(r"^(\w+)\.ipynb(?=#|$)")


def markdown(text: str, **images: Any) -> Markup:
    r"""The maths is set aside first, so that a `|` or `*` in it is not read as Markdown.

    `images` are nbconvert's options for embedding pictures.

    >>> print(markdown("*Is* $|r| < 1$?"))
    <p><em>Is</em> <span class="maths">\(|r| &lt; 1\)</span>?</p>
    """
    aside: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if found["code"]:
            return found["code"]
        if found["dollar"]:
            aside.append("$")
        elif found["inline"]:
            aside.append(rf'<span class="maths">\({escape(found["inline"])}\)</span>')
        else:
            formula = escape(found["display"] or found["environment"])
            aside.append(rf'<span class="maths display scrolls">\[{formula}\]</span>')
        return f"\ue000{len(aside) - 1}\ue001"

    parser = _parser(**images) if images else _plain_parser()
    html = parser.render(_CODE_OR_MATHS.sub(set_aside, dedent(text)))
    return for_the_site(_PLACEHOLDER.sub(lambda found: aside[int(found[1])], html).strip())


def phrase(text: str) -> Markup:
    """One line of Markdown, without a paragraph around it."""
    return Markup(str(markdown(text)).removeprefix("<p>").removesuffix("</p>"))


def python(code: str) -> Markup:
    return markdown(fenced(code, "python"))


def for_the_site(html: str) -> Markup:
    """Point links at pages rather than notebooks, name headings, and let tables scroll."""
    soup = BeautifulSoup(html, "html.parser")
    for link in soup.find_all("a", href=True):
        target = _NOTEBOOK_LINK.sub(r"\1.html", str(link["href"]))
        link["href"] = "index.html" if target == "contents.html" else target
    for heading in soup.find_all(["h2", "h3", "h4"]):
        heading["id"] = heading.get_text().replace(" ", "-")
    for table in soup.find_all("table"):
        table.wrap(soup.new_tag("div", attrs={"class": "scrolls"}))
    return Markup(str(soup))


def _parser(**images: Any) -> MarkdownWithMath:
    return MarkdownWithMath(IPythonRenderer(escape=False, exclude_anchor_links=True, **images))


_plain_parser = cache(_parser)
