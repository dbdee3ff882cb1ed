"""IPython without a screen: cells and magics run as in a notebook, and nothing is shown."""

import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

# No answer can depend on these, and each would fail or dawdle here.
_IGNORED_MAGICS = ("matplotlib", "pip", "conda", "mamba", "uv", "timeit", "load_ext", "autoreload")


def _nothing(*_: Any, **__: Any) -> None:
    return None


class Shell(InteractiveShell):
    """Counts a cell's statements, so that a later run can stop short of the one that was fatal."""

    showtraceback = showsyntaxerror = showindentationerror = enable_gui = ask_exit = _nothing
    system = system_piped = system_raw = _nothing
    _depth = 0

    @classmethod
    def create(cls) -> "Shell":
        config = Config()
        config.HistoryManager.enabled = False
        shell = cls.instance(config=config, ast_node_interactivity="none", display_page=True)
        for name in _IGNORED_MAGICS:
            shell.register_magic_function(_nothing, "line_cell", name)
        return shell

    def _tee(self, channel: str) -> AbstractContextManager[None]:  # type: ignore[override]
        """IPython would keep all that is printed, which could fill the memory."""
        return nullcontext()

    def run(
        self, source: str, most: int | None, announce: Callable[[int], None], *, persist: bool
    ) -> str:
        """Run at `most` so many statements, past errors if `persist`. Gives the error, if any."""
        if most == 0:
            return ""
        self._begun, self._most, self._announce, self._persist = 0, most, announce, persist
        result = self.run_cell(source)
        error = result.error_before_exec or result.error_in_exec
        return "" if error is None else self.describe(error)

    async def run_code(self, code_obj: Any, result: Any = None, *, async_: bool = False) -> bool:
        """One statement. True ends the cell."""
        is_outermost = not self._depth
        if is_outermost:
            if self._begun == self._most:
                return True
            self._begun += 1
            self._announce(self._begun)
        self._depth += 1
        try:
            failed = await super().run_code(code_obj, result, async_=async_)
        finally:
            self._depth -= 1
        return bool(failed) and not self._persist

    def describe(self, error: BaseException) -> str:
        """The error, and the student's own line."""
        if isinstance(error, SyntaxError):
            line = (error.text or "").strip()
            return f"SyntaxError: {error.msg}\nline {error.lineno}:  {line}"
        summary = f"{type(error).__name__}: {error}"[:500]
        steps = traceback.walk_tb(error.__traceback__)
        own = [step for step in steps if step[0].f_globals is self.user_global_ns]
        lines = traceback.StackSummary.extract(iter(own[-1:]))
        return "\n".join([summary, *(f"line {last.lineno}:  {last.line}" for last in lines)])
