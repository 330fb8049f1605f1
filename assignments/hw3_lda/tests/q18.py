from otter.test_files import test_case

OK_FORMAT = False

name = 'q18'
points = 2


from checks import Answer, Mistake
import numpy as np

WEIGHTS_DO_NOT_FIT = Mistake(
    "The weights do not match the listed values",
    "No single c turns these weights into the first five listed values. Find the weights of B and "
    "A from pairs of points that differ in one feature. Then find the weight of C.",
).named("weights-do-not-fit")


def test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    thresholds = X_8.array(8, 3)[:5] @ listed_w.array(3) - [-0.1, 1.5, -0.7, -3.5, 2.1]
    listed_w.require(np.ptp(thresholds) < 1e-4, WEIGHTS_DO_NOT_FIT)
    odd_point.choices(8)


@test_case(points=0, hidden=False)
def run_test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    test_weights_fit_the_first_five(Answer(listed_w=listed_w), Answer(odd_point=odd_point), Answer(X_8=X_8))
