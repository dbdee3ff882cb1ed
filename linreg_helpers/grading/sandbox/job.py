"""All that a student's process is ever told."""

from dataclasses import dataclass
from typing import Any

READY = "ready"
HOARDING = {"stop": "hoarding"}


@dataclass(frozen=True)
class Job:
    cells: list[tuple[str, int | None]]  # the source, and how many statements to run if not all
    inputs: dict[str, list[tuple[Any, ...]]]  # by the answer's name
    past_errors: bool
    scratch: str
    megabytes: int
