"""A question file: its tests, hints and cataloged answers, in ordinary Python."""
