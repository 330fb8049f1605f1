"""Fitting, as a function."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_TARGETS, ENTRY_BY_ENTRY, SHAPES_CLASH
from reference import RIGHT, follow, unseen_groups

ALL_OF_LSTSQ = Mistake(
    "Returned all the results of `lstsq`",
    "`np.linalg.lstsq` returns four things. The weights are only the first of them.",
)
ONES_MISSING = Mistake(
    "Left out the column of ones",
    "One weight is missing, so there is no bias. Add the column of ones first.",
)
BIAS_LAST = Mistake("Put the bias last", "The bias is the last weight. It should be the first.")
WEIGHTS_RESCALED = Mistake(
    "Rescaled the weights",
    "The weights have been scaled to length 1. Leave them as the equations give them.",
)


@public
def test_example(fit_least_squares):
    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    result = fit_least_squares.example(X, y, raises={"ValueError": SHAPES_CLASH})
    result.require(not (isinstance(result.value, tuple) and len(result.value) == 4), ALL_OF_LSTSQ)
    result.require(result.array().shape != (3, 3), ENTRY_BY_ENTRY)
    expected = np.array([-119, 42, 62]) / 71
    result.equals(
        expected,
        mistakes={
            CLASSES_FOR_TARGETS: np.array([-24, 21, 31]) / 71,
            ONES_MISSING: [14 / 69, 5 / 23],
            BIAS_LAST: np.array([42, 62, -119]) / 71,
            WEIGHTS_RESCALED: expected / np.linalg.norm(expected),
        },
    )


@hidden
def test_unseen_groups(fit_least_squares, add_ones, to_targets):
    for X, y in unseen_groups():
        fit_least_squares(X, y).equals(
            RIGHT.fit_least_squares(X, y),
            follow=follow("fit_least_squares", X, y, add_ones=add_ones, to_targets=to_targets),
        )


right(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.inv(A.T @ A) @ A.T @ t
    """,
    name="fit-by-inverse",
    others={
        "q14": """
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            P = np.diag([0] + [1] * X.shape[1])
            return np.linalg.inv(A.T @ A + penalty * P) @ A.T @ t
        """
    },
)
right(
    "return np.linalg.pinv(add_ones(X)) @ to_targets(y)",
    name="fit-by-pseudoinverse",
    others={
        "q14": """
        def fit_ridge(X, y, penalty):
            A, t = add_ones(X), to_targets(y)
            P = np.diag([0] + [1] * X.shape[1])
            return np.linalg.pinv(A.T @ A + penalty * P) @ A.T @ t
        """
    },
)
right(
    "return np.linalg.lstsq(add_ones(X), to_targets(y), rcond=None)[0]",
    name="fit-by-lstsq",
    others={
        "q14": """
        def fit_ridge(X, y, penalty):
            extra = np.sqrt(penalty) * np.eye(X.shape[1] + 1)[1:]
            t = np.append(to_targets(y), np.zeros(len(extra)))
            return np.linalg.lstsq(np.vstack([add_ones(X), extra]), t, rcond=None)[0]
        """
    },
)
right(
    """
    Q, R = np.linalg.qr(add_ones(X))
    return np.linalg.solve(R, Q.T @ to_targets(y))
    """,
    name="fit-by-qr",
)
wrong(
    """
    A = add_ones(X)
    return np.linalg.solve(A.T @ A, A.T @ y)
    """,
    name="fit-to-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong(
    "return np.linalg.solve(X.T @ X, X.T @ to_targets(y))",
    name="fit-without-ones",
    shows=ONES_MISSING,
    also_loses=["q09", "q10", "q11", "q13", "q16"],
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    w = np.linalg.solve(A.T @ A, A.T @ t)
    return w / np.linalg.norm(w)
    """,
    name="fit-normalised",
    shows=WEIGHTS_RESCALED,
)
wrong(
    """
    A = np.column_stack([X, np.ones(len(X))])
    return np.linalg.pinv(A) @ to_targets(y)
    """,
    name="fit-bias-last",
    shows=BIAS_LAST,
)
wrong(
    "return np.linalg.lstsq(add_ones(X), to_targets(y), rcond=None)",
    name="fit-returns-all-of-lstsq",
    shows=ALL_OF_LSTSQ,
    also_loses=["q09", "q10", "q11", "q13", "q16"],
)
