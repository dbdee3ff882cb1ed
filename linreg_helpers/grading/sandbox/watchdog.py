"""Stop a run that goes past its limits, by a clock that other work on the computer cannot move."""

import threading
from contextlib import suppress

import psutil

from linreg_helpers.grading.limits import MB, Limits
from linreg_helpers.grading.sandbox import hoarding
from linreg_helpers.grading.sandbox.launcher import IS_LINUX, Child

_INTERVAL = 0.1
_WAITING_FOR_THE_COMPUTER = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP) if IS_LINUX else ()


def out_of_memory(megabytes: int) -> str:
    return f"It was stopped at the memory limit of {megabytes} MB."


class Watchdog(threading.Thread):
    """Each step is charged for processor time and for sleep, but not for waiting its turn."""

    def __init__(self, child: Child, allowed: Limits) -> None:
        super().__init__(daemon=True)
        self.step = 0
        self.reason = ""
        self.finished = threading.Event()
        self._child = child
        self._allowed = allowed

    def run(self) -> None:
        process = self._child.process
        with suppress(psutil.Error):
            step, used, before = self.step, 0.0, self._processor_time()
            most_memory = process.memory_info().rss + self._allowed.megabytes * MB
            while not self.reason and not self.finished.wait(_INTERVAL):
                now = self._processor_time()
                if step != self.step:
                    step, used = self.step, 0.0
                elif now > before:
                    used += now - before
                elif process.status() not in _WAITING_FOR_THE_COMPUTER:
                    used += _INTERVAL
                before = now
                self.reason = self._excess(used, most_memory)
        if not self.finished.is_set():
            self._child.kill()

    def _family(self) -> list[psutil.Process]:
        # On Windows, a virtual environment's Python is a launcher with the real one as its child.
        process = self._child.process
        return [process] if IS_LINUX else [process, *process.children()]

    def _processor_time(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    def _excess(self, seconds: float, most_memory: int) -> str:
        if seconds > self._allowed.seconds:
            return f"It was stopped at the time limit of {self._allowed.seconds:g} s."
        if sum(process.memory_info().rss for process in self._family()) > most_memory:
            return out_of_memory(self._allowed.megabytes)
        if hoarding.is_hoarding(str(self._child.scratch), self._child.process.num_threads(), 2):
            return hoarding.MESSAGE
        return ""
