"""One module for each system: how it names its downloads, its gradebook, and its feedback files."""
