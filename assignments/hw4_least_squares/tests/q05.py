from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 2


from checks import Answer, Mistake
import numpy as np

FACTOR_OF_TWO = Mistake(
    "A factor of 2 is missing or extra",
    "A factor of 2 is missing or extra. Compare each term with the formula in the text.",
).named("factor-of-two")
MEAN_FOR_SUM = Mistake(
    "Used a mean instead of a sum",
    "It matches an error that is averaged over the points. In this homework it is a sum.",
).named("mean-for-sum")
RESIDUAL_REVERSED = Mistake(
    "Subtracted in the wrong order",
    "Every sign is reversed. A residual is the score minus the target.",
).named("residual-reversed")
SHAPES_CLASH = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`, use `@` for a matrix "
    "product, and check whether the argument already has its column of ones.",
).named("shapes-clash")


def test_example(gradient):
    w, A, t = np.array([-1.0, 2]), np.array([[1.0, -1], [1, 1], [1, 3]]), np.array([-1.0, 1, 1])
    gradient.example(w, A, t, raises={"ValueError": SHAPES_CLASH}).equals(
        [4, 28],
        mistakes={
            FACTOR_OF_TWO: [2, 14],
            MEAN_FOR_SUM: [4 / 3, 28 / 3],
            RESIDUAL_REVERSED: [-4, -28],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(gradient):
    test_example(Answer(gradient=gradient))
