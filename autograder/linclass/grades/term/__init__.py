"""One row for each student, across the assignments of a term."""
