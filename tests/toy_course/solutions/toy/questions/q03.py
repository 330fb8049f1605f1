"""Distance from the mean."""

import numpy as np
from checks import hidden, public
from reference import memory


@public
def test_form(deviations):
    deviations.array(30)


@hidden
def test_value(deviations, mean_memory):
    median = np.median(memory())
    used_the_median = isinstance(mean_memory.value, float) and mean_memory.value == median
    follow = {"mean_memory": memory() - median} if used_the_median else {}
    deviations.equals(memory() - memory().mean(), follow=follow)
