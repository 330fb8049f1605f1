"""The results folder, the decisions of the staff, totals and gradebooks."""
