"""Lesson 01: the constant model."""
