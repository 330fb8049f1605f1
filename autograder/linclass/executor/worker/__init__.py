"""The process that runs a student's code. It returns values, and never learns a verdict."""
