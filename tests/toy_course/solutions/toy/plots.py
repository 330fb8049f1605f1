"""Pictures for this assignment."""

import matplotlib.pyplot as plt
from drawing import picture, use_course_style

__all__ = ["curve", "spread", "use_course_style"]


@picture
def spread(deviations):
    _, axes = plt.subplots()
    axes.hist(deviations)
    axes.set(xlabel="Distance from the mean", ylabel="Simulated people")


@picture
def curve(function, values):
    plt.plot(function(values))
