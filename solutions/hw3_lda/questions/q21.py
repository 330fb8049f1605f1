"""Holdout accuracy."""

from contextlib import suppress

import linear
import numpy as np
from checks import (
    Failure,
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from mistakes import COUNT_FOR_PROPORTION, WORSE_THAN_GUESSING
from reference import (
    holdout_results,
    right_holdout_results,
    same_rows,
    split,
    their_classify,
    their_fit,
)

FEATURE_COUNTS = Mistake(
    "The numbers of features are wrong", "It should hold the numbers 2 and 30."
)
NOT_OUT_OF_189 = Mistake(
    "Rounded, or used other rows",
    "An accuracy is not a whole number of tumors out of 189. Measure it on `holdout`, and do not "
    "round.",
)
FITTED_ON_ALL_ROWS = Mistake(
    "Fitted to all the rows",
    "The rules were fitted to all of `wdbc`, which includes the holdout rows. Fit only to `train`.",
)
FITTED_ON_HOLDOUT = Mistake(
    "Fitted to the holdout rows",
    "The rules were fitted to the same rows that test them. Fit to `train`, and use `holdout` "
    "only to measure accuracy.",
)
RULES_SWAPPED = Mistake(
    "Swapped the two classifiers", "The labels of the two accuracy columns are swapped."
)


@public
def test_form(results):
    results.table(["Features", "Mean classifier", "LDA"], rows=2)
    features = results.column("Features")
    features.require(sorted(features.array(2).round()) == [2, 30], FEATURE_COUNTS)
    for column in (results.column("Mean classifier"), results.column("LDA")):
        accuracies = column.array(2)
        column.require(accuracies.max() <= 1, COUNT_FOR_PROPORTION)
        column.require(accuracies.min() >= 0.5, WORSE_THAN_GUESSING)
        right = 189 * accuracies
        column.require(np.allclose(right, right.round(), rtol=0, atol=1e-3), NOT_OUT_OF_189)


@public
def test_rows_fitted_to(holdout_accuracy):
    sizes = []

    def count_rows(X, y):
        sizes.append(len(y))
        return np.ones(2), 100.0

    # Only `results` is graded, so it may have been made without this function.
    with suppress(Failure):
        holdout_accuracy(count_rows, ["worst concave points", "worst perimeter"])
    holdout_accuracy.require(569 not in sizes, FITTED_ON_ALL_ROWS)
    holdout_accuracy.require(189 not in sizes, FITTED_ON_HOLDOUT)


@hidden
def test_accuracies(results, mean_rule, lda_rule, classify):
    fits = their_fit(mean_rule), their_fit(lda_rule)
    results.equals(
        right_holdout_results(),
        follow={
            "mean_rule": lambda: holdout_results(fits[0]),
            "lda_rule": lambda: holdout_results(*fits),
            "classify": lambda: holdout_results(*fits, their_classify(classify)),
        },
        mistakes={
            FITTED_ON_HOLDOUT: lambda: holdout_results(fitted_on=split()[1]),
            FITTED_ON_ALL_ROWS: lambda: holdout_results(fitted_on=np.arange(569)),
            RULES_SWAPPED: lambda: holdout_results(linear.lda_rule, linear.mean_rule),
        },
        same=same_rows,
    )


right(
    """
    def accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
        return np.count_nonzero(right) / holdout.num_rows

    results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
        [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
        [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
    ]).sort("Features", descending=True)
    """,
    name="results-by-rows-and-reversed",
)
right(
    """
    def holdout_accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train.column("Class"))
        predicted = classify(holdout.select(labels).values, w, c)
        return np.mean(predicted == holdout.column("Class"))


    results = Table().with_columns(
        "Features",
        [2, 30],
        "Mean classifier",
        [holdout_accuracy(mean_rule, top_two), holdout_accuracy(mean_rule, all_thirty)],
        "LDA",
        [holdout_accuracy(lda_rule, top_two), holdout_accuracy(lda_rule, all_thirty)],
    )
    results
    """,
    name="blind-results-written-out",
)
wrong(
    """
    def accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        right = classify(train.select(labels).values, w, c) == train["Class"]
        return np.mean(right)

    results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
        [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
        [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
    ])
    """,
    name="training-accuracy",
    shows=NOT_OUT_OF_189,
)
wrong(
    """
    def accuracy(fit, labels):
        w, c = fit(holdout.select(labels).values, holdout["Class"])
        right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
        return np.mean(right)

    results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
        [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
        [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
    ])
    """,
    name="fitted-to-the-holdout",
    shows=FITTED_ON_HOLDOUT,
)
wrong(
    """
    def accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
        return 100 * np.mean(right)

    results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
        [2, accuracy(mean_rule, top_two), accuracy(lda_rule, top_two)],
        [30, accuracy(mean_rule, all_thirty), accuracy(lda_rule, all_thirty)],
    ])
    """,
    name="accuracy-in-per-cent",
    shows=COUNT_FOR_PROPORTION,
)
wrong(
    """
    def accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        right = classify(holdout.select(labels).values, w, c) == holdout["Class"]
        return np.mean(right)

    results = Table(["Features", "Mean classifier", "LDA"]).with_rows([
        [2, accuracy(lda_rule, top_two), accuracy(mean_rule, top_two)],
        [30, accuracy(lda_rule, all_thirty), accuracy(mean_rule, all_thirty)],
    ])
    """,
    name="columns-swapped",
    shows=RULES_SWAPPED,
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        w, c = fit(wdbc.select(labels).values, wdbc.column("Class"))
        predicted = classify(holdout.select(labels).values, w, c)
        return np.mean(predicted == holdout.column("Class"))


    results = Table().with_columns(
        "Features",
        [2, 30],
        "Mean classifier",
        [holdout_accuracy(mean_rule, top_two), holdout_accuracy(mean_rule, all_thirty)],
        "LDA",
        [holdout_accuracy(lda_rule, top_two), holdout_accuracy(lda_rule, all_thirty)],
    )
    results
    """,
    name="blind-fitted-to-all-rows",
    shows=FITTED_ON_ALL_ROWS,
)
