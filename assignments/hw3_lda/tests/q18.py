from otter.test_files import test_case

OK_FORMAT = False

name = 'q18'
points = 2


from checks import Answer, Mistake, same_direction
import itertools
import numpy as np

WEIGHTS_DO_NOT_FIT = Mistake(
    "The weights do not match the listed values",
    "No single c turns these weights into the first five listed values. Find the weights of B and "
    "A from pairs of points that differ in one feature. Then find the weight of C.",
).named("weights-do-not-fit")
SIGN_CHANGED = Mistake(
    "A weight has another sign than the one listed",
    "The sizes fit the listed values, but the signs do not. Give the weights that the solution "
    "used, including the wrong sign.",
).named("sign-changed")
WEIGHTS_IN_ANOTHER_ORDER = Mistake(
    "Gave the weights in another order",
    "These numbers fit the listed values in another order. Give them in the order A, B, C.",
).named("weights-in-another-order")
WEIGHTS_RESCALED = Mistake(
    "Rescaled the weights",
    "They are a multiple of the weights that fit the listed values. Find their size from the "
    "differences between those values.",
).named("weights-rescaled")


def test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    steps, rises = np.diff(X_8.array(8, 3)[:5], axis=0), np.diff([-0.1, 1.5, -0.7, -3.5, 2.1])

    def any_fits(*choices):
        return any(np.allclose(steps @ weights, rises, atol=1e-4) for weights in choices)

    w = listed_w.array(3)
    if not any_fits(w):
        listed_w.require(
            not any_fits(*w * list(itertools.product([1, -1], repeat=3))), SIGN_CHANGED
        )
        listed_w.require(not any_fits(*itertools.permutations(w)), WEIGHTS_IN_ANOTHER_ORDER)
        listed_w.require(not same_direction(steps @ w, rises), WEIGHTS_RESCALED)
        listed_w.fail(WEIGHTS_DO_NOT_FIT)
    odd_point.whole_number(1, 8)


@test_case(points=0, hidden=False)
def run_test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    test_weights_fit_the_first_five(Answer(listed_w=listed_w), Answer(odd_point=odd_point), Answer(X_8=X_8))
