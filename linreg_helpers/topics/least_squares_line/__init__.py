"""Lesson 02: the least-squares line."""
