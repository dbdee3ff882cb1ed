"""Lesson 11: computing least squares."""
