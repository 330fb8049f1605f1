"""Four classifiers on the same folds."""

import numpy as np
import reference
from checks import Mistake, hidden, public, wrong
from mistakes import COUNTS_FOR_PROPORTIONS, ERROR_RATE, NOT_OUT_OF_300, TESTED_ON_KNOWN_ROWS

OTHER_NAMES = Mistake(
    "The classifier names do not match",
    "Its `Classifier` column should hold the four names in `contenders`.",
)


@public
def test_properties(comparison):
    names = comparison.table(["Classifier", "Accuracy"], rows=4).column("Classifier")
    named = {str(name).strip().lower() for name in names}
    wanted = {name.lower() for name in ("Means", "LDA", "Least squares", "k-NN")}
    comparison.require(named == wanted, OTHER_NAMES)
    column = comparison.column("Accuracy")
    accuracies = column.array(4)
    column.require(accuracies.max() <= 100, COUNTS_FOR_PROPORTIONS)
    column.require(accuracies.max() <= 1, "percentage")
    column.require(accuracies.max() > 0.25, ERROR_RATE)
    column.require(np.allclose(accuracies * 300, np.round(accuracies * 300)), NOT_OUT_OF_300)


@hidden
def test_values(
    comparison, cross_validate, best_k, scaled_knn, mean_scores, lda_scores, least_squares_scores
):
    def carried(validate):
        scorers = mean_scores, lda_scores, least_squares_scores
        contenders = reference.their_contenders(best_k, scaled_knn, *scorers)
        return reference.comparison(contenders, reference.validated_by(validate))

    def on_known_rows():
        accuracy = reference.validated_by(reference.fit_on_all)
        return reference.comparison(reference.contenders(), accuracy)

    comparison.equals(
        reference.right_comparison(),
        same=reference.same_rows,
        follow={
            "contenders": lambda: carried(reference.cross_validate),
            "cross_validate": lambda: carried(reference.theirs(cross_validate)),
        },
        mistakes={TESTED_ON_KNOWN_ROWS: on_known_rows},
    )


wrong(
    """
    cv_accuracies = [
        np.mean(contenders[name](X_train, y_train, X_train) == y_train) for name in contenders
    ]
    comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
    comparison
    """,
    name="comparison-on-known-rows",
    shows=TESTED_ON_KNOWN_ROWS,
)
wrong(
    """
    cv_accuracies = [
        np.mean(contenders[name](X_train, y_train, X_holdout) == y_holdout) for name in contenders
    ]
    comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
    comparison
    """,
    name="comparison-on-the-holdout",
    shows=NOT_OUT_OF_300,
)
wrong(
    """
    cv_accuracies = [1 - cv_accuracy(contenders[name]) for name in contenders]
    comparison = Table().with_columns("Classifier", list(contenders), "Accuracy", cv_accuracies)
    comparison
    """,
    name="comparison-of-error-rates",
    shows=ERROR_RATE,
)
