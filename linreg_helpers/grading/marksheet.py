"""grades.csv, in which the instructor has the last word.

What the grader last worked out is kept beside it. A cell that differs from that is an edit, and
stays as it is.
"""

import json
import math
from dataclasses import dataclass
from pathlib import Path

from linreg_helpers.errors import CourseError
from linreg_helpers.files import write_atomically
from linreg_helpers.grading.assignment import Assignment
from linreg_helpers.grading.names import as_text, csv_text, key
from linreg_helpers.grading.sheets import read_sheet

FORMAT = 1
STATE = ".linreg-grading"
Row = dict[str, str]


def number(cell: str) -> float | None:
    """A mark with either decimal sign, or None for text such as "EX"."""
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def figure(points: float) -> str:
    return f"{round(points, 4):.10g}"


@dataclass(frozen=True)
class Sheet:
    rows: dict[str, Row]  # by student
    edits: dict[str, list[str]]  # for each student, the edited marks, in words


class Marksheet:
    def __init__(self, out: Path, assignment: Assignment) -> None:
        self.path = out / "grades.csv"
        self._record = out / STATE / "marksheet.json"
        self._names = [task.name for task in assignment.tasks]
        self._columns = ["student", "score", "max_score", *self._names, "file", "notes"]

    def edited_cells(self) -> dict[str, Row]:
        """By student. A row that the instructor added is there whole."""
        if not self.path.exists():
            return {}
        computed = self._last_computed()
        table = read_sheet(self.path)
        ours = {key(name): name for name in self._columns}
        table.columns = [ours.get(key(str(name)), name) for name in table.columns]
        if not {"student", "score"} <= set(table.columns):
            raise CourseError(f"{self.path} has lost its `student` or `score` column. Put it back.")
        exact = {spelling: label for label in computed for spelling in (as_text(label), label)}
        loose = {_as_excel_saves(label): label for label in computed}
        edited: dict[str, Row] = {}
        for values in table.to_numpy():
            row = dict(zip(table.columns, map(str.strip, values), strict=True))
            written = str(row.pop("student"))
            if not written:
                raise CourseError(f"{self.path} has a row with no student. Name or delete it.")
            label = exact.get(written) or loose.get(_as_excel_saves(written), written)
            if label in edited:
                raise CourseError(f"{self.path} has two rows for {label!r}. Delete one.")
            before = computed.get(label, {})
            edited[label] = {
                column: cell for column, cell in row.items() if _differs(cell, before.get(column))
            }
        return edited

    def write(self, fresh: dict[str, Row]) -> Sheet:
        edited = self.edited_cells()
        computed = dict(fresh)
        if edited:
            # A student whose file is no longer in the download keeps their marks.
            for label, row in self._last_computed().items():
                if label in edited and row["file"] and not fresh.get(label, {}).get("file"):
                    computed[label] = row
                elif edited.get(label):
                    computed.setdefault(label, row)
        rows, edits = {}, {}
        for label in sorted({*computed, *filter(edited.get, edited)}, key=lambda s: (key(s), s)):
            changes, own = edited.get(label, {}), dict(computed.get(label, {}))
            if own:
                parts = (number(changes.get(name, own[name])) or 0 for name in self._names)
                computed[label] = own = own | {"score": figure(sum(parts))}
            rows[label] = own | changes | {"student": label}
            marks = [name for name in ("score", *self._names) if own and name in changes]
            if marks := [name for name in marks if _differs(changes[name], own[name])]:
                edits[label] = [f"{name} is {changes[name]}, not {own[name]}" for name in marks]
        columns = list(dict.fromkeys([*self._columns, *(c for row in rows.values() for c in row)]))
        lines = ([row.get(column, "") for column in columns] for row in rows.values())
        text = csv_text([columns, *lines])
        # Excel needs the mark to show accents, and some other readers trip on it.
        write_atomically(self.path, text if text.isascii() else f"\ufeff{text}")
        for label, changes in edited.items():
            # An edit that the grader has come to agree with must still count as one next time.
            own = computed.get(label, {})
            own |= {
                name: ""
                for name in changes
                if name in own and not _differs(changes[name], own[name])
            }
        record = {"format": FORMAT, "exercises": self._names, "rows": computed}
        write_atomically(self._record, json.dumps(record))
        return Sheet(rows, edits)

    def _last_computed(self) -> dict[str, Row]:
        try:
            record = json.loads(self._record.read_bytes())
            if record["format"] == FORMAT and record["exercises"] == self._names:
                return dict(record["rows"])
        except (OSError, ValueError, KeyError, TypeError):
            pass
        raise CourseError(
            f"{self.path} holds marks that are not from grading this assignment here, so it is "
            "left alone. Name another --out folder, or move that file away."
        )


def _differs(cell: str, computed: str | None) -> bool:
    if computed is None:
        return bool(cell.strip())
    if number(cell) is not None:
        return number(cell) != number(computed)
    return cell.strip() not in (computed.strip(), as_text(computed).strip())


def _as_excel_saves(label: str) -> str:
    """A spreadsheet turns the student 007 into 7."""
    return label.strip().lstrip("'0").casefold()
