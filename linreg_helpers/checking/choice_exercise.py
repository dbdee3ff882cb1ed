"""A concept question, answered with a letter."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from linreg_helpers.checking.exercise import Exercise
from linreg_helpers.checking.observing import Arguments, Result
from linreg_helpers.checking.verdict import Outcome, Verdict


@dataclass(frozen=True)
class Option:
    """One choice, and why it is right or wrong."""

    text: str
    why: str
    right: bool = False


@dataclass(frozen=True, kw_only=True, repr=False)
class ChoiceExercise(Exercise):
    options: Sequence[Option]

    @property
    def lettered(self) -> dict[str, Option]:
        """The options, with the right one placed by the exercise's name rather than by habit."""
        arranged = [option for option in self.options if not option.right]
        place = zlib.crc32(self.name.encode()) % len(self.options)
        arranged[place:place] = [option for option in self.options if option.right]
        return dict(zip(ascii_lowercase, arranged, strict=False))

    @property
    def right_letter(self) -> str:
        return next(letter for letter, option in self.lettered.items() if option.right)

    def chosen(self, answer: object) -> Option | None:
        """The option that "b", "B" or "(b)" names, if any."""
        return self.lettered.get(str(answer).strip(" ().").lower())

    def instructions(self) -> str:
        return "\n".join(f"- **{key}.** {option.text}" for key, option in self.lettered.items())

    def solution_markdown(self) -> str:
        return "\n".join(
            f"- **{letter}** is {'right' if option.right else 'wrong'}. {option.why}"
            for letter, option in self.lettered.items()
        )

    def _judge_attempt(self, results: Sequence[Result], inputs: Sequence[Arguments]) -> Verdict:
        option = self.chosen(results[0].value)
        if option is None:
            letters = ", ".join(f'`"{letter}"`' for letter in self.lettered)
            return Verdict(Outcome.WRONG, f"Answer with one letter in quotes: {letters}.")
        return Verdict(Outcome.RIGHT if option.right else Outcome.WRONG, option.why)
