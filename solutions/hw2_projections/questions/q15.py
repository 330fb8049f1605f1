"""Five classifiers compared."""

from functools import partial

import linear
import numpy as np
from causes import equals_or_explain
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import ANOTHER_CLASSIFIER
from reference import (
    CLASSIFIER_NAMES,
    DIAGONAL,
    best_thresholds,
    fitted_threshold,
    holdout_accuracies,
    scalar,
    split,
)

NOT_PROPORTIONS = Mistake(
    "Gave counts or percentages",
    "It holds counts or percentages. Give proportions, between 0 and 1.",
)
NOT_OUT_OF_190 = Mistake(
    "Not whole numbers of tumors out of 190",
    "Its values are not whole numbers of tumors out of 190. Use the holdout rows, divide by their "
    "number, and do not round.",
)
A_FIX_DOES_BADLY = Mistake(
    "One of the last three accuracies is too low",
    "One of the last three accuracies is too low. Check that each of those classifiers gets "
    "`Z_holdout` as it is, that you count the correct predictions, and that the rows are in "
    "order.",
)
ONE_ACCURACY_THROUGHOUT = Mistake(
    "Every classifier has the same accuracy",
    "All five accuracies are the same. Compute one for each classifier's own predictions.",
)


@public
def test_form(results, classifier_names):
    results.table(["Classifier", "Accuracy"], rows=5)
    results.column("Classifier").equals(classifier_names.value)
    column = results.column("Accuracy")
    accuracies = column.array(5)
    column.require(accuracies.max() <= 1, NOT_PROPORTIONS)
    column.require(np.ptp(accuracies) > 0, ONE_ACCURACY_THROUGHOUT)
    counts = accuracies * 190
    column.require(np.allclose(counts, counts.round(), rtol=0, atol=1e-3), NOT_OUT_OF_190)
    column.require(accuracies[2:].min() > 0.8, A_FIX_DOES_BADLY)


def slips(row):
    data, t = split(), fitted_threshold()
    X, Z = data.X_holdout, data.Z_holdout
    refitted = best_thresholds(scalar(Z, DIAGONAL), data.y_holdout)[0]
    tables = {
        "using raw units": (X, t),
        "putting the holdout rows in their own standard units": (linear.standard_units(X, X), t),
        "fitting the threshold again on the holdout rows": (Z, refitted),
        "comparing the dot product, not the scalar projection, with `threshold`": (
            Z,
            t / np.sqrt(2),
        ),
        "mirroring the rows before the classifier gets them": (Z * [-1, 1], t),
    }
    expected = holdout_accuracies(Z, t)
    return {
        "counting the wrong predictions": 1 - expected[row],
        **{slip: holdout_accuracies(*arguments)[row] for slip, arguments in tables.items()},
        **{
            f'using the predictions of "{label}"': value
            for label, value in zip(CLASSIFIER_NAMES, expected, strict=True)
        },
    }


def check_rows(results, *rows):
    results.table(["Classifier", "Accuracy"], rows=5)
    parts = results.column("Accuracy").parts(*(f"Accuracy ({label})" for label in CLASSIFIER_NAMES))
    expected = holdout_accuracies(split().Z_holdout, fitted_threshold())
    for row in rows:
        equals_or_explain(parts[row], expected[row], ANOTHER_CLASSIFIER, partial(slips, row))


@hidden
def test_argmax_rows(results):
    results.column("Classifier").equals(CLASSIFIER_NAMES)
    check_rows(results, 0, 1)


@hidden
def test_projection_rows(results):
    check_rows(results, 2, 3)


@hidden
def test_mirror_row(results):
    check_rows(results, 4)


right(
    """
    x, y = Z_holdout.T
    guesses = [0, y > x, x + y > 0, x + y > threshold * 2**0.5, 2 * x + y > 0]
    results = Table(["Classifier", "Accuracy"])
    for name, guess in zip(classifier_names, guesses):
        results = results.with_row([name, sum(guess == y_holdout) / 190])
    """,
    name="results-row-by-row",
)
wrong(
    """
    guesses = [
        argmax_classify(X_train, axis_vectors),
        argmax_classify(Z_train, axis_vectors),
        projection_classify(Z_train, diagonal, 0),
        projection_classify(Z_train, diagonal, threshold),
        mirror_classify(Z_train),
    ]
    accuracies = [np.mean(p == y_train) for p in guesses]
    results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    """,
    name="results-on-training-rows",
    shows=NOT_OUT_OF_190,
)
wrong(
    """
    guesses = [
        argmax_classify(X_holdout, axis_vectors),
        argmax_classify(X_holdout, axis_vectors),
        projection_classify(X_holdout, diagonal, 0),
        projection_classify(X_holdout, diagonal, threshold),
        mirror_classify(X_holdout),
    ]
    accuracies = [np.mean(p == y_holdout) for p in guesses]
    results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    """,
    name="results-in-raw-units",
    shows=[A_FIX_DOES_BADLY, ANOTHER_CLASSIFIER],
)
wrong(
    """
    guesses = [
        argmax_classify(X_holdout, axis_vectors),
        argmax_classify(Z_holdout, axis_vectors),
        projection_classify(Z_holdout, diagonal, 0),
        projection_classify(Z_holdout, diagonal, threshold),
        mirror_classify(Z_holdout),
    ]
    accuracies = [100 * np.mean(p == y_holdout) for p in guesses]
    results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    """,
    name="results-as-percentages",
    shows=[NOT_PROPORTIONS, "percentage"],
)
wrong(
    """
    guesses = [
        argmax_classify(X_holdout, axis_vectors),
        argmax_classify(Z_holdout, axis_vectors),
        projection_classify(Z_holdout, diagonal, 0),
        projection_classify(Z_holdout, diagonal, threshold),
        mirror_classify(Z_holdout),
    ]
    accuracies = [round(np.mean(p == y_holdout), 2) for p in guesses]
    results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    """,
    name="results-rounded",
    shows=[NOT_OUT_OF_190, "rounded"],
)
wrong(
    """
    guesses = [
        argmax_classify(X_holdout, axis_vectors),
        argmax_classify(Z_holdout, axis_vectors),
        projection_classify(Z_holdout, diagonal, 0),
        projection_classify(Z_holdout, diagonal, threshold),
        mirror_classify(Z_holdout),
    ]
    accuracies = [np.mean(guesses[-1] == y_holdout) for p in guesses]
    results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    """,
    name="results-of-the-last-classifier",
    shows=[ONE_ACCURACY_THROUGHOUT, ANOTHER_CLASSIFIER],
)
wrong(
    """
    guesses = [
        argmax_classify(X_holdout, axis_vectors),
        argmax_classify(Z_holdout, axis_vectors),
        projection_classify(Z_holdout, diagonal, 0),
        projection_classify(Z_holdout, diagonal, threshold),
        mirror_classify(Z_holdout),
    ]
    accuracies = [np.mean(p == y_holdout) for p in guesses]
    results = Table().with_columns("Classifier", sorted(classifier_names), "Accuracy", accuracies)
    """,
    name="results-with-names-sorted",
)
wrong(
    """
    guesses = [
        argmax_classify(X_holdout, axis_vectors),
        argmax_classify(Z_holdout, axis_vectors),
        projection_classify(Z_holdout, diagonal, 0),
        projection_classify(Z_holdout, diagonal, threshold),
        mirror_classify(Z_holdout),
    ]
    accuracies = [np.mean(p == y_holdout) for p in guesses]
    results = Table().with_columns("Classifier", classifier_names, "Accuracy", accuracies)
    results = results.with_column("Accuracy", [1 - accuracies[0], *accuracies[1:]])
    """,
    name="results-with-one-error-rate",
    shows=ANOTHER_CLASSIFIER,
)
mutant(
    "accuracies = [np.mean predicted != y_holdout for predicted in all_predictions]",
    shows=[A_FIX_DOES_BADLY, ANOTHER_CLASSIFIER],
)
