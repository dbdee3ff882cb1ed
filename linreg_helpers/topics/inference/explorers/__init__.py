"""The explorers of lesson 08, one to a file."""

from linreg_helpers.topics.inference.explorers.bands import two_bands
from linreg_helpers.topics.inference.explorers.intervals import hundred_intervals
from linreg_helpers.topics.inference.explorers.power import detect_a_slope

__all__ = ["detect_a_slope", "hundred_intervals", "two_bands"]
