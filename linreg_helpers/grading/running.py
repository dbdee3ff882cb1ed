"""Run a notebook in the sandbox, and again without whatever was fatal, until it gets to the end.

Whatever comes back was written by a process that the student controls, so it is read as data only.
"""

import json
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import IO, Any

from linreg_helpers.checking.observing import Arguments, Result
from linreg_helpers.grading import limits
from linreg_helpers.grading.limits import Limits
from linreg_helpers.grading.sandbox import hoarding
from linreg_helpers.grading.sandbox.job import HOARDING, READY, Job
from linreg_helpers.grading.sandbox.launcher import Sandbox
from linreg_helpers.grading.sandbox.watchdog import Watchdog, out_of_memory

CRASHED = "It ended or crashed Python."
GAVE_UP = f"The notebook had to be restarted {limits.RESTARTS} times, which is the limit."
_UNREADABLE = f"Its result could not be read, or was over {limits.RESULT_BYTES // limits.MB} MB."


@dataclass
class Run:
    """Cells are keyed by their place in the list that was run, and answers by name."""

    errors: dict[int, str] = field(default_factory=dict)
    statements: dict[int, int] = field(default_factory=dict)  # how far a broken cell may go
    results: dict[str, list[Result]] = field(default_factory=dict)  # empty if it is not defined
    stopped: dict[str, str] = field(default_factory=dict)  # why an answer gave no results


class _Stopped(Exception):
    pass


def run_notebook(
    sandbox: Sandbox,
    cells: Sequence[str],
    inputs: Mapping[str, list[Arguments]],
    allowed: Limits,
    *,
    library: bool = True,
    earlier: Run | None = None,
) -> Run:
    """After an `earlier` run, each cell goes as far as it went then, whatever now fails in it."""
    run = Run(statements=dict(earlier.statements) if earlier else {})
    for _ in range(limits.RESTARTS + 1):
        left = {name: inputs[name] for name in inputs if name not in run.results | run.stopped}
        if not left:
            return run
        with sandbox.child(library=library) as child:
            plan = [(source, run.statements.get(index)) for index, source in enumerate(cells)]
            job = Job(plan, left, earlier is not None, str(child.scratch), allowed.megabytes)
            try:
                pickle.dump(job, child.jobs)
                child.jobs.flush()
                is_ready = _receive(child.replies) == READY
            except (OSError, _Stopped):
                is_ready = False
            if not is_ready:
                raise sandbox.failure()
            watchdog = Watchdog(child, allowed)
            watchdog.start()
            try:
                _follow(job, child.replies, watchdog, run)
            finally:
                watchdog.finished.set()
        sandbox.check_health()
    run.stopped |= {name: GAVE_UP for name in inputs if name not in run.results | run.stopped}
    return run


def _follow(job: Job, replies: IO[bytes], watchdog: Watchdog, run: Run) -> None:
    """Record each step, up to the first that is fatal."""
    for index in range(len(job.cells)):
        begun = 0
        try:
            while (reply := _receive(replies)) == begun + 1:
                begun += 1
            error = _text(reply, 1000)
            _stop_if_full([error], job)
        except _Stopped as stop:
            run.errors[index] = watchdog.reason or str(stop)
            run.statements[index] = max(0, begun - 1)
            return
        if error:
            run.errors[index] = error
            if not job.past_errors:
                run.statements[index] = begun
        watchdog.step += 1
    for name, inputs in job.inputs.items():
        try:
            results = _results(_receive(replies), len(inputs))
            _stop_if_full([result.error for result in results], job)
            run.results[name] = results
        except _Stopped as stop:
            run.stopped[name] = watchdog.reason or str(stop)
            return
        watchdog.step += 1


def _stop_if_full(errors: list[str], job: Job) -> None:
    """Memory that is still held would fail the steps after this one, so start afresh."""
    if any(error.startswith("MemoryError") for error in errors):
        raise _Stopped(out_of_memory(job.megabytes))


def _receive(replies: IO[bytes]) -> Any:
    line = replies.readline(limits.RESULT_BYTES)
    if not line.endswith(b"\n"):
        raise _Stopped(_UNREADABLE if len(line) == limits.RESULT_BYTES else CRASHED)
    try:
        reply = json.loads(line, parse_int=float)
    except (ValueError, RecursionError):
        raise _Stopped(_UNREADABLE) from None
    if reply == HOARDING:
        raise _Stopped(hoarding.MESSAGE)
    return reply


def _results(reply: Any, calls: int) -> list[Result]:
    if not isinstance(reply, list) or len(reply) not in (0, 1, calls):
        raise _Stopped(_UNREADABLE)
    try:
        return [
            Result(
                value=_plain(fields["value"]),
                error=_text(fields["error"], 1000),
                printed=bool(fields["printed"]),
                changed_input=bool(fields["changed_input"]),
                library_calls=[_text(name, 100) for name in fields["library_calls"][:100]],
            )
            for fields in reply
        ]
    except (TypeError, KeyError):
        raise _Stopped(_UNREADABLE) from None


def _plain(value: Any, depth: int = 0) -> Any:
    if isinstance(value, list) and depth < 10:
        return [item if type(item) is float else _plain(item, depth + 1) for item in value]
    return value if value is None or isinstance(value, float) else _text(value, 100)


def _text(value: Any, most: int) -> str:
    if not isinstance(value, str):
        raise _Stopped(_UNREADABLE)
    return value[:most].encode(errors="replace").decode()
