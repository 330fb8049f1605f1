"""Grading one submission inside the container of `otter grade` or Gradescope."""
