"""Fitting, as a function."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import (
    ARGUMENTS_IGNORED,
    INTEGERS_MISHANDLED,
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import (
    CLASSES_FOR_TARGETS,
    ENTRY_BY_ENTRY,
    SHAPES_CLASH,
    X_EIGHT,
    Y_EIGHT,
    check_weights,
)
from reference import check_least_squares

ALL_OF_LSTSQ = Mistake(
    "Returned all the results of `lstsq`",
    "`np.linalg.lstsq` returns four things. The weights are only the first of them.",
)
BIAS_LAST = Mistake("Put the bias last", "The bias is the last weight. It should be the first.")
WEIGHTS_RESCALED = Mistake(
    "Rescaled the weights",
    "The weights have been scaled to length 1. Leave them as the equations give them.",
)
ONES_MISSING = Mistake(
    "Left out the column of ones",
    "These are the weights of a fit with no bias. Add the column of ones first.",
)
BIAS_DROPPED = Mistake("Did not return the bias", "The bias is missing. Return all the weights.")
INVERTED_ENTRY_BY_ENTRY = Mistake(
    "Inverted each entry instead of the matrix",
    "`1 / M` and `M ** -1` invert each entry, which is not the inverse of the matrix. Try "
    "`np.linalg.solve`.",
)
NOT_INVERTED = Mistake(
    "Multiplied instead of solving",
    "It is the product of the two sides of the normal equations. Solve the equations instead.",
)
FEATURES_CHANGED = Mistake(
    "Standardized the features",
    "These are the weights for features in standard units. Use `X` as it is given.",
)


@public
def test_examples(fit_least_squares):
    X = np.array([[3, -2], [-2, 4], [2, 3], [-1, -3], [5, 2], [2, -1], [-1, 4]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(fit_least_squares, X, y, usual=(X_EIGHT, Y_EIGHT), raises=raises) as result:
        result.require(
            not (isinstance(result.value, tuple) and len(result.value) == 4), ALL_OF_LSTSQ
        )
        result.require(result.array().shape not in ((3, 3), (3, 7)), ENTRY_BY_ENTRY)
        expected = np.array([-0.3216469, 0.26530161, 0.1613022])
        mistakes = {
            CLASSES_FOR_TARGETS: [0.33917655, 0.13265081, 0.080651101],
            ONES_MISSING: [0.21087955, 0.1222183],
            BIAS_DROPPED: expected[1:],
            BIAS_LAST: np.roll(expected, -1),
            WEIGHTS_RESCALED: expected / np.linalg.norm(expected),
            INVERTED_ENTRY_BY_ENTRY: [2.3928571, -6.6666667, -9.7384988],
            NOT_INVERTED: [136, 481, 410],
            FEATURES_CHANGED: [0.14285714, 0.62506661, 0.4396357],
        }
        check_weights(result, expected, mistakes)
    with failing_as(INTEGERS_MISHANDLED):
        check_weights(fit_least_squares.example(X.astype(int), y), expected, {})
    with failing_as(TWO_FEATURES_ASSUMED):
        result = fit_least_squares.example(np.column_stack([X, [2, 3, -3, -2, 4, -1, -2]]), y)
        check_weights(result, [-0.37137372, 0.30656399, 0.17785618, -0.097889088], {})


@hidden
def test_unseen_groups(fit_least_squares):
    check_least_squares(fit_least_squares)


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
right(
    """
    from datascience import minimize
    A, t = add_ones(X), to_targets(y)
    return minimize(lambda w: squared_error(w, A, t), start=np.zeros(A.shape[1]), array=True)
    """,
    name="fit-by-minimize",
)
right(
    """
    from datascience import minimize
    A, t = add_ones(X), to_targets(y)
    start = np.zeros(A.shape[1])
    return minimize(lambda w: squared_error(w, A, t), start=start, array=True, smooth=True)
    """,
    name="fit-by-smooth-minimize",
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
    shows=[ONES_MISSING, "wrong-shape"],
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    w = np.linalg.solve(A.T @ A, A.T @ t)
    return w / np.linalg.norm(w)
    """,
    name="fit-normalized",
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
    shows=[ALL_OF_LSTSQ, "wrong-kind"],
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A, A.T @ t).round(3)
    """,
    name="fit-rounded",
    shows="rounded",
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A, A.T @ eight_t)
    """,
    name="fit-to-eight-t",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(eight_A.T @ eight_A, eight_A.T @ eight_t)
    """,
    name="fit-solves-the-old-equations",
    shows=[ARGUMENTS_IGNORED, "wrong-shape"],
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return (A.T @ A) @ (A.T @ t)
    """,
    name="fit-multiplies-the-sides",
    shows=NOT_INVERTED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return (1 / (A.T @ A)) @ A.T @ t
    """,
    name="fit-with-reciprocals",
    shows=INVERTED_ENTRY_BY_ENTRY,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A, A.T @ t)[1:]
    """,
    name="fit-drops-the-bias",
    shows=[BIAS_DROPPED, "wrong-shape"],
)
wrong(
    """
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A, A.T @ t)
    """,
    name="fit-in-standard-units",
    shows=FEATURES_CHANGED,
)
wrong(
    """
    y[y == 0] = -1
    A = add_ones(X)
    return np.linalg.solve(A.T @ A, A.T @ y)
    """,
    name="fit-overwrites-the-classes",
    shows="changed-argument",
)

mutant("return np.linalg.solve A @ A, A.T @ t", shows=SHAPES_CLASH)
mutant("return np.linalg.solve A.T @ A, A @ t", shows=SHAPES_CLASH)
