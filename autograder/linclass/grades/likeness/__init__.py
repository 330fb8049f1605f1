"""Which answers are alike: to grade them together, and to show what may be copied."""
