"""Lesson 07: the Gaussian model."""
