"""Modules that a notebook may import but must not really have."""

import sys
from collections.abc import Callable
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn

# These hold the answers, or only draw.
_INERT = ("linreg_helpers.topics", "linreg_helpers.course", "linreg_helpers.grading.homework")


class LibraryWithheld(RuntimeError):
    """An answer reached for the course's statistics in the run that has none."""


class Inert:
    """Accepts any attribute and any call, and does nothing."""

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("_"):
            raise AttributeError(name)
        return Inert()

    def __call__(self, *_: Any, **__: Any) -> "Inert":
        return self


def _withheld(*_: Any, **__: Any) -> NoReturn:
    raise LibraryWithheld


class _StandIns(MetaPathFinder, Loader):
    def __init__(self, packages: tuple[str, ...], member: Callable[[str], Any]) -> None:
        self._prefixes = tuple(f"{package}." for package in packages)
        self._member = member

    def find_spec(self, name: str, *_: Any, **__: Any) -> ModuleSpec | None:
        is_ours = f"{name}.".startswith(self._prefixes)
        return ModuleSpec(name, self, is_package=True) if is_ours else None

    def exec_module(self, module: ModuleType) -> None:
        def member(name: str) -> Any:
            if name.startswith("__"):
                raise AttributeError(name)
            return self._member(f"{module.__name__}.{name}")

        vars(module)["__getattr__"] = member


def replace_lessons() -> None:
    sys.meta_path.insert(0, _StandIns(_INERT, lambda _: Inert()))


def withhold_library() -> None:
    """Whatever part of `stats` is not yet loaded never will be."""
    sys.meta_path.insert(0, _StandIns(("linreg_helpers.stats",), lambda _: _withheld))
