"""Who handed in what, from a folder or a zip. A zip is read in place and never unpacked."""

import json
import os
import re
import stat
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO, Any

from linreg_helpers.errors import CourseError
from linreg_helpers.grading import limits
from linreg_helpers.grading.limits import MB
from linreg_helpers.grading.names import key

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(
    r"(?:LATE_)?(?P<name>[^_]*)(?:_LATE|_late)?_(?P<id>\d+)_(?P<upload>\d+)_(?=.)|"
    r"(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]+)_(?P<anonymous_upload>\d+)_"
)
_CLUTTER = ("__macosx", "__pycache__", "thumbs.db", "desktop.ini")


class Unreadable(Exception):
    """Why a file cannot be graded, in words for its student."""


@dataclass(frozen=True, slots=True)
class File:
    path: PurePosixPath
    size: int
    time: Any
    open: Callable[[], IO[bytes]] | None  # None for a link or a device, which is never followed

    @property
    def is_notebook(self) -> bool:
        return ".ipynb" in self.path.name.lower()


@dataclass(frozen=True, slots=True)
class Sender:
    label: str
    name: str
    system: str = ""  # "canvas" or "moodle"
    number: str = ""  # the student's number there

    @property
    def aliases(self) -> list[str]:
        return [f"{self.system}:{self.number}", key(self.name)]


@dataclass(frozen=True, slots=True)
class Submission:
    sender: Sender
    file: File | None
    notes: list[str] = field(default_factory=list)


@contextmanager
def open_download(path: Path, skip: Sequence[Path] = ()) -> Iterator[list[File]]:
    if path.is_dir():
        yield _checked(path, _in_folder(path, {place.resolve() for place in skip}))
    elif path.suffix.lower() == ".ipynb":
        yield [_on_disk(path.resolve(), PurePosixPath(_printable(path.name)))]
    else:
        try:
            archive = zipfile.ZipFile(path)
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise CourseError(
                f"{path.name} is neither a folder nor a whole zip file. Download it again."
            ) from None
        with archive:
            yield _checked(path, _in_zip(archive))


def _in_folder(folder: Path, skip: set[Path]) -> Iterator[File]:
    def fail(error: OSError) -> None:
        raise error

    folder = folder.resolve()
    for place, folders, files in os.walk(folder, onerror=fail):
        folders[:] = [n for n in folders if not n.startswith(".") and Path(place, n) not in skip]
        for path in (Path(place, name) for name in files):
            if path not in skip:
                yield _on_disk(path, PurePosixPath(_printable(path.relative_to(folder).as_posix())))


def _on_disk(path: Path, name: PurePosixPath) -> File:
    facts = path.lstat()
    opener = (lambda: path.open("rb")) if stat.S_ISREG(facts.st_mode) else None
    return File(name, facts.st_size, facts.st_mtime, opener)


def _in_zip(archive: zipfile.ZipFile) -> Iterator[File]:
    for entry in archive.infolist():
        parts = re.split(r"[/\\]", _printable(entry.filename))
        if parts[-1]:
            name = PurePosixPath(*(part for part in parts if part != ".."))
            opener = (
                None if stat.S_ISLNK(entry.external_attr >> 16) else partial(archive.open, entry)
            )
            yield File(name, entry.file_size, entry.date_time, opener)


def _printable(name: str) -> str:
    return re.sub(r"[\x00-\x1f\ud800-\udfff]", "?", name)


def _checked(download: Path, found: Iterator[File]) -> list[File]:
    files, size = [], 0
    for file in found:
        parts = [part.lower() for part in file.path.parts]
        if not parts or any(part.startswith(".") or part in _CLUTTER for part in parts):
            continue
        files.append(file)
        # A file over its own limit is never read, and costs only its own student.
        size += file.size if file.size <= limits.FILE_BYTES else 0
        if len(files) > limits.DOWNLOAD_FILES or size > limits.DOWNLOAD_BYTES:
            raise CourseError(
                f"{download.name} is over the limit of {limits.DOWNLOAD_FILES:,} files or "
                f"{limits.DOWNLOAD_BYTES // MB:,} MB unzipped. Grade it in parts."
            )
    if not files:
        raise CourseError(f"{download} holds no files. Name the folder or zip of submissions.")
    return files


def by_student(files: list[File], is_student: Callable[[str], bool]) -> list[Submission]:
    """One submission for each student. `is_student` knows the names on the roster, if any."""
    groups: dict[tuple[str, str], list[tuple[int, File, Sender]]] = defaultdict(list)
    uploads = Counter(found[0] for file in files if (found := _CANVAS.match(file.path.name)))
    plain = []
    for file in files:
        moodle = next(filter(None, map(_MOODLE.match, file.path.parts)), None)
        canvas = _CANVAS.match(file.path.name)
        if moodle:
            name, number, upload, system = moodle["name"], moodle["id"], 0, "moodle"
        # No two uploads share their numbers, as hw_2027_01_a.ipynb and hw_2027_01_b.ipynb do.
        elif canvas and uploads[canvas[0]] == 1:
            name, number = canvas["name"] or "anon", canvas["id"] or canvas["anonymous"]
            upload, system = int(canvas["upload"] or canvas["anonymous_upload"]), "canvas"
        else:
            plain.append(file)
            continue
        sender = Sender(f"{name}_{number}".strip(), name, system, number)
        groups[system, number].append((upload, file, sender))
    for file, label in _plain_labels(plain, is_student):
        groups["", label].append((0, file, Sender(label, label)))
    return sorted(map(latest, groups.values()), key=lambda submission: submission.sender.label)


def _plain_labels(files: list[File], is_student: Callable[[str], bool]) -> list[tuple[File, str]]:
    """A file's stem, unless each student has a folder."""
    levels = zip(*(file.path.parent.parts for file in files), strict=False)
    shared = sum(1 for _ in takewhile(lambda names: len(set(names)) == 1, levels))
    folders = [next(iter(file.path.parent.parts[shared:]), "") for file in files]
    pairs = list(zip(files, folders, strict=True))
    held = Counter(folder for file, folder in pairs if folder and file.is_notebook)
    stems = {(file.path.stem, folder) for file, folder in pairs if folder and file.is_notebook}
    is_repeated = len({stem for stem, _ in stems}) < len(stems)
    mostly_one_each = 2 * sum(count == 1 for count in held.values()) >= len(held)
    return [
        (file, folder)
        if folder and (is_student(folder) or (is_repeated and mostly_one_each))
        else (file, file.path.stem.removesuffix(".ipynb").strip() or file.path.name)
        for file, folder in pairs
    ]


def latest(versions: list[tuple[int, File, Sender]]) -> Submission:
    """The latest notebook: by upload number, then by time, then by the numbers in its name."""

    def recency(version: tuple[int, File, Sender]) -> tuple[Any, ...]:
        upload, file, _ = version
        numbers = [int(digits) for digits in re.findall(r"\d{1,18}", file.path.name)]
        return file.is_notebook, upload, file.time, numbers, str(file.path)

    *others, (_, file, sender) = sorted(versions, key=recency)
    notes = []
    if others:
        passed_over = ", ".join(str(other.path) for _, other, _ in others[-5:])
        notes.append(
            f"Of {len(versions)} files the latest notebook counts: {file.path}, not {passed_over}."
        )
    if sender.system == "canvas" and re.match(r"([^_]*_)?LATE_", file.path.name, re.IGNORECASE):
        notes.append("Canvas marks it as late. Nothing is taken off here.")
    return Submission(sender, file, notes)


def code_cells(file: File) -> list[str]:
    """A notebook's code. Its outputs and metadata are ignored, and need not be valid."""
    name = file.path.name
    if file.open is None:
        raise Unreadable(f"{name} is a link, not a file. Hand in the notebook itself.")
    if file.size > limits.FILE_BYTES:
        raise Unreadable(
            f"{name} holds {file.size / MB:,.0f} MB and the limit is {limits.FILE_BYTES // MB} MB. "
            "Clear its outputs and hand it in again."
        )
    try:
        with file.open() as stream:
            content = stream.read(limits.FILE_BYTES)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise Unreadable(f"{name} could not be opened ({error}).") from None
    try:
        cells = json.loads(content)["cells"]
        code = ["".join(cell.get("source", "")) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unreadable(
            f"{name} is not a Jupyter notebook, or is damaged. Hand in the .ipynb file."
        ) from None
    if len(code) > limits.CODE_CELLS or sum(map(len, code)) > limits.CODE_CHARACTERS:
        raise Unreadable(
            f"{name} is over the limit of {limits.CODE_CELLS:,} code cells or "
            f"{limits.CODE_CHARACTERS:,} characters of code."
        )
    return [cell.replace("\r\n", "\n").encode(errors="replace").decode() for cell in code]
