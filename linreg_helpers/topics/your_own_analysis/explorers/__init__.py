"""The explorers of lesson 12, which work on any table."""

from linreg_helpers.topics.your_own_analysis.explorers.picker import pick_a_model
from linreg_helpers.topics.your_own_analysis.explorers.prediction import what_if

__all__ = ["pick_a_model", "what_if"]
