from otter.test_files import test_case

OK_FORMAT = False

name = 'q19'
points = 2


from checks import Answer, Mistake
import numpy as np

OFFSET_NOT_SCALED = Mistake(
    "Did not divide `c` by the length",
    "`w` was divided by its length but `c` was not, which moves the boundary.",
).named("offset-not-scaled")
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A value that should be negative is positive. Keep the sign, because it shows which side is "
    "which.",
).named("sign-dropped")
LENGTH_SQUARED = Mistake(
    "Divided by the squared length",
    "It was divided by the squared length of `w`. A square root is missing.",
).named("length-squared")
LENGTH_OF_W_IGNORED = Mistake(
    "Did not divide by the length of `w`",
    "It would double if `w` and `c` both doubled, but the boundary would stay the same.",
).named("length-of-w-ignored")


def test_unit_rule_example(unit_rule):
    unit_rule.example(np.array([3.0, 4]), -10).equals(
        ([0.6, 0.8], -2),
        mistakes={
            OFFSET_NOT_SCALED: ([0.6, 0.8], -10),
            SIGN_DROPPED: ([0.6, 0.8], 2),
            LENGTH_SQUARED: ([0.12, 0.16], -0.4),
        },
    )


def test_signed_distance_example(signed_distance):
    X = np.array([[3.0, 4], [0, 0], [2, 1]])
    signed_distance.example(X, np.array([3.0, 4]), 10).equals(
        [3, -2, 0],
        mistakes={
            SIGN_DROPPED: [3, 2, 0],
            LENGTH_OF_W_IGNORED: [15, -10, 0],
            OFFSET_NOT_SCALED: [-5, -10, -8],
            LENGTH_SQUARED: [0.6, -0.4, 0],
        },
    )


@test_case(points=0, hidden=False)
def run_test_unit_rule_example(unit_rule):
    test_unit_rule_example(Answer(unit_rule=unit_rule))


@test_case(points=0, hidden=False)
def run_test_signed_distance_example(signed_distance):
    test_signed_distance_example(Answer(signed_distance=signed_distance))
