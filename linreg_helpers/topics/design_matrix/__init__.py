"""Lesson 03: the design matrix."""
