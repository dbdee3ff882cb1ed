"""The explorers of lesson 04, one to a file."""

from linreg_helpers.topics.normal_equations.explorers.closing_in import columns_close_in
from linreg_helpers.topics.normal_equations.explorers.nudge import nudge_the_slope
from linreg_helpers.topics.normal_equations.explorers.projection import drop_onto_the_plane

__all__ = ["columns_close_in", "drop_onto_the_plane", "nudge_the_slope"]
