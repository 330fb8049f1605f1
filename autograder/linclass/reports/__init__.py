"""The pages and sheets made from a run: feedback, the class report, totals and changes."""
