"""Running a notebook in a confined worker, and judging its answers."""
