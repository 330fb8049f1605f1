"""Cross-validation."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong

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
    "With six folds, the last fold got no results. Take the fold numbers from `folds`.",
)


@public
def test_example(cross_validate):
    def toy_classifier(X_known, y_known, X_new):
        return np.ravel(X_new) + np.sum(X_known) / 100

    X, y = np.array([[1.0], [2], [4], [8], [16]]), np.array([0, 1, 0, 1, 1])
    result = cross_validate.example(toy_classifier, X, y, np.array([0, 1, 2, 0, 1]))
    result.equals(
        [1.22, 2.13, 4.27, 8.22, 16.13],
        mistakes={
            FOLD_NOT_SET_ASIDE: [1.31, 2.31, 4.31, 8.31, 16.31],
            LEARNS_FROM_THE_FOLD: [1.09, 2.18, 4.04, 8.09, 16.18],
            RESULTS_IN_FOLD_ORDER: [1.22, 8.22, 2.13, 16.13, 4.27],
            RESULTS_CUT_TO_INTEGERS: [1, 2, 4, 8, 16],
            FIRST_FOLD_ONLY: [1.22, 0, 0, 8.22, 0],
        },
    )


@hidden
def test_unseen_folds(cross_validate):
    X, y, folds = reference.folded_rows(6)
    right = reference.cross_validate(reference.telltale, X, y, folds)
    result = cross_validate(reference.telltale, X, y, folds)
    result.equals(right, mistakes={FIVE_FOLDS_ASSUMED: right * (folds < 5)})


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
