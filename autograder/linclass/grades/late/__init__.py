"""The late policy: who was how late, which attempt counts, and what it costs."""
