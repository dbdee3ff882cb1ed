"""Where the data and notebooks are: inside the package when installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = not (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE.parent if IS_CHECKOUT else PACKAGE / "bundled"

DATA = ROOT / "data"
LESSONS = ROOT / "lessons"
SOLUTIONS = ROOT / "solutions"
SOURCES = SOLUTIONS / "src"
