"""Timing rivals side by side, and printing the results as a Markdown table."""

import time
import tracemalloc
from collections.abc import Callable, Iterable, Sequence


def seconds(work: Callable[[], object]) -> float:
    """The wall-clock time of one call."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_times(*rivals: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each rival's best time in seconds. They take turns, so a busy spell slows them alike."""
    times = [[seconds(rival) for rival in rivals] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def peak_bytes(work: Callable[[], object]) -> int:
    """The most memory that Python and numpy held at once during a call, beyond that held before."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def duration(time_in_seconds: float) -> str:
    """A time to three digits, in ms or s."""
    if time_in_seconds < 0.9995:
        return f"{time_in_seconds * 1000:.3g} ms"
    return f"{time_in_seconds:.3g} s"


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is ready, and then a blank line."""
    print(f"| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
