"""The explorers of lesson 07, one to a file."""

from linreg_helpers.topics.gaussian_model.explorers.shapes import change_the_noise
from linreg_helpers.topics.gaussian_model.explorers.surface import climb_the_likelihood
from linreg_helpers.topics.gaussian_model.explorers.variances import add_coefficients

__all__ = ["add_coefficients", "change_the_noise", "climb_the_likelihood"]
