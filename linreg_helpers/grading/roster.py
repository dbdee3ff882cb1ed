"""A class list, and finding the student that a submission came from."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from linreg_helpers.errors import CourseError
from linreg_helpers.grading.names import file_stem, key
from linreg_helpers.grading.sheets import read_sheet

# In the order in which they are preferred as a student's label.
_HEADINGS = """
    student studentid username login sisloginid id email emailaddress name fullname studentname
    sisuserid idnumber sid identifier
"""
_FIRST, _LAST = ("firstname", "givenname"), ("lastname", "surname", "familyname")


@dataclass(frozen=True)
class Student:
    label: str
    aliases: list[str] = field(default_factory=list)
    rows: dict[str, list[int]] = field(default_factory=dict)  # their own, by data set


class Roster:
    def __init__(self, students: Sequence[Student] = ()) -> None:
        self.students = list(students)
        self._labelled = {file_stem(student.label): student for student in students}
        uses = Counter(alias for student in students for alias in student.aliases)
        self._known = {
            alias: student for student in students for alias in student.aliases if uses[alias] == 1
        }

    def labelled(self, label: str) -> Student | None:
        return self._labelled.get(file_stem(label))

    def find(self, label: str, aliases: Iterable[str]) -> Student | None:
        known = (self._known[alias] for alias in aliases if alias in self._known)
        return self.labelled(label) or next(known, None)


def read_roster(path: Path) -> list[Student]:
    """A list typed by hand, a Canvas gradebook, or a Moodle worksheet or list of participants."""
    table = read_sheet(path)
    headings = [key(str(name)) for name in table.columns]
    rows = [dict(zip(headings, map(str.strip, row), strict=True)) for row in table.to_numpy()]
    is_canvas = headings[:2] == ["student", "id"] and "section" in headings
    # Canvas puts rows such as "Points Possible" among the students, with no ID.
    rows = [row for row in rows if (row["id"] if is_canvas else any(row.values()))]
    for row in rows:
        first, last = (next(filter(None, map(row.get, part)), "") for part in (_FIRST, _LAST))
        if first or last:
            row.setdefault("fullname", f"{first} {last}".strip())
            row.setdefault("studentname", f"{last} {first}".strip())
    if not rows:
        raise CourseError(f"{path.name} lists no students. Put one on each line, under `student`.")
    columns = [name for name in _HEADINGS.split() if name in rows[0]]
    label = _label_column(path, rows, columns)
    aliases = [_aliases(row, columns, is_canvas) for row in rows]
    # A name turned round must not take the place of somebody's name as it is written.
    taken = {alias for own in aliases for alias in own}
    return [
        Student(row[label], sorted({*own, *(_turned_names(row) - taken)}))
        for row, own in zip(rows, aliases, strict=True)
    ]


def _turned_names(row: dict[str, str]) -> set[str]:
    """Canvas puts the family name first and Moodle last, whichever way the roster has it."""
    names = (row.get(column, "") for column in ("student", "name", "fullname", "studentname"))
    return {
        key("".join(words[start:] + words[:start]))
        for words in (re.split(r"[\s,]+", name) for name in names)
        for start in range(1, len(words))
    } - {""}


def _label_column(path: Path, rows: list[dict[str, str]], columns: list[str]) -> str:
    faults = []
    for column in columns:
        counts = Counter(row[column].casefold() for row in rows)
        name, uses = counts.most_common(1)[0]
        if uses == 1 and "" not in counts:
            return column
        faults.append(
            f"`{column}` " + ("has an empty cell" if "" in counts else f"repeats {name!r}")
        )
    fault = "; ".join(faults) or "no column is headed student, id, username, email or name"
    raise CourseError(
        f"{path.name} does not tell its students apart: {fault}. Give it a column headed "
        "`student`, with a different entry for each."
    )


def _aliases(row: dict[str, str], columns: list[str], is_canvas: bool) -> list[str]:
    aliases = {key(row[column]) for column in columns}
    aliases |= {key(row[column].partition("@")[0]) for column in columns}
    # An LMS's numbers are its own: participant 17 is not the student whose ID is 17.
    if is_canvas:
        aliases.add(f"canvas:{row['id']}")
    if participant := re.fullmatch(r"\D+(\d+)", row.get("identifier", "")):
        aliases.add(f"moodle:{participant[1]}")
    return sorted(aliases - {""})
