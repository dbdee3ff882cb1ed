"""The explorers of lesson 01, one to a file."""

from linreg_helpers.topics.constant_model.explorers.one_guess import slide_the_guess
from linreg_helpers.topics.constant_model.explorers.outlier import move_an_outlier
from linreg_helpers.topics.constant_model.explorers.own_sample import mark_your_own_work

__all__ = ["mark_your_own_work", "move_an_outlier", "slide_the_guess"]
