"""Five classifiers compared."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)
from reference import (
    AXES,
    DIAGONAL,
    argmax_rule,
    fitted_threshold,
    holdout_accuracy,
    mirror_rule,
    own,
    own_raw_classes,
    projection_rule,
    result_rows,
    scalar,
    split,
)

NOT_PROPORTIONS = Mistake(
    "Gave counts or percentages",
    "It holds counts or percentages. Give proportions, between 0 and 1.",
)
NOT_OUT_OF_190 = Mistake(
    "Rounded, or used other rows",
    "Its values are not whole numbers of tumors out of 190. Use the holdout rows, and do not "
    "round.",
)
A_FIX_DOES_BADLY = Mistake(
    "One of the last three accuracies is too low",
    "One of the last three accuracies is too low. Check that the classifier gets rows in standard "
    "units, and that you count the correct predictions.",
)


@public
def test_form(results, classifier_names):
    results.table(["Classifier", "Accuracy"], rows=5)
    results.column("Classifier").equals(classifier_names.value)
    column = results.column("Accuracy")
    accuracies = column.array(5)
    column.require(accuracies.max() <= 1, NOT_PROPORTIONS)
    counts = accuracies * 190
    column.require(np.allclose(counts, counts.round(), rtol=0, atol=1e-3), NOT_OUT_OF_190)
    column.require(accuracies[2:].min() > 0.8, A_FIX_DOES_BADLY)


@hidden
def test_argmax_rows(results, Z_holdout, argmax_classify):
    X, Z = split().X_holdout, split().Z_holdout
    raw, standard, *_ = result_rows(results)
    raw.equals(
        holdout_accuracy(argmax_rule(X, AXES)),
        follow={"argmax_classify": lambda: holdout_accuracy(own_raw_classes(argmax_classify, X))},
    )
    standard.equals(
        holdout_accuracy(argmax_rule(Z, AXES)),
        follow={
            "Z_holdout": lambda: holdout_accuracy(argmax_rule(usable(Z_holdout, like=Z), AXES)),
            "argmax_classify": lambda: holdout_accuracy(
                own(argmax_classify, argmax_rule, usable(Z_holdout, like=Z), AXES)
            ),
        },
    )


@hidden
def test_projection_rows(results, Z_holdout, threshold, projection_classify, scalar_projection):
    Z = split().Z_holdout

    def by_own_function(t):
        return own(projection_classify, projection_rule, usable(Z_holdout, like=Z), DIAGONAL, t)

    def by_own_rows(t):
        return projection_rule(usable(Z_holdout, like=Z), DIAGONAL, t)

    def by_own_scores(t):
        return own(scalar_projection, scalar, usable(Z_holdout, like=Z), DIAGONAL) > t

    def own_t():
        return threshold.number()

    _, _, zero, fitted, _ = result_rows(results)
    zero.equals(
        holdout_accuracy(projection_rule(Z, DIAGONAL, 0)),
        follow={
            "Z_holdout": lambda: holdout_accuracy(by_own_rows(0)),
            "scalar_projection": lambda: holdout_accuracy(by_own_scores(0)),
            "projection_classify": lambda: holdout_accuracy(by_own_function(0)),
        },
    )
    fitted.equals(
        holdout_accuracy(projection_rule(Z, DIAGONAL, fitted_threshold())),
        follow={
            "threshold": lambda: holdout_accuracy(projection_rule(Z, DIAGONAL, own_t())),
            "Z_holdout": lambda: holdout_accuracy(by_own_rows(own_t())),
            "scalar_projection": lambda: holdout_accuracy(by_own_scores(own_t())),
            "projection_classify": lambda: holdout_accuracy(by_own_function(own_t())),
        },
    )


@hidden
def test_mirror_row(results, Z_holdout, mirror_classify):
    Z = split().Z_holdout
    result_rows(results)[4].equals(
        holdout_accuracy(mirror_rule(Z)),
        follow={
            "Z_holdout": lambda: holdout_accuracy(mirror_rule(usable(Z_holdout, like=Z))),
            "mirror_classify": lambda: holdout_accuracy(
                own(mirror_classify, mirror_rule, usable(Z_holdout, like=Z))
            ),
        },
    )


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
    shows=A_FIX_DOES_BADLY,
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
    shows=NOT_PROPORTIONS,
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
    shows=NOT_OUT_OF_190,
)
