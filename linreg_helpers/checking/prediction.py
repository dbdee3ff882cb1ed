"""A guess made before an explorer, and explained after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from string import ascii_uppercase
from typing import TYPE_CHECKING

from linreg_helpers.checking.choice_exercise import Option

if TYPE_CHECKING:
    from linreg_helpers.checking.poll import Poll
    from linreg_helpers.display.live import Live


@dataclass(kw_only=True, repr=False)
class Prediction:
    """All text is plain (buttons render no Markdown). Options keep the order they are given in."""

    question: str
    options: Sequence[Option]

    def __post_init__(self) -> None:
        self._poll: Poll | None = None

    @property
    def lettered(self) -> dict[str, Option]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    @property
    def answer(self) -> Option:
        return next(option for option in self.options if option.right)

    def ask(self) -> "Live":
        """Show the question. The first click is the guess; run the cell again to guess anew."""
        choices = "\n".join(f"- {key}. {option.text}" for key, option in self.lettered.items())
        return self._current_poll().ballot(f"**Predict.** {self.question}\n\n{choices}")

    def reveal(self) -> "Live":
        """Offer to explain the guess. Nothing is given away until the learner asks."""
        folded = f"<details><summary>The answer</summary>{self.explanation(self.answer)}</details>"
        return self._current_poll().outcome(folded)

    def explanation(self, guess: Option) -> str:
        """HTML that says why `guess` was right or wrong."""
        answer = f"<b>{escape(self.answer.text)}</b><br>{escape(self.answer.why)}"
        if guess.right:
            return f"<p>✔ {answer}</p>"
        return (
            f"<p>✘ You chose: <b>{escape(guess.text)}</b><br>{escape(guess.why)}</p>"
            f"<p>✔ What happens: {answer}</p>"
        )

    def _current_poll(self) -> "Poll":
        from linreg_helpers.checking.poll import Poll

        self._poll = self._poll or Poll(self)
        return self._poll

    def __repr__(self) -> str:
        return f"Prediction “{self.question}”: call .ask(), explore, then .reveal()"
