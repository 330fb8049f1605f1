"""From whatever students hand in to the cells that a worker runs."""
