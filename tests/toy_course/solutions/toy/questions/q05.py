"""Reuse a rule."""

import numpy as np
from checks import hidden, public
from reference import ratings


@public
def test_example(share_flagged):
    def is_odd(values):
        return values % 2

    share_flagged.example(is_odd, np.array([1, 2, 4])).equals(1 / 3)


@hidden
def test_unseen_rule(share_flagged):
    values = ratings()
    share_flagged(lambda x: x > 4, values).equals((values > 4).mean())
