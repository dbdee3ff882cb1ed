"""Writing a file so that a reader, or a crash, never meets half of it."""

import tempfile
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as scratch:
        draft = Path(scratch, path.name)
        draft.write_text(text, encoding="utf-8", newline="")
        draft.replace(path)
