"""Lesson 12: a whole analysis, on the penguins and on any table."""
