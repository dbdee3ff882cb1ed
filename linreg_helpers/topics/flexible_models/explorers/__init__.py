"""The explorers of lesson 10, one to a file."""

from linreg_helpers.topics.flexible_models.explorers.degree import raise_the_degree
from linreg_helpers.topics.flexible_models.explorers.penalty import shrink_the_slopes
from linreg_helpers.topics.flexible_models.explorers.trees import regrow_the_tree
from linreg_helpers.topics.flexible_models.explorers.window import slide_the_window

__all__ = ["raise_the_degree", "regrow_the_tree", "shrink_the_slopes", "slide_the_window"]
