from otter.test_files import test_case

OK_FORMAT = False

name = 'q20'
points = 3


from checks import Answer, Mistake
import numpy as np

NOT_THE_LARGEST_EIGENVALUES = Mistake(
    "Did not choose the largest eigenvalues",
    "Its first column is an eigenvector, but not the one with the largest eigenvalue. Sort the "
    "eigenvalues yourself, largest first.",
).named("not-the-largest-eigenvalues")
CLASSES_NOT_WEIGHTED = Mistake(
    "Gave the classes equal weight",
    "Every class counted equally in B. Weight each class by its proportion of the rows.",
).named("classes-not-weighted")
ROWS_FOR_COLUMNS = Mistake(
    "Used rows instead of columns",
    "It holds rows of the matrix that `np.linalg.eig` returns. Each eigenvector is a column of "
    "that matrix.",
).named("rows-for-columns")
OTHER_DIRECTIONS = Mistake(
    "Did not find the best directions",
    "Its columns are not the best directions for a small example. Does `pooled_covariance` pass "
    "its check? In B, is each class mean measured from the mean of all rows? Is the inverse on "
    "the left of B, in a matrix product? Use `np.linalg.eig`, because that product is not "
    "symmetric.",
).named("other-directions")


def test_example(fisher_directions):
    def along(vector, line):
        return vector.any() and np.allclose(
            np.cross(vector / abs(vector).max(), line), 0, atol=1e-5
        )

    steps = np.array([[1.0, 1, 0], [0, 1, 1], [0, 0, 1]])
    centres = np.array([[0, 0, 6], [0, 2, 0], [0, -1, -3], [0, -1, -3]])
    X = np.vstack([centre + sign * steps for centre in centres for sign in (1, -1)])
    result = fisher_directions(X, np.repeat([0, 1, 2, 2], 6))
    first, second = result.array(3, 2).T
    result.require(not along(first, [1, 0, 0]), NOT_THE_LARGEST_EIGENVALUES)
    result.require(not along(first, [-1, 1, 0]), NOT_THE_LARGEST_EIGENVALUES)
    result.require(not along(first, [1.0, -1.0, 0.951341]), CLASSES_NOT_WEIGHTED)
    for row in ([0, 0, 1 / 3], [0, 1 / 3, 1 / 2], [1 / 3, 1 / 2, 1]):
        result.require(not np.allclose(np.sort(first**2), row), ROWS_FOR_COLUMNS)
    result.require(along(first, [1, -1, 1]) and along(second, [-1, 1, 0]), OTHER_DIRECTIONS)


@test_case(points=0, hidden=False)
def run_test_example(fisher_directions):
    test_example(Answer(fisher_directions=fisher_directions))
