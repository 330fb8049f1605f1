"""A question file: its tests, hints and catalogued answers, in ordinary Python."""
