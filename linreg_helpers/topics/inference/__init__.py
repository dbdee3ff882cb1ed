"""Lesson 08: intervals and tests."""
