"""Reading an LMS's gradebook and filling one column of it."""
