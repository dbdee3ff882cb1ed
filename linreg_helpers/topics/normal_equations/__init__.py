"""Lesson 04: the normal equations."""
