"""Lesson 10: flexible models."""
