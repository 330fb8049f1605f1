"""A master notebook, read into questions and changed as course.toml asks."""
