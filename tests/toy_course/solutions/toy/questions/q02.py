"""The mean memory score."""

import numpy as np
from checks import Mistake, hidden, public, wrong
from reference import memory

MEDIAN_FOR_MEAN = Mistake("Median for mean", "It is the median. The question asks for the mean.")


@public
def test_form(mean_memory):
    mean_memory.number(0, 100)


@hidden
def test_value(mean_memory):
    mean_memory.equals(memory().mean(), mistakes={MEDIAN_FOR_MEAN: lambda: np.median(memory())})


wrong('mean_memory = np.median(scores.column("Memory"))', name="median", shows=MEDIAN_FOR_MEAN)
