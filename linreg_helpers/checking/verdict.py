"""What a check concludes, and how that reads in a notebook and in a terminal."""

import re
import textwrap
from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    NOT_ATTEMPTED = "not attempted"
    WRONG = "wrong"
    RIGHT = "right"


_HEADINGS = {
    Outcome.NOT_ATTEMPTED: "✎ **Not attempted.**",
    Outcome.WRONG: "✘ **Not yet.**",
    Outcome.RIGHT: "✔ **Right.**",
}
# Bold text, but not the powers in `a**2 + b**2`.
_BOLD = re.compile(r"(?<!\S)\*\*(\S[^*\n]*)\*\*(?!\w)")


@dataclass(frozen=True)
class Verdict:
    """`message` is our own Markdown. `error` and `example` hold the learner's text, and stay text.

    `example` shows an input of the check, so a grader with unseen inputs leaves it out.
    """

    outcome: Outcome
    message: str
    error: str = ""
    example: str = ""

    def markdown(self) -> str:
        quoted = "\n\n".join(part for part in (self.error, self.example) if part)
        heading = f"{_HEADINGS[self.outcome]} {self.message}"
        return f"{heading}\n\n{fenced(quoted, 'text')}" if quoted else heading


def fenced(text: str, language: str) -> str:
    """A Markdown code block that nothing in `text` can break out of."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


class Note:
    """Markdown that a notebook renders and a terminal prints."""

    def __init__(self, markdown: str) -> None:
        self.markdown = textwrap.dedent(markdown).strip()

    def _repr_markdown_(self) -> str:
        return self.markdown

    def __repr__(self) -> str:
        return _BOLD.sub(r"\1", self.markdown)

    def show(self) -> None:
        """Display at once, so that the note appears wherever in a cell it is asked for."""
        from IPython.display import display

        display(self)
