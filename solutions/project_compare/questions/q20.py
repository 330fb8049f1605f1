"""The best two directions."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import FOUR_CLASSES, try_example

CLASSES_NOT_WEIGHTED = Mistake(
    "Gave the classes equal weight",
    "Every class counted equally in B. Weight each class by its proportion of the rows.",
)
ROWS_FOR_COLUMNS = Mistake(
    "Used rows instead of columns",
    "It chose rows of the matrix that `np.linalg.eig` returns. Each eigenvector is a column of "
    "that matrix.",
)
NOT_THE_LARGEST_EIGENVALUES = Mistake(
    "Did not choose the largest eigenvalues",
    "Its columns are eigenvectors of the correct matrix, but not those with the largest and then "
    "the second largest eigenvalue. Sort the eigenvalues, and take the columns in the same order.",
)
MEAN_OF_THE_MEANS = Mistake(
    "Used the mean of the class means",
    "In B, the class means were measured from their own simple average. Use the mean of all rows.",
)
MEANS_NOT_CENTERED = Mistake(
    "Did not subtract the mean of all rows",
    "B was built from the class means themselves. Measure each one from the mean of all rows.",
)
COVARIANCE_LEFT_OUT = Mistake(
    "Left out the pooled covariance",
    "These are eigenvectors of B alone. Multiply B by the inverse of the pooled covariance first.",
)
INVERSE_ON_THE_RIGHT = Mistake(
    "Put the inverse on the right",
    "These are eigenvectors of B times the inverse. The inverse belongs on the left of B.",
)
MULTIPLIED_BY_ELEMENT = Mistake(
    "Multiplied element by element",
    "The inverse and B were multiplied with `*`. A matrix product needs `@`.",
)
SYMMETRY_ASSUMED = Mistake(
    "Used `eigh`",
    "These are the vectors that `np.linalg.eigh` gives, and it is only for symmetric matrices. "
    "This matrix is not symmetric, so use `np.linalg.eig`.",
)


@public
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


@hidden
def test_unseen_classes(fisher_directions):
    for X, y in reference.fisher_problems():
        result = fisher_directions(X, y, unchanged=True)
        right = reference.fisher_directions(X, y)
        if not reference.same_lines(result.array(*right.shape), right):
            ratios, vectors = reference.fisher_eigenpairs(X, y)
            order = np.argsort(-ratios)
            for rows in (vectors[order[:2]].T, vectors[order, :2]):
                result.require(not np.allclose(abs(result.array()), abs(rows)), ROWS_FOR_COLUMNS)
            is_first_right = reference.same_lines(result.array()[:, :1], right[:, :1])
            which = "second" if is_first_right else "first"
            result.fail(f"Its {which} column does not point along the {which} direction.")


right(
    """
    within = pooled_covariance(X, y)
    whiten = np.linalg.inv(np.linalg.cholesky(within))
    _, vectors = np.linalg.eigh(whiten @ (np.cov(X.T, bias=True) - within) @ whiten.T)
    return whiten.T @ vectors[:, [-1, -2]] * [3, -0.5]
    """,
    name="directions-by-whitening",
)
wrong(
    """
    between = 0
    for code in np.unique(y):
        gap = X[y == code].mean(axis=0) - X.mean(axis=0)
        between = between + np.mean(y == code) * np.outer(gap, gap)
    values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
    return vectors.real[:, :2]
    """,
    name="directions-not-sorted",
    shows=NOT_THE_LARGEST_EIGENVALUES,
)
wrong(
    """
    between = 0
    for code in np.unique(y):
        gap = X[y == code].mean(axis=0) - X.mean(axis=0)
        between = between + np.mean(y == code) * np.outer(gap, gap)
    values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
    return vectors.real[:, np.argsort(values.real)[-2:]]
    """,
    name="directions-in-rising-order",
    shows=NOT_THE_LARGEST_EIGENVALUES,
)
wrong(
    """
    between = 0
    for code in np.unique(y):
        gap = X[y == code].mean(axis=0) - X.mean(axis=0)
        between = between + np.mean(y == code) * np.outer(gap, gap)
    values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
    return vectors.real[np.argsort(-values.real)[:2]].T
    """,
    name="directions-from-rows",
    shows=ROWS_FOR_COLUMNS,
)
wrong(
    """
    between = 0
    for code in np.unique(y):
        gap = X[y == code].mean(axis=0) - X.mean(axis=0)
        between = between + np.mean(y == code) * np.outer(gap, gap)
    values, vectors = np.linalg.eigh(np.linalg.solve(pooled_covariance(X, y), between))
    return vectors.real[:, np.argsort(-values.real)[:2]]
    """,
    name="directions-by-eigh",
    shows=SYMMETRY_ASSUMED,
)
wrong(
    """
    between = 0
    for code in np.unique(y):
        gap = X[y == code].mean(axis=0) - X.mean(axis=0)
        between = between + np.outer(gap, gap)
    values, vectors = np.linalg.eig(np.linalg.solve(pooled_covariance(X, y), between))
    return vectors.real[:, np.argsort(-values.real)[:2]]
    """,
    name="directions-with-equal-weights",
    shows=CLASSES_NOT_WEIGHTED,
)

ANSWER = """
between = 0
for code in np.unique(y):
    gap = X[y == code].mean(axis=0) - X.mean(axis=0)
    between = between + np.mean(y == code) * np.outer(gap, gap)
inverse = np.linalg.inv(pooled_covariance(X, y))
values, vectors = np.linalg.eig(inverse @ between)
return vectors.real[:, np.argsort(-values.real)[:2]]
"""
right(ANSWER.replace("np.mean(y", "np.sum(y"), name="directions-weighted-by-counts")
wrong(
    ANSWER.replace("X.mean(axis=0)", "np.mean([X[y == c].mean(axis=0) for c in set(y)], 0)"),
    name="directions-from-the-mean-of-means",
    shows=MEAN_OF_THE_MEANS,
)
wrong(
    ANSWER.replace(" - X.mean(axis=0)", ""),
    name="directions-not-centered",
    shows=MEANS_NOT_CENTERED,
)
wrong(ANSWER.replace("inverse @ ", ""), name="directions-of-B", shows=COVARIANCE_LEFT_OUT)
wrong(
    ANSWER.replace("inverse @ between", "between @ inverse"),
    name="directions-inverse-on-the-right",
    shows=INVERSE_ON_THE_RIGHT,
)
wrong(
    ANSWER.replace("inverse @", "inverse *"),
    name="directions-by-element",
    shows=MULTIPLIED_BY_ELEMENT,
)
wrong(
    ANSWER.replace("[:, np.argsort(-values.real)[:2]]", "[np.argsort(-values.real), :2]"),
    name="directions-rows-reordered",
    shows=ROWS_FOR_COLUMNS,
)
wrong(ANSWER.replace("np.unique(y)", "range(3)"), name="directions-for-three-classes")
wrong(ANSWER.replace("between + ", ""), name="directions-from-the-last-class")
mutant(
    "between = between - np.mean y == code * np.outer gap, gap", shows=NOT_THE_LARGEST_EIGENVALUES
)
mutant("return vectors.real[:, np.argsort values.real [:2]]", shows=NOT_THE_LARGEST_EIGENVALUES)
