"""The explorers of lesson 06, one to a file."""

from linreg_helpers.topics.sampling_distributions.explorers.omitted import leave_out_weight
from linreg_helpers.topics.sampling_distributions.explorers.repeats import repeat_the_study
from linreg_helpers.topics.sampling_distributions.explorers.spread import choose_the_cars

__all__ = ["choose_the_cars", "leave_out_weight", "repeat_the_study"]
