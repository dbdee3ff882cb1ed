"""The folder that a site goes to. An export replaces only its own files, and only if unchanged."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from linreg_helpers.errors import CourseError
from linreg_helpers.files import write_atomically

FORMAT = 1
RECORD = ".linreg-site.json"


class SiteFolder:
    def __init__(self, path: Path) -> None:
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self._written = self._read_record()

    def refuse_to_overwrite(self, names: Iterable[str]) -> None:
        theirs = [name for name in names if (self.path / name).exists() and not self._is_ours(name)]
        if theirs:
            listed = ", ".join(theirs[:3]) + (f" and {len(theirs) - 3} more" if theirs[3:] else "")
            raise CourseError(
                f"The site would replace what you made or changed in {self.path}: {listed}. "
                "Nothing was written. Move that away, or export to another folder."
            )

    def update(self, draft: Path) -> None:
        """Copy `draft` in, and remove what an earlier export wrote that is no longer needed."""
        files = sorted(path for path in draft.rglob("*") if path.is_file())
        new = {path.relative_to(draft).as_posix(): _digest(path) for path in files}
        changed = [name for name, digest in new.items() if _digest(self.path / name) != digest]
        self.refuse_to_overwrite(changed)
        dropped = [name for name in self._written if name not in new and self._is_ours(name)]
        # Both editions count as ours meanwhile, so that an interrupted export can be run again.
        meanwhile = {name: [*self._written.get(name, []), new[name]] for name in new}
        self._record(self._written | meanwhile)
        for name in changed:
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(draft / name, self.path / name)
        for name in dropped:
            (self.path / name).unlink()
        self._record({name: [digest] for name, digest in new.items()})

    def _is_ours(self, name: str) -> bool:
        path = self.path / name
        inside = path.resolve().is_relative_to(self.path.resolve())
        return inside and _digest(path) in self._written.get(name, [])

    def _read_record(self) -> dict[str, list[str]]:
        try:
            record = json.loads((self.path / RECORD).read_bytes())
            return dict(record["files"]) if record["format"] == FORMAT else {}
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return {}

    def _record(self, files: dict[str, list[str]]) -> None:
        write_atomically(self.path / RECORD, json.dumps({"format": FORMAT, "files": files}))
        self._written = files


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16] if path.is_file() else ""
