"""The simulated class of `linclass demo`, with written answers and plots to review."""
