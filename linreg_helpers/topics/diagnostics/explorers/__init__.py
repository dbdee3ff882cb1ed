"""The explorers of lesson 09, one to a file."""

from linreg_helpers.topics.diagnostics.explorers.assumptions import break_an_assumption
from linreg_helpers.topics.diagnostics.explorers.stray_point import move_a_point

__all__ = ["break_an_assumption", "move_a_point"]
