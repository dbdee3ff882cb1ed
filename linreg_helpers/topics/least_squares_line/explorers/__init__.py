"""The explorers of lesson 02, one to a file."""

from linreg_helpers.topics.least_squares_line.explorers.by_hand import fit_by_hand
from linreg_helpers.topics.least_squares_line.explorers.cloud import shape_the_cloud

__all__ = ["fit_by_hand", "shape_the_cloud"]
