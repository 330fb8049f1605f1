"""Manual questions that the zip does not list, known only by otter's markers in the notebooks."""
