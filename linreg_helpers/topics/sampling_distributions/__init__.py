"""Lesson 06: sampling distributions."""
