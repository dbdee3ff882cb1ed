"""What a submission may use. docs/grading.md lists the same figures."""

from dataclasses import dataclass

MB = 1_000_000

FILE_BYTES = 50 * MB
DOWNLOAD_BYTES = 10_000 * MB
DOWNLOAD_FILES = 50_000
CODE_CELLS = 1_000
CODE_CHARACTERS = 1_000_000

RESULT_BYTES = 20 * MB
SCRATCH_BYTES = 50 * MB
SCRATCH_FILES = 500
THREADS = 64
RESTARTS = 20


@dataclass(frozen=True)
class Limits:
    """`seconds` is for one cell, or for all the calls of one answer."""

    seconds: float = 10
    megabytes: int = 2000
