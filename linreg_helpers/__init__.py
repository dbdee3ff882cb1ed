"""The library behind the linear regression course: ``import linreg_helpers as lr``."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from linreg_helpers.course.contents import progress as progress
    from linreg_helpers.course.practice import practice as practice
    from linreg_helpers.datasets.bundled import load as load
    from linreg_helpers.datasets.tables import read_table as read_table
    from linreg_helpers.display.diagnostics import plot_diagnostics as plot_diagnostics
    from linreg_helpers.stats.errors import DataError as DataError
    from linreg_helpers.stats.fitting import fit as fit
    from linreg_helpers.stats.formulas import fit_formula as fit_formula
    from linreg_helpers.stats.model import LinearModel as LinearModel
    from linreg_helpers.stats.simulation import simulate as simulate

# Each name is imported on first use, so that a fit does not pay for matplotlib or Jupyter.
_MODULES = {
    "DataError": "stats.errors",
    "LinearModel": "stats.model",
    "fit": "stats.fitting",
    "fit_formula": "stats.formulas",
    "load": "datasets.bundled",
    "plot_diagnostics": "display.diagnostics",
    "practice": "course.practice",
    "progress": "course.contents",
    "read_table": "datasets.tables",
    "simulate": "stats.simulation",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"linreg_helpers has no {name!r}. It offers: {', '.join(_MODULES)}.")
    globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
