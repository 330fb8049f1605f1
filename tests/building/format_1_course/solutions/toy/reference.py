"""Expected values and hidden inputs."""

import numpy as np
from linear import read_columns

TERM_SEED = 0


def memory():
    return read_columns("two-back.csv")["Memory"]


def ratings():
    return np.random.RandomState(TERM_SEED).permutation(np.arange(41) % 10 + 1)
