"""The files that Canvas and Moodle import."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from linreg_helpers.errors import CourseError
from linreg_helpers.files import write_atomically
from linreg_helpers.grading.marksheet import STATE, figure, number
from linreg_helpers.grading.names import csv_text, key
from linreg_helpers.grading.sheets import read_sheet
from linreg_helpers.grading.submissions import Sender

CANVAS, MOODLE = "canvas.csv", "moodle.csv"


def canvas_csv(scores: Mapping[Sender, str], column: str, max_score: float) -> str:
    """Canvas matches students on ID, and the assignment on the column's heading."""
    rows = [
        [sender.name, sender.number, "", "", "", _with_point(score)]
        for sender, score in scores.items()
        if sender.system == "canvas"
    ]
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column]
    return csv_text([header, ["Points Possible", "", "", "", "", figure(max_score)], *rows])


def _with_point(score: str) -> str:
    value = number(score)
    return score if value is None else figure(value)


class Worksheet:
    """Moodle's offline grading worksheet, in any language."""

    def __init__(self, path: Path) -> None:
        table = read_sheet(path)
        self._header = [str(name) for name in table.columns]
        self._rows = [[cell.strip() for cell in row] for row in table.to_numpy()]
        self._headings = [key(name) for name in self._header]
        identifier = self._column("identifier", 0)
        found = [re.fullmatch(r"\D+(\d+)", row[identifier]) for row in self._rows]
        self._numbers = [match[1] for match in found if match]
        if not self._rows or len(self._numbers) < len(self._rows):
            raise CourseError(
                f"{path.name} is not a Moodle grading worksheet: each row should begin like "
                '"Participant 123". In the assignment, choose "Download grading worksheet".'
            )
        self._maximum = self._maximum_column(path)
        self._grade = self._column("grade", self._maximum - 1)

    def _column(self, english: str, usual_place: int) -> int:
        return self._headings.index(english) if english in self._headings else usual_place

    def _maximum_column(self, path: Path) -> int:
        """In another language, it is the last column with one number throughout."""
        for column in reversed(range(len(self._headings))):
            values = {number(row[column]) for row in self._rows}
            is_placed = self._column("maximumgrade", column) == column
            if is_placed and len(values) == 1 and (values.pop() or 0) > 0:
                return column
        raise CourseError(
            f"{path.name} does not give one maximum grade in every row. Set the assignment's "
            'grade type to "Point" in Moodle, and download the worksheet again.'
        )

    def participants(self) -> list[Sender]:
        # With anonymous marking there are no names, and the status follows the identifier.
        is_named = "fullname" in self._headings or self._grade > 2
        column = self._column("fullname", 1)
        names = (row[column] if is_named else "Participant" for row in self._rows)
        return [
            Sender(f"{name}_{id_}", name, "moodle", id_)
            for name, id_ in zip(names, self._numbers, strict=True)
        ]

    def filled(self, scores: Mapping[Sender, str], max_score: float) -> tuple[str, list[str]]:
        """The worksheet with marks scaled to its maximum, and what the instructor should know."""
        left = {sender.number: sender for sender in scores if sender.system == "moodle"}
        rows, remarks = [list(row) for row in self._rows], []
        for row, id_ in zip(rows, self._numbers, strict=True):
            sender = left.pop(id_, None)
            if sender is None:
                continue
            if (score := number(scores[sender])) is None:
                remarks.append(f"{sender.label} is not filled in: Moodle takes only numbers.")
                continue
            present, maximum = row[self._grade], row[self._maximum]
            grade = f"{score / max_score * (number(maximum) or 0):.2f}"
            if not present:
                row[self._grade] = grade.replace(".", ",") if "," in maximum else grade
            elif number(present) != number(grade):
                remarks.append(
                    f"{sender.label} keeps the {present} already in the worksheet. Empty that "
                    f"cell and run again to give {grade}."
                )
        strangers = [*left.values(), *(sender for sender in scores if sender.system != "moodle")]
        remarks += [f"{sender.label} is not in the worksheet." for sender in strangers]
        return csv_text([self._header, *rows]), remarks


def refuse_if_edited(path: Path) -> None:
    seal = _seal(path)
    if path.exists() and not (
        seal.exists() and _digest(path.read_bytes()) in seal.read_text("utf-8")
    ):
        raise CourseError(
            f"{path} is not as the grader left it, so it is not replaced. Put any changed marks "
            f"in grades.csv, which is where they are kept, then move {path.name} away."
        )


def write_upload(path: Path, text: str) -> None:
    refuse_if_edited(path)
    # The old digest stays valid, in case the run is cut short between the two writes.
    old = _digest(path.read_bytes()) if path.exists() else ""
    write_atomically(_seal(path), f"{old}\n{_digest(text.encode())}\n")
    write_atomically(path, text)


def _seal(path: Path) -> Path:
    return path.parent / STATE / f"{path.name}.sha256"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
