from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake
import numpy as np

SIGN_KEPT = Mistake(
    "Missed a negative correlation",
    "It skipped a strong negative correlation. That is as useful as a positive one.",
).named("sign-kept")
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features",
    "These are the weakest columns. `np.argsort` puts the smallest values first.",
).named("weakest-features")
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "These are the correct columns in the wrong order. Put the strongest first.",
).named("strongest-last")
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors a column just because its values are large. A correlation does not depend on the "
    "units.",
).named("covariance-for-correlation")
CORRELATIONS_FOR_POSITIONS = Mistake(
    "Returned correlations instead of positions",
    "It holds the correlations. Return the positions of their columns.",
).named("correlations-for-positions")


def test_example(top_features):
    X = np.array([[0.0, 1, 5, 1], [200, 2, 5, 2], [100, 3, 1, 2], [300, 4, 1, 1]])
    top_features.example(X, np.array([0, 0, 1, 1]), 2).equals(
        [2, 1],
        mistakes={
            SIGN_KEPT: [1, 0],
            WEAKEST_FEATURES: [3, 0],
            STRONGEST_LAST: [1, 2],
            COVARIANCE_FOR_CORRELATION: [0, 2],
            CORRELATIONS_FOR_POSITIONS: [1, 0.8**0.5],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(top_features):
    test_example(Answer(top_features=top_features))
