"""The refresher on vectors, matrices and numpy."""
