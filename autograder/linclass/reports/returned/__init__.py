"""A student's page in the other forms in which a system can return it."""
