"""Ridge."""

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
    INTEGERS_MISHANDLED,
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import CLASSES_FOR_TARGETS, FACTOR_OF_TWO, MEAN_FOR_SUM, check_weights
from reference import check_ridge

BIAS_PENALISED = Mistake(
    "Penalized the bias",
    "The penalty was applied to the bias as well as the other weights. The bias should not be "
    "penalized.",
)
PENALTY_SQUARED = Mistake(
    "Squared the penalty",
    "It matches a fit with the square of the penalty. Use the penalty as it is given.",
)
PENALTY_IGNORED = Mistake(
    "Ignored the penalty",
    "These are the plain least-squares weights. The penalty has had no effect.",
)
IDENTITY_WRONG_SIZE = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. Print their `.shape`. Each matrix in the equations, "
    "including P, needs a row and a column for each weight, and the bias is a weight.",
)
PENALTY_ON_EVERY_ENTRY = Mistake(
    "Added the penalty outside the diagonal",
    "The penalty was also added to entries outside the diagonal. It belongs on part of the "
    "diagonal only.",
)
OTHER_WEIGHT_SPARED = Mistake(
    "Left the wrong weight unpenalized",
    "The bias is penalized, and one feature's weight is not. The bias is at position 0.",
)
PENALTY_SUBTRACTED = Mistake(
    "Subtracted the penalty", "The penalty was subtracted, which rewards large weights. Add it."
)
PENALTY_NOT_USED = Mistake(
    "Used a penalty of 1",
    "These are the weights for a penalty of 1. Multiply P by the argument `penalty`.",
)
PENALTY_CUT = Mistake(
    "Lost the fraction of the penalty",
    "The penalty was cut to a whole number. An array of integers cannot store fractions.",
)
FEATURES_CHANGED = Mistake(
    "Standardized the features",
    "These are the weights for features in standard units. Use `X` as it is given.",
)


@public
def test_examples(fit_ridge):
    X = np.array([[3, -2], [-2, 4], [2, 3], [-1, -3], [5, 2], [2, -1], [-1, 4]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    usual = np.random.RandomState(0).normal(size=(60, 2)), np.arange(60) % 2, 1
    raises = dict.fromkeys(SHAPE_ERRORS, IDENTITY_WRONG_SIZE)
    expected = [-0.19830244, 0.19349491, 0.12002255]
    with example_of(fit_ridge, X, y, 12.5, usual=usual, raises=raises) as result:
        result.avoids(
            {
                PENALTY_ON_EVERY_ENTRY: [1.0224245, -0.15138666, -0.15659203],
                OTHER_WEIGHT_SPARED: [-0.079629831, 0.22387224, 0.10882911],
                FACTOR_OF_TWO: [-0.25050928, 0.22380937, 0.13758428],
            }
        )
        mistakes = {
            BIAS_PENALISED: [-0.058499513, 0.17477801, 0.10607377],
            OTHER_WEIGHT_SPARED: [-0.067619643, 0.17637377, 0.12965612],
            PENALTY_ON_EVERY_ENTRY: [-0.39113004, 0.26710098, 0.16161363],
            MEAN_FOR_SUM: [0.011107651, 0.073497353, 0.047752517],
            PENALTY_SQUARED: [0.058515191, 0.04681867, 0.030834901],
            PENALTY_IGNORED: [-0.3216469, 0.26530161, 0.1613022],
            PENALTY_NOT_USED: [-0.30857947, 0.25766526, 0.15696203],
            PENALTY_SUBTRACTED: [-0.58561172, 0.42063758, 0.24774021],
            PENALTY_CUT: [-0.20196246, 0.19561597, 0.1212585],
            FACTOR_OF_TWO: [-0.12678719, 0.15219189, 0.095710741],
            CLASSES_FOR_TARGETS: [0.40084878, 0.096747455, 0.060011273],
            FEATURES_CHANGED: [0.14285714, 0.20194188, 0.12740648],
        }
        check_weights(result, expected, mistakes)
    with failing_as(INTEGERS_MISHANDLED):
        result = fit_ridge.example(X.astype(int), y, 12.5)
        result.avoids({PENALTY_CUT: mistakes[PENALTY_CUT]})
        check_weights(result, expected, {})
    with failing_as(TWO_FEATURES_ASSUMED):
        result = fit_ridge.example(np.column_stack([X, [2, 3, -3, -2, 4, -1, -2]]), y, 12.5)
        check_weights(result, [-0.21439388, 0.20850639, 0.12586533, -0.048351267], {})


@hidden
def test_unseen_problems(fit_ridge):
    check_ridge(fit_ridge)


right(
    """
    t, C = to_targets(y), X - X.mean(axis=0)
    w = np.linalg.solve(C.T @ C + penalty * np.eye(X.shape[1]), C.T @ t)
    return np.append(np.mean(t) - X.mean(axis=0) @ w, w)
    """,
    name="ridge-by-centring",
)
right(
    """
    A = add_ones(X)
    t = to_targets(y)
    P = np.eye(A.shape[1])
    P[0][0] = 0
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="blind-penalty-by-sorting",
    others={
        "q15": """
        training_accuracies = []
        validation_accuracies = []
        for penalty in penalties:
            w = fit_ridge(train_X, train_y, penalty)
            training_accuracies.append(np.mean(predict(w, train_X) == train_y))
            validation_accuracies.append(np.mean(predict(w, validation_X) == validation_y))
        ridge_table = Table().with_columns(
            "Penalty",
            penalties,
            "Training accuracy",
            training_accuracies,
            "Validation accuracy",
            validation_accuracies,
        )
        best_penalty = (
            ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
        )
        """
    },
)
right(
    """
    from datascience import minimize
    A, t = add_ones(X), to_targets(y)
    def error(w):
        return squared_error(w, A, t) + penalty * w[1:] @ w[1:]
    return minimize(error, start=np.zeros(A.shape[1]), array=True, smooth=True)
    """,
    name="ridge-by-smooth-minimize",
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A + penalty * np.eye(A.shape[1]), A.T @ t)
    """,
    name="ridge-penalises-bias",
    shows=BIAS_PENALISED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A + penalty, A.T @ t)
    """,
    name="ridge-adds-a-number",
    shows=PENALTY_ON_EVERY_ENTRY,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A / len(A) + penalty * P, A.T @ t / len(A))
    """,
    name="ridge-of-mean-error",
    shows=MEAN_FOR_SUM,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.lstsq(np.vstack([A, penalty * P]), np.append(t, np.zeros(len(P))))[0]
    """,
    name="ridge-rows-without-root",
    shows=PENALTY_SQUARED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    return np.linalg.solve(A.T @ A + penalty * np.eye(X.shape[1]), A.T @ t)
    """,
    name="ridge-identity-too-small",
    shows=[IDENTITY_WRONG_SIZE, "raised-error"],
)
wrong(
    """
    A = add_ones(X)
    t = to_targets(y)
    P = np.eye(A.shape[1])
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="blind-bias-penalised",
    shows=BIAS_PENALISED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([1] * X.shape[1] + [0])
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="ridge-spares-the-last-weight",
    shows=OTHER_WEIGHT_SPARED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.eye(A.shape[1])
    P[1, 1] = 0
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="ridge-counts-from-one",
    shows=OTHER_WEIGHT_SPARED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A - penalty * P, A.T @ t)
    """,
    name="ridge-subtracts-the-penalty",
    shows=PENALTY_SUBTRACTED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A + 2 * penalty * P, A.T @ t)
    """,
    name="ridge-doubles-the-penalty",
    shows=FACTOR_OF_TWO,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ y)
    """,
    name="ridge-to-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A, A.T @ t)
    """,
    name="ridge-without-the-penalty",
    shows=PENALTY_IGNORED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A + P, A.T @ t)
    """,
    name="ridge-penalty-of-one",
    shows=PENALTY_NOT_USED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.ones((A.shape[1], A.shape[1]))
    P[0, 0] = 0
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="ridge-ones-for-identity",
    shows=PENALTY_ON_EVERY_ENTRY,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    P[P == 1] = penalty
    return np.linalg.solve(A.T @ A + P, A.T @ t)
    """,
    name="ridge-penalty-in-an-integer-matrix",
    shows=PENALTY_CUT,
)
wrong(
    """
    X = (X - X.mean(axis=0)) / X.std(axis=0)
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="ridge-in-standard-units",
    shows=FEATURES_CHANGED,
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0, 1, 1])
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ t)
    """,
    name="ridge-three-by-three",
    shows=[TWO_FEATURES_ASSUMED, "raised-error"],
)
wrong(
    """
    A, t = add_ones(X), to_targets(y)
    P = np.diag([0] + [1] * X.shape[1])
    return np.linalg.solve(A.T @ A + penalty * P, A.T @ to_targets(train_y))
    """,
    name="ridge-to-train-y",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    A, t = np.insert(X, 0, 1, axis=1), to_targets(y)
    left = A.T @ A
    for j in range(1, len(left)):
        left[j, j] = left[j, j] + penalty
    return np.linalg.solve(left, A.T @ t)
    """,
    name="ridge-penalty-added-to-integers",
    shows=INTEGERS_MISHANDLED,
)

mutant("P[0, 0] = 1", shows=BIAS_PENALISED)
mutant("return np.linalg.solve A.T @ A - penalty * P, A.T @ t", shows=PENALTY_SUBTRACTED)
mutant("P = np.eye A.shape[0]", shows=IDENTITY_WRONG_SIZE)
mutant("P[1, 0] = 0", shows=BIAS_PENALISED)
mutant("P[0, 1] = 0", shows=BIAS_PENALISED)
mutant("return np.linalg.solve A.T @ A + penalty * P, A @ t", shows=IDENTITY_WRONG_SIZE)
mutant("return np.linalg.solve A @ A + penalty * P, A.T @ t", shows=IDENTITY_WRONG_SIZE)
