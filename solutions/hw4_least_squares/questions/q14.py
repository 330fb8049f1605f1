"""Ridge."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import CLASSES_FOR_TARGETS, FACTOR_OF_TWO, MEAN_FOR_SUM
from reference import RIGHT, follow, unseen_ridge_problems

IDENTITY_WRONG_SIZE = Mistake(
    "The shapes do not match",
    "Two arrays have shapes that do not match. The penalty's matrix needs a row and a column for "
    "each weight, including the bias.",
)
BIAS_PENALISED = Mistake(
    "Penalized the bias",
    "The penalty was applied to the bias as well as the other weights. The bias should not be "
    "penalized.",
)
PENALTY_ON_EVERY_ENTRY = Mistake(
    "Added the penalty to every entry",
    "The penalty was added to every entry of the matrix. It belongs on part of the diagonal only.",
)
PENALTY_SQUARED = Mistake(
    "Squared the penalty",
    "It matches a fit with the square of the penalty. Use the penalty as it is given.",
)
PENALTY_IGNORED = Mistake(
    "Ignored the penalty",
    "These are the plain least-squares weights. The penalty has had no effect.",
)


@public
def test_example(fit_ridge):
    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    fit_ridge.example(X, y, 3, raises={"ValueError": IDENTITY_WRONG_SIZE}).equals(
        np.array([-53, 24, 26]) / 59,
        mistakes={
            BIAS_PENALISED: np.array([-212, 183, 185]) / 695,
            PENALTY_ON_EVERY_ENTRY: np.array([-188, 69, 104]) / 122,
            MEAN_FOR_SUM: np.array([-101, 78, 68]) / 449,
            PENALTY_SQUARED: np.array([-86, 51, 47]) / 209,
            PENALTY_IGNORED: np.array([-119, 42, 62]) / 71,
            FACTOR_OF_TWO: np.array([-287, 150, 146]) / 491,
            CLASSES_FOR_TARGETS: np.array([3, 12, 13]) / 59,
        },
    )


@hidden
def test_unseen_problems(fit_ridge, add_ones, to_targets):
    for problem in unseen_ridge_problems():
        fit_ridge(*problem).equals(
            RIGHT.fit_ridge(*problem),
            follow=follow("fit_ridge", *problem, add_ones=add_ones, to_targets=to_targets),
        )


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
    shows=IDENTITY_WRONG_SIZE,
    also_loses=["q15", "q16"],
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
