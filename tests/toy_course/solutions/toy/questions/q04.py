"""A threshold rule."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, wrong
from reference import ratings

TIE_COUNTED = Mistake(
    "Tie counted", "A value equal to the threshold came out as 1. Which class does a tie get?"
)


@public
def test_example(above):
    result = above.example(np.array([1, 3, 5]), 3)
    result.equals([0, 0, 1], mistakes={TIE_COUNTED: [0, 1, 1]})


@hidden
def test_unseen_values(above):
    values = ratings()
    above(values, 5).equals(values > 5, mistakes={TIE_COUNTED: values >= 5})


right("return [value > threshold for value in values]", name="list-of-booleans")
wrong("return values >= threshold", name="at-least", shows=TIE_COUNTED)
mutant("return values >= threshold .astype int", shows=TIE_COUNTED)
