"""The explorers of lesson 11, one to a file."""

from linreg_helpers.topics.computing_least_squares.explorers.descent import walk_downhill
from linreg_helpers.topics.computing_least_squares.explorers.digits import lose_digits

__all__ = ["lose_digits", "walk_downhill"]
