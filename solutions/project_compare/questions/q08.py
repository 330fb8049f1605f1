"""Cross-validation."""

import numpy as np
import reference
from checks import Failure, Mistake, hidden, public, right, wrong
from mistakes import NOTEBOOK_SIZE, try_example

FOLD_NOT_SET_ASIDE = Mistake(
    "Did not set the fold aside",
    "The classifier learned from every row, including those that it predicted. Leave the fold out "
    "of the known rows.",
)
LEARNS_FROM_THE_FOLD = Mistake(
    "Learned from the fold itself",
    "The classifier learned from the fold itself. It should learn from all the other rows.",
)
RESULTS_IN_FOLD_ORDER = Mistake(
    "Grouped the results by fold",
    "The results are correct, but they are grouped by fold. Put each result in the position of "
    "its own row.",
)
RESULTS_CUT_TO_INTEGERS = Mistake(
    "Lost the decimals",
    "The results lost their decimals. Store them in an array of floats, and do not convert them.",
)
FIRST_FOLD_ONLY = Mistake(
    "Used only the first fold", "Only the first fold has results. Is `return` inside the loop?"
)
FIVE_FOLDS_ASSUMED = Mistake(
    "Assumed five folds",
    "With seven folds, the last two got no results. Take the fold numbers from `folds`.",
)
LAST_FOLD_ONLY = Mistake(
    "Kept only the last fold",
    "Only the last fold has results. Store each fold's results inside the loop, in one array.",
)
LAST_FOLD_SKIPPED = Mistake(
    "Skipped the last fold", "The last fold got no results. `range` does not include its end."
)
FOLDS_IGNORED = Mistake(
    "Did not use `folds`",
    "The rows were divided into folds by their positions. Use the argument `folds`.",
)
CLASSES_OF_OTHER_ROWS = Mistake(
    "Gave the classes of other rows",
    "The classifier got the correct known rows, but not their classes. Select from `X` and `y` "
    "in the same way.",
)


def require_started(cross_validate):
    """The template runs as it is. It returns zeros, and needs no classifier for that."""
    try:
        results = cross_validate(None, np.eye(2), np.arange(2), np.arange(2)).array(2)
    except Failure:
        return
    if not results.any():
        message = "`cross_validate` does not call `classifier` yet. Call it once for each fold."
        raise Failure("attempted", message, plain=message)


@public
def test_example(cross_validate):
    require_started(cross_validate)

    def toy_classifier(X_known, y_known, X_new):
        return np.ravel(X_new) + np.sum(X_known) / 100

    X, y = np.array([[1], [2], [4], [8], [16]]), np.array([0, 1, 0, 1, 1])
    result = try_example(cross_validate, toy_classifier, X, y, np.array([1, 0, 2, 2, 1]))
    result.equals(
        [1.14, 2.29, 4.19, 8.19, 16.14],
        mistakes={
            FOLD_NOT_SET_ASIDE: [1.31, 2.31, 4.31, 8.31, 16.31],
            LEARNS_FROM_THE_FOLD: [1.17, 2.02, 4.12, 8.12, 16.17],
            RESULTS_IN_FOLD_ORDER: [2.29, 1.14, 16.14, 4.19, 8.19],
            RESULTS_CUT_TO_INTEGERS: [1, 2, 4, 8, 16],
            FIRST_FOLD_ONLY: [0, 2.29, 0, 0, 0],
            LAST_FOLD_ONLY: [0, 0, 4.19, 8.19, 0],
            LAST_FOLD_SKIPPED: [1.14, 2.29, 0, 0, 16.14],
            FOLDS_IGNORED: [1.22, 2.13, 4.27, 8.22, 16.13],
        },
    )


@public
def test_seven_folds(cross_validate):
    require_started(cross_validate)

    def sum_of_class_1(X_known, y_known, X_new):
        if len(X_known) != len(y_known):
            raise ValueError("the classifier got different numbers of known rows and of classes")
        return np.full(len(X_new), np.ravel(X_known) @ y_known)

    def sum_of_known_rows(X_known, y_known, X_new):
        return np.full(len(X_new), np.sum(X_known))

    X, y = np.array([[1], [2], [4], [8], [16], [32], [64]]), np.array([1, 0, 1, 1, 0, 0, 1])
    folds = np.array([3, 0, 5, 1, 6, 2, 4])
    try_example(cross_validate, sum_of_known_rows, X, 1 - y, folds).equals(
        [126, 125, 123, 119, 111, 95, 63],
        mistakes={FIVE_FOLDS_ASSUMED: [126, 125, 0, 119, 0, 95, 63]},
    )
    result = try_example(cross_validate, sum_of_class_1, X, y, folds)
    result.require(
        np.array_equal(result.array(7), [76, 77, 73, 69, 77, 77, 13]), CLASSES_OF_OTHER_ROWS
    )


@hidden
def test_unseen_folds(cross_validate):
    require_started(cross_validate)
    for case in reference.folded_cases():
        cross_validate(reference.telltale, *case, unchanged=True).equals(
            reference.cross_validate(reference.telltale, *case)
        )
    X, y, folds = case
    cross_validate.leaves_unchanged(reference.telltale, X.astype(float), y.astype(float), folds)


right(
    """
    results = [None] * len(y)
    for fold in range(max(folds) + 1):
        rows = np.flatnonzero(folds == fold)
        values = classifier(np.delete(X, rows, axis=0), np.delete(y, rows), X[rows])
        for row, value in zip(rows, values):
            results[row] = value
    return results
    """,
    name="folds-by-position",
)
wrong(
    """
    results = np.zeros(len(X))
    for fold in np.unique(folds):
        aside = folds == fold
        results[aside] = classifier(X, y, X[aside])
    return results
    """,
    name="folds-learn-from-all",
    shows=FOLD_NOT_SET_ASIDE,
)
wrong(
    """
    results = np.zeros(len(X))
    for fold in np.unique(folds):
        aside = folds == fold
        results[aside] = classifier(X[aside], y[aside], X[aside])
    return results
    """,
    name="folds-learn-from-the-fold",
    shows=LEARNS_FROM_THE_FOLD,
)
wrong(
    """
    results = np.array([])
    for fold in np.unique(folds):
        aside = folds == fold
        results = np.append(results, classifier(X[~aside], y[~aside], X[aside]))
    return results
    """,
    name="folds-appended",
    shows=RESULTS_IN_FOLD_ORDER,
)
wrong(
    """
    results = np.zeros_like(y)
    for fold in np.unique(folds):
        aside = folds == fold
        results[aside] = classifier(X[~aside], y[~aside], X[aside])
    return results
    """,
    name="folds-stored-as-integers",
    shows=RESULTS_CUT_TO_INTEGERS,
)
wrong(
    """
    results = np.zeros(len(X))
    for fold in range(5):
        aside = folds == fold
        results[aside] = classifier(X[~aside], y[~aside], X[aside])
    return results
    """,
    name="folds-always-five",
    shows=FIVE_FOLDS_ASSUMED,
)

ANSWER = """
results = np.zeros(len(X))
for fold in np.unique(folds):
    aside = folds == fold
    results[aside] = classifier(X[~aside], y[~aside], X[aside])
return results
"""
wrong(ANSWER.replace("return", "    return"), name="folds-return-early", shows=FIRST_FOLD_ONLY)
wrong(
    ANSWER.replace("    results[", "results["),
    name="folds-stored-after-the-loop",
    shows=LAST_FOLD_ONLY,
)
wrong(
    ANSWER.replace("np.unique(folds)", "range(max(folds))"),
    name="folds-range-too-short",
    shows=LAST_FOLD_SKIPPED,
)
wrong(
    ANSWER.replace("folds ==", "np.arange(len(X)) % (max(folds) + 1) =="),
    name="folds-by-remainder",
    shows=FOLDS_IGNORED,
)
wrong(
    ANSWER.replace("y[~aside]", "y[: sum(~aside)]"),
    name="folds-first-classes",
    shows=CLASSES_OF_OTHER_ROWS,
)
wrong(ANSWER.replace("y[~aside]", "y"), name="folds-all-classes", shows="raised-error")
wrong(
    ANSWER.replace("y[~aside]", "y_train[~aside]"),
    name="folds-training-classes",
    shows=[NOTEBOOK_SIZE, "raised-error"],
)
wrong(
    ANSWER.replace("np.zeros(len(X))", "np.zeros_like(X[:, 0])"),
    name="folds-in-the-type-of-X",
    shows=RESULTS_CUT_TO_INTEGERS,
)
wrong(
    ANSWER.replace("len(X)", "300"), name="folds-300-results", shows=[NOTEBOOK_SIZE, "raised-error"]
)
