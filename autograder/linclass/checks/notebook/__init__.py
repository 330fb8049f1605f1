"""What `grader` does in a student's own kernel. The build joins it into `checks_notebook.py`."""
