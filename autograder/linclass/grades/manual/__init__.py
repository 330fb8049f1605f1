"""What staff add by hand: scores, comments and adjustments, and the totals that follow."""
