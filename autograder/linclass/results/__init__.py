"""The results folder: what is stored, and the CSV that otter would write."""
