"""The grader's side of the sandbox: start the server, and get a fresh process for each run."""

import json
import os
import signal
import site
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Self

import psutil

from linreg_helpers.errors import CourseError
from linreg_helpers.grading.sandbox.job import READY
from linreg_helpers.locations import PACKAGE

IS_LINUX = sys.platform == "linux"
_START = (
    "import sys; sys.path.append(sys.argv.pop()); "
    "from linreg_helpers.grading.sandbox.server import main; main()"
)
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "PYTHONPATH", "SYSTEMROOT")


def _no_containment(reason: str) -> CourseError:
    return CourseError(
        f"Students' code cannot be contained on this computer ({reason}), so nothing was graded. "
        "The ways forward:\n"
        "  - Grade on Linux 5.13 or later with libseccomp installed. A virtual machine will do, "
        "as will WSL 2 on Windows.\n"
        "  - Let your school's system grade: `linreg assign` has --gradescope and --nbgrader.\n"
        "  - Add --uncontained. Each notebook can then read, change and send whatever you can."
    )


@dataclass(frozen=True)
class Child:
    process: psutil.Process
    jobs: IO[bytes]
    replies: IO[bytes]
    scratch: Path

    def kill(self) -> None:
        with suppress(psutil.Error, OSError):
            if sys.platform != "win32":
                # An uncontained child may have started others, which share its group.
                with suppress(OSError):
                    os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()


class Sandbox:
    """A source of processes. `private` places stay unreadable even among the libraries."""

    def __init__(self, *, contained: bool = True, private: Sequence[Path] = ()) -> None:
        if contained and not IS_LINUX:
            raise _no_containment("it does not run Linux")
        self.contained = contained
        self._folder = tempfile.TemporaryDirectory(prefix="linreg-", ignore_cleanup_errors=True)
        self._home = Path(self._folder.name)
        self._lock = threading.Lock()
        self._children: set[Child] = set()
        self._is_ready = self._is_closed = False
        self._server: subprocess.Popen[bytes] | None = None
        if IS_LINUX:
            ours, theirs = zip(socket.socketpair(), socket.socketpair(), strict=True)
            self._controls = {True: ours[0], False: ours[1]}
            numbers = [end.fileno() for end in theirs]
            hidden = [str(path.resolve()) for path in private]
            settings = {"controls": numbers, "contained": contained, "private": hidden}
            self._server = self._start(settings, pass_fds=numbers)
            for end in theirs:
                end.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        for child in list(self._children):
            child.kill()
        if self._server:
            self._server.kill()
            self._server.communicate()
            for control in self._controls.values():
                control.close()
        _remove(self._folder)

    def wait_until_ready(self) -> None:
        with self._lock:
            if self._server and not self._is_ready:
                for library in (False, True):
                    if (reply := self._read_line(library)) != READY:
                        raise _no_containment(reply)
                self._is_ready = True

    def check_health(self) -> None:
        """A failure of ours must never be written down as a student's."""
        if self._is_closed or (self._server and self._server.poll() is not None):
            raise self.failure()

    def failure(self) -> CourseError:
        log = self._home / "log"
        last = log.read_text("utf-8", "replace").splitlines()[-1:] if log.exists() else []
        return CourseError(
            f"The process that runs the notebooks stopped ({''.join(last) or 'no reason given'}). "
            "The marks so far are kept: run the same command to go on."
        )

    @contextmanager
    def child(self, *, library: bool) -> Iterator[Child]:
        self.wait_until_ready()
        self.check_health()
        folder = tempfile.TemporaryDirectory(dir=self._home, ignore_cleanup_errors=True)
        scratch = Path(folder.name)
        child = self._fork(library, scratch) if self._server else self._spawn(library, scratch)
        self._children.add(child)
        try:
            yield child
        finally:
            child.kill()
            self._children.discard(child)
            for pipe in (child.jobs, child.replies):
                with suppress(OSError):
                    pipe.close()
            if not self._server:
                with suppress(psutil.Error):
                    child.process.wait()
            _remove(folder)

    def _fork(self, library: bool, scratch: Path) -> Child:
        (their_jobs, jobs), (replies, their_replies) = os.pipe(), os.pipe()
        try:
            with self._lock:
                socket.send_fds(self._controls[library], [b"."], [their_jobs, their_replies])
                process = psutil.Process(int(self._read_line(library)))
        except (OSError, psutil.Error) as error:
            raise self.failure() from error
        finally:
            os.close(their_jobs)
            os.close(their_replies)
        return Child(process, os.fdopen(jobs, "wb"), os.fdopen(replies, "rb"), scratch)

    def _spawn(self, library: bool, scratch: Path) -> Child:
        started = self._start({"library": library}, stdout=subprocess.PIPE)
        assert started.stdin and started.stdout
        return Child(psutil.Process(started.pid), started.stdin, started.stdout, scratch)

    def _read_line(self, library: bool) -> str:
        line = b""
        while not line.endswith(b"\n"):
            if not (part := self._controls[library].recv(1000)):
                raise self.failure()
            line += part
        return line.decode().strip()

    def _start(self, settings: dict[str, Any], **options: Any) -> "subprocess.Popen[bytes]":
        with (self._home / "log").open("ab") as log:
            started = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, str(PACKAGE.parent)],
                stdin=subprocess.PIPE,
                stderr=log,
                cwd=self._home,
                env=self._environment(),
                start_new_session=True,
                **options,
            )
        assert started.stdin
        started.stdin.write(json.dumps(settings).encode() + b"\n")
        started.stdin.flush()
        return started

    def _environment(self) -> dict[str, str]:
        return {
            **{name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TEMP"), str(self._home)),
            **{f"{name}_NUM_THREADS": "1" for name in ("OPENBLAS", "OMP", "MKL")},
            # matplotlib's list of fonts takes seconds to make again.
            "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache")),
            "PYTHONUSERBASE": site.getuserbase(),
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "MPLBACKEND": "agg",
        }


def _remove(folder: "tempfile.TemporaryDirectory[str]") -> None:
    # A notebook can nest folders deeper than Python 3.11 can follow.
    with suppress(RecursionError):
        folder.cleanup()
