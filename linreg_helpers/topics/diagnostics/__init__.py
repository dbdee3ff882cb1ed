"""Lesson 09: checking the assumptions, and what to do when they fail."""
