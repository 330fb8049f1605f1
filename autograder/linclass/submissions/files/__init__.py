"""Reading the files that were handed in, from disk or from zips, within limits."""
