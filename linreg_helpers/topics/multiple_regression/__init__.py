"""Lesson 05: multiple regression."""
