from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 3


from checks import Answer, Mistake
import numpy as np

COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It is what the mean classifier gives. It does not use the shape of the classes, including "
    "the correlation between the features.",
).named("covariance-ignored")
COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies by the covariance, which gives more weight to the directions of wide spread. "
    "They should get less.",
).named("covariance-not-inverted")
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / covariance` and `covariance ** -1` invert each entry, which is not the inverse of the "
    "matrix. Try `np.linalg.solve`.",
).named("inverted-entry-by-entry")
MIDPOINT_NOT_HALVED = Mistake(
    "The threshold is twice as large as it should be",
    "`w` is correct, but `c` is twice what it should be. Which point should be on the boundary?",
).named("midpoint-not-halved")
THRESHOLD_AT_OVERALL_MEAN = Mistake(
    "Used the overall mean instead of the midpoint",
    "The boundary passes through the mean of all the rows, which is nearer to the larger class. "
    "It should be halfway between the class means.",
).named("threshold-at-overall-mean")
THRESHOLD_FOR_OTHER_WEIGHTS = Mistake(
    "The threshold does not match the weights",
    "`w` has the correct direction, but `c` belongs to other weights. Compute `c` last, from the "
    "same `w` that you return.",
).named("threshold-for-other-weights")
THRESHOLD_IS_AN_ARRAY = Mistake(
    "The threshold is an array",
    "It holds several numbers. `*` multiplies entry by entry, while a dot product also adds the "
    "results up.",
).named("threshold-is-an-array")
WEIGHTS_ARE_A_MATRIX = Mistake(
    "The weights are a matrix",
    "It is a matrix. `*` and `/` work entry by entry, and you need a matrix applied to a vector.",
).named("weights-are-a-matrix")


def test_example(lda_rule):
    X = np.array([[4.0, 1], [0, 0], [6, 0], [2, 2], [8, 2]])
    result = lda_rule.example(X, np.array([1, 0, 1, 0, 1]))
    w, c = result.parts("w", "c")
    w.require(w.array().shape != (2, 2), WEIGHTS_ARE_A_MATRIX)
    w.array(2)
    c.require(c.array().size == 1, THRESHOLD_IS_AN_ARRAY)
    result.proportional_to(
        ([2, -2], 5),
        mistakes={
            COVARIANCE_IGNORED: ([2, 0], 7),
            COVARIANCE_NOT_INVERTED: ([10, 4], 39),
            INVERTED_ENTRY_BY_ENTRY: ([2, 5], 12),
            MIDPOINT_NOT_HALVED: ([1, -1], 5),
            THRESHOLD_AT_OVERALL_MEAN: ([1, -1], 3),
            THRESHOLD_FOR_OTHER_WEIGHTS: ([5, -5], 21),
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(lda_rule):
    test_example(Answer(lda_rule=lda_rule))
