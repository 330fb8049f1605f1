from otter.test_files import test_case

OK_FORMAT = False

name = "q18"
points = 2

@test_case(points=0, hidden=False)
def test_weights_fit_the_first_five(listed_w, odd_point, X_8):
    import numpy as np
    from checks import Answer

    answer = Answer(listed_w=listed_w)
    thresholds = Answer(X_8=X_8).array(8, 3)[:5] @ answer.array(3) - [-0.1, 1.5, -0.7, -3.5, 2.1]
    answer.require(np.ptp(thresholds) < 1e-4, "weights-do-not-fit")
    Answer(odd_point=odd_point).choices(8)

