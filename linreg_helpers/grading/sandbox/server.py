"""A clean process that loads the libraries once, then forks a child for each run.

It never sees a job: the grader hands it a pair of pipes and talks to the child directly. So a
child's memory holds nothing of the grader's, and nothing of any earlier child's.
"""

import gc
import json
import os
import pkgutil
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from linreg_helpers.grading.sandbox import child, stand_ins
from linreg_helpers.grading.sandbox.job import READY, Job
from linreg_helpers.grading.sandbox.shell import Shell

if TYPE_CHECKING:
    from linreg_helpers.grading.sandbox.containment import Containment

_PRELOADED = ("matplotlib.pyplot", "matplotlib.backends.backend_agg", "scipy.stats", "formulaic")
_WARM_UP = "import linreg_helpers as lr\nlr.load('mpg').describe()\n%time pass\n%reset -f"


def main() -> None:
    settings = json.loads(sys.stdin.buffer.readline())
    stand_ins.replace_lessons()
    if "controls" in settings:
        _fork_on_request(settings["controls"], settings["contained"], settings["private"])
    _run_once(library=settings["library"])


def _run_once(*, library: bool) -> NoReturn:
    """Where there is no safe fork, each run starts a Python of its own."""
    if not library:
        stand_ins.withhold_library()
    replies = os.fdopen(os.dup(1), "wb")
    _silence(1)
    shell = Shell.create()

    def detach(_: Job) -> None:
        _silence(0, 2)
        sys.stdin = Path(os.devnull).open(encoding="utf-8")  # noqa: SIM115

    child.serve(shell, sys.stdin.buffer, replies, detach)
    os._exit(0)


def _fork_on_request(controls: list[int], contained: bool, private: list[str]) -> NoReturn:
    from linreg_helpers.grading.sandbox import containment

    with_library, without = (socket.socket(fileno=number) for number in controls)
    try:
        walls = containment.Containment([*map(Path, private)]) if contained else None
    except Exception as error:
        without.sendall(f"{error}\n".encode())
        os._exit(1)
    private.clear()
    for name in _PRELOADED:
        import_module(name)
    os.environ.pop("XDG_CACHE_HOME", None)
    _silence(0, 1)
    shell = Shell.create()
    shell.run(_WARM_UP, None, lambda _: None, persist=False)
    # Two servers from here on. One never loads the course's statistics.
    if os.fork():
        without.close()
        package = import_module("linreg_helpers.stats")
        for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            import_module(module.name)
        _serve(with_library, shell, walls)
    containment.die_with_parent()
    with_library.close()
    stand_ins.withhold_library()
    _serve(without, shell, walls)


def _serve(control: socket.socket, shell: Shell, walls: "Containment | None") -> NoReturn:
    from linreg_helpers.grading.sandbox import containment

    def confine(job: Job) -> None:
        containment.limit_resources(job.megabytes)
        if walls:
            walls.enter(job.scratch)
        _silence(2)

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    gc.freeze()
    control.sendall(f"{READY}\n".encode())
    with suppress(ConnectionError):
        while pipes := socket.recv_fds(control, 1, 2)[1]:
            if pid := os.fork():
                for pipe in pipes:
                    os.close(pipe)
                control.sendall(f"{pid}\n".encode())
                continue
            try:
                control.close()
                os.setsid()
                containment.die_with_parent()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                child.serve(shell, os.fdopen(pipes[0], "rb"), os.fdopen(pipes[1], "wb"), confine)
            except BaseException:
                sys.__excepthook__(*sys.exc_info())
            finally:
                os._exit(0)
    os._exit(0)


def _silence(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)
