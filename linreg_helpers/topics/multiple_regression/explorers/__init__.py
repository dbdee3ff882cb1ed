"""The explorers of lesson 05, one to a file."""

from linreg_helpers.topics.multiple_regression.explorers.confounder import hidden_third_variable
from linreg_helpers.topics.multiple_regression.explorers.switches import switch_covariates

__all__ = ["hidden_third_variable", "switch_covariates"]
