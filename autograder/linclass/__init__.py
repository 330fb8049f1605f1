"""An auto-graded course on linear classifiers, and a second executor for otter tests."""
