from otter.test_files import test_case

OK_FORMAT = False

name = "q17"
points = 3

@test_case(points=0, hidden=False)
def test_examples(sign_test):
    import numpy as np
    from checks import Answer

    function = Answer(sign_test=sign_test)
    y = np.array([1, 1, 0, 0, 1, 0, 1, 0])
    better, worse = np.array([1, 1, 0, 0, 0, 1, 1, 0]), np.array([0, 0, 1, 1, 1, 1, 1, 0])
    mistakes = {
        "one-tail": 0.1875,
        "observed-split-left-out": 0.0625,
        "observed-split-alone": 0.3125,
        "shared-errors-counted": 0.453125,
        "shared-successes-counted": 0.5078125,
        "larger-count-summed": 1,
    }
    function.example(y, better, worse).equals(0.375, mistakes=mistakes)
    function.example(y, worse, better).equals(0.375, mistakes=mistakes)
    function.example(y, better, better).equals(1, mistakes={"not-capped": 2})

