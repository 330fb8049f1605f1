"""Finding the submissions in a bulk download, and whose they are."""
