"""What students wrote and drew for the manual questions."""
