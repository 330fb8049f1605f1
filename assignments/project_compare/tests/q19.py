from otter.test_files import test_case

OK_FORMAT = False

name = 'q19'
points = 3


from checks import Answer, Mistake
import numpy as np

CLASSES_FOR_SCORES = Mistake(
    "Returned classes instead of scores",
    "It holds predicted classes. Return the scores themselves, before they are compared with "
    "anything.",
).named("classes-for-scores")
PRIOR_LEFT_OUT = Mistake(
    "Left out the prior",
    "The scores ignore how common each class is. Add the last term of the formula.",
).named("prior-left-out")
PRIOR_NOT_LOGGED = Mistake(
    "Did not take the logarithm of the prior",
    "The prior itself was added. The formula adds its logarithm.",
).named("prior-not-logged")
HALF_LEFT_OUT = Mistake(
    "Did not divide the middle term by 2", "The middle term is twice as large as it should be."
).named("half-left-out")


def test_example(class_scores):
    def same_gaps(scores, expected):
        return np.allclose(np.diff(scores), np.diff(expected), rtol=1e-5, atol=1e-5)

    X = np.array([[0.0, 1], [4, -1], [6, -1], [10, 1], [14, 1], [18, 1], [14, -1], [18, -1]])
    y = np.array([0, 0, 1, 1, 2, 2, 2, 2])
    result = class_scores.example(X, y, np.array([[4.0, 0], [12, 1]]))
    result.avoids({CLASSES_FOR_SCORES: [0, 2]})
    result.equals(
        np.array([[0.113706, -1.386294, -16.693147], [4.113706, 14.613706, 15.306853]]),
        also=[[[-0.448794, -1.386294, -10.693147], [2.051206, 8.613706, 9.306853]]],
        same=same_gaps,
        mistakes={
            PRIOR_LEFT_OUT: [[1.5, 0, -16], [5.5, 16, 16]],
            PRIOR_NOT_LOGGED: [[1.75, 0.25, -15.5], [5.75, 16.25, 16.5]],
            HALF_LEFT_OUT: [[-0.386294, -9.386294, -48.693147], [3.613706, 6.613706, -16.693147]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(class_scores):
    test_example(Answer(class_scores=class_scores))
