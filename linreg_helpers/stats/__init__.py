"""The mathematics of regression: no plotting and no IPython."""
