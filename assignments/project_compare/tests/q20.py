from otter.test_files import test_case

OK_FORMAT = False

name = 'q20'
points = 3


from checks import Answer, Mistake
import numpy as np

FOUR_CLASSES = (
    np.array([[2, 5], [7, 2], [3, 9], [8, 7], [4, 3], [1, 2], [9, 3], [6, 6], [5, 8], [4, 7]]),
    np.array([0, 1, 2, 3, 0, 0, 1, 3, 2, 0]),
)
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


CLASSES_NOT_WEIGHTED = Mistake(
    "Gave the classes equal weight",
    "Every class counted equally in B. Weight each class by its proportion of the rows.",
).named("classes-not-weighted")
NOT_THE_LARGEST_EIGENVALUES = Mistake(
    "Did not choose the largest eigenvalues",
    "Its columns are eigenvectors of the correct matrix, but not those with the largest and then "
    "the second largest eigenvalue. Sort the eigenvalues, and take the columns in the same order.",
).named("not-the-largest-eigenvalues")
MEAN_OF_THE_MEANS = Mistake(
    "Used the mean of the class means",
    "In B, the class means were measured from their own simple average. Use the mean of all rows.",
).named("mean-of-the-means")
MEANS_NOT_CENTERED = Mistake(
    "Did not subtract the mean of all rows",
    "B was built from the class means themselves. Measure each one from the mean of all rows.",
).named("means-not-centered")
COVARIANCE_LEFT_OUT = Mistake(
    "Left out the pooled covariance",
    "These are eigenvectors of B alone. Multiply B by the inverse of the pooled covariance first.",
).named("covariance-left-out")
INVERSE_ON_THE_RIGHT = Mistake(
    "Put the inverse on the right",
    "These are eigenvectors of B times the inverse. The inverse belongs on the left of B.",
).named("inverse-on-the-right")
MULTIPLIED_BY_ELEMENT = Mistake(
    "Multiplied element by element",
    "The inverse and B were multiplied with `*`. A matrix product needs `@`.",
).named("multiplied-by-element")
SYMMETRY_ASSUMED = Mistake(
    "Used `eigh`",
    "These are the vectors that `np.linalg.eigh` gives, and it is only for symmetric matrices. "
    "This matrix is not symmetric, so use `np.linalg.eig`.",
).named("symmetry-assumed")


def test_example(fisher_directions):
    def along(vector, line):
        scale = np.linalg.norm(vector) * np.linalg.norm(line)
        return scale > 0 and np.linalg.norm(np.cross(vector, line)) < 1e-5 * scale

    def same_lines(directions, expected):
        return all(map(along, directions.T, np.transpose(expected)))

    X, y = FOUR_CLASSES
    result = try_example(fisher_directions, np.column_stack([[5, 3, 8, 2, 9, 4, 7, 1, 6, 3], X]), y)
    first, second, third = [
        [-0.435693, 1, -0.717327],
        [-0.227523, 0.52154, 1],
        [1, 0.615687, 0.055967],
    ]
    columns = result.array(3, 2).T
    if along(columns[0], first) and along(columns[1], second):
        return
    are_eigenvectors = [
        any(along(column, line) for line in (first, second, third)) for column in columns
    ]
    result.require(not all(are_eigenvectors), NOT_THE_LARGEST_EIGENVALUES)
    result.avoids(
        {
            CLASSES_NOT_WEIGHTED: [[-0.44326, -0.380928], [1, 0.572889], [-0.754789, 1]],
            MEAN_OF_THE_MEANS: [[-0.433431, -0.193311], [1, 0.500358], [-0.706211, 1]],
            MEANS_NOT_CENTERED: [[0.525869, -0.345073], [0.196935, 1], [1, -0.537221]],
            COVARIANCE_LEFT_OUT: [[-0.654218, -0.330616], [1, 0.274825], [-0.491119, 1]],
            INVERSE_ON_THE_RIGHT: [[-0.579123, -0.392364], [1, 0.546377], [-0.653303, 1]],
            MULTIPLIED_BY_ELEMENT: [[0.163674, -0.037146], [1, -0.222385], [0.228465, 1]],
            SYMMETRY_ASSUMED: [[-0.551772, -0.25881], [1, 0.550888], [-0.693692, 1]],
        },
        same_lines,
    )
    result.fail(f"Its columns should be multiples of {first} and {second}.")


@test_case(points=0, hidden=False)
def run_test_example(fisher_directions):
    test_example(Answer(fisher_directions=fisher_directions))
