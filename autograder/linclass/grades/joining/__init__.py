"""Adding the submissions of one run to the class that a results folder holds."""
