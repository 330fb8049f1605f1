"""The best two directions."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong

NOT_THE_LARGEST_EIGENVALUES = Mistake(
    "Did not choose the largest eigenvalues",
    "Its first column is an eigenvector, but not the one with the largest eigenvalue. Sort the "
    "eigenvalues yourself, largest first.",
)
CLASSES_NOT_WEIGHTED = Mistake(
    "Gave the classes equal weight",
    "Every class counted equally in B. Weight each class by its proportion of the rows.",
)
ROWS_FOR_COLUMNS = Mistake(
    "Used rows instead of columns",
    "It holds rows of the matrix that `np.linalg.eig` returns. Each eigenvector is a column of "
    "that matrix.",
)
OTHER_DIRECTIONS = Mistake(
    "Did not find the best directions",
    "Its columns are not the best directions for a small example. Does `pooled_covariance` pass "
    "its check? In B, is each class mean measured from the mean of all rows? Is the inverse on "
    "the left of B, in a matrix product? Use `np.linalg.eig`, because that product is not "
    "symmetric.",
)


@public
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


@hidden
def test_five_classes(fisher_directions, pooled_covariance):
    X, y = reference.fisher_problem()
    theirs = reference.their_covariance(pooled_covariance)
    fisher_directions(X, y).equals(
        reference.fisher_directions(X, y),
        same=reference.same_lines,
        follow={"pooled_covariance": lambda: reference.fisher_directions(X, y, covariance=theirs)},
        mistakes={CLASSES_NOT_WEIGHTED: lambda: reference.fisher_directions(X, y, weighted=False)},
    )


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
    shows=OTHER_DIRECTIONS,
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
