"""Files and threads, which stay behind when the statement that made them has ended."""

import os

from linreg_helpers.grading import limits

MESSAGE = (
    f"It was stopped at the limit of {limits.THREADS} threads, {limits.SCRATCH_FILES} files or "
    f"{limits.SCRATCH_BYTES // limits.MB} MB written."
)


def is_hoarding(scratch: str, threads: int, leeway: int = 1) -> bool:
    """A child checks itself, so that the right statement is blamed. The watchdog, which would
    otherwise race it, allows some `leeway`."""
    folders, count, size = [scratch], 0, 0
    while folders:
        try:
            for entry in list(os.scandir(folders.pop())):
                count += 1
                size += entry.stat(follow_symlinks=False).st_size
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:
            return True
        if count > leeway * limits.SCRATCH_FILES or size > leeway * limits.SCRATCH_BYTES:
            return True
    return threads > leeway * limits.THREADS
