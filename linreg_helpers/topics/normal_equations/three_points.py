"""The lesson's running example, small enough to solve by hand: its best line is 2 + x."""

import numpy as np

X = np.array([[1.0, 0], [1, 1], [1, 3]])
Y = np.array([4.0, 0, 6])
