import numpy as np
from checks import Mistake, hidden, public, right, wrong

TERM_SEED = 0

TIE_COUNTED = Mistake("Counted a tie", "A value that equals `cutoff` is not greater than it.")


@public
def test_example(count_above):
    count_above.example(np.array([1, 3, 5, 8]), 3).equals(2, mistakes={TIE_COUNTED: 3})


@hidden
def test_other_values(count_above):
    values = np.random.RandomState(TERM_SEED).permutation(50)
    for cutoff in (10, 31.5):
        count_above(values, cutoff).equals(
            np.sum(values > cutoff), mistakes={TIE_COUNTED: np.sum(values >= cutoff)}
        )


right("return len([value for value in values if value > cutoff])")
wrong("return np.count_nonzero(values >= cutoff)", shows=TIE_COUNTED)
