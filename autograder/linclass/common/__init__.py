"""What several packages need: the autograder zip, otter, files and digests."""
