"""A lecture: its source, its run, and the copies for the staff and for students."""
