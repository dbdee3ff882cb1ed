"""The explorers of lesson 03, one to a file."""

from linreg_helpers.topics.design_matrix.explorers.curve import mix_a_curve
from linreg_helpers.topics.design_matrix.explorers.groups import lines_for_groups

__all__ = ["lines_for_groups", "mix_a_curve"]
