"""Grading a whole class in one container, for a computer that cannot confine student code."""
