"""Exercises, predictions and practice problems, and the record of a learner's progress."""
