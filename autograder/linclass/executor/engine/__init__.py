"""The processes behind a grading run, and the pool that hands them submissions."""
