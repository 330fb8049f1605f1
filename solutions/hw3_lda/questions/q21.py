"""Holdout accuracy."""

from contextlib import suppress

import linear
import numpy as np
from checks import (
    Failure,
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from mistakes import COUNT_FOR_PROPORTION, WORSE_THAN_GUESSING
from reference import holdout_results, right_holdout_results, sort_rows, split

FEATURE_COUNTS = Mistake(
    "The numbers of features are wrong", "It should hold the numbers 2 and 30."
)
NOT_OUT_OF_189 = Mistake(
    "Rounded, or used other rows",
    "An accuracy is not a whole number of tumors out of 189. Measure it on `holdout`, and do not "
    "round.",
)
RULES_SWAPPED = Mistake(
    "Swapped the two classifiers", "The labels of the two accuracy columns are swapped."
)
FITTED_ON_ALL_ROWS = Mistake(
    "Fitted to all the rows",
    "It fits a rule to all of `wdbc`, which includes the holdout rows. Fit only to `train`.",
)
FITTED_ON_HOLDOUT = Mistake(
    "Fitted to the holdout rows",
    "It uses the holdout rows to fit a rule. Fit only to `train`, and use `holdout` only to "
    "measure accuracy.",
)
FIT_IGNORED = Mistake(
    "Used one rule for both columns",
    "Both columns hold the accuracies of the same rule. Check that `holdout_accuracy` calls its "
    "argument `fit`, and that you pass it both rules.",
)
LABELS_IGNORED = Mistake(
    "Used the same features for both rows",
    "Both rows hold the accuracies for the same features. Check that `holdout_accuracy` uses its "
    "argument `labels`, and that you pass it both lists.",
)
ROWS_SWAPPED = Mistake(
    "Swapped the two sets of features",
    "The accuracies for 2 features are in the row for 30, and the other way around.",
)
UNITS_CHANGED = Mistake(
    "Used standard units",
    "These are the accuracies that you get in standard units. The question asks for the original "
    "units.",
)
THRESHOLD_FROM_HOLDOUT = Mistake(
    "Took the threshold from the holdout rows",
    "These are the accuracies that you get with a threshold computed from `holdout`. Both `w` and "
    "`c` should come from `train`.",
)
NOT_THE_TOP_TWO = Mistake(
    "The row for two features is wrong",
    "The row for 30 features is correct, but the row for 2 is not. Check that it uses exactly the "
    "columns in `top_two`.",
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


def with_accuracies(of_means, of_lda):
    return {"Features": [2, 30], "Mean classifier": of_means, "LDA": of_lda}


def in_standard_units(X, y):
    w, c = linear.mean_rule(X / X.std(axis=0), y)
    return w / X.std(axis=0), c


@hidden
def test_accuracies(results):
    expected = right_holdout_results()
    of_means, of_lda = expected["Mean classifier"], expected["LDA"]

    def with_their_first_row():
        theirs = (results.column(label).array(2)[0] for label in ("Mean classifier", "LDA"))
        return with_accuracies(*map(list, zip(theirs, (of_means[1], of_lda[1]), strict=True)))

    # If two give one table, the first is named. Its hint is also true of the next two.
    mistakes = [
        (FITTED_ON_HOLDOUT, lambda: holdout_results(fitted_on=split()[1])),
        (FITTED_ON_ALL_ROWS, lambda: holdout_results(fitted_on=np.arange(569))),
        (THRESHOLD_FROM_HOLDOUT, lambda: holdout_results(threshold_from=split()[1])),
        (UNITS_CHANGED, lambda: holdout_results(in_standard_units)),
        (RULES_SWAPPED, with_accuracies(of_lda, of_means)),
        (ROWS_SWAPPED, with_accuracies(of_means[::-1], of_lda[::-1])),
        *((FIT_IGNORED, with_accuracies(column, column)) for column in (of_means, of_lda)),
        *((LABELS_IGNORED, with_accuracies(of_means[[k, k]], of_lda[[k, k]])) for k in (0, 1)),
        (NOT_THE_TOP_TWO, with_their_first_row),
    ]
    try:
        sort_rows(results, "Features").equals(expected)
    except Failure:
        for mistake, table in mistakes:
            results.avoids({mistake: table})
        raise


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
    shows=[FITTED_ON_ALL_ROWS, FITTED_ON_HOLDOUT],
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        w, c = lda_rule(train.select(labels).values, train["Class"])
        return np.mean(classify(holdout.select(labels).values, w, c) == holdout["Class"])

    results = Table(["Features", "Mean classifier", "LDA"])
    for count, labels in ((2, top_two), (30, all_thirty)):
        accuracies = [holdout_accuracy(fit, labels) for fit in (mean_rule, lda_rule)]
        results = results.with_row([count, *accuracies])
    """,
    name="results-always-lda",
    shows=FIT_IGNORED,
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        w, c = fit(train.select(top_two).values, train["Class"])
        return np.mean(classify(holdout.select(top_two).values, w, c) == holdout["Class"])

    results = Table(["Features", "Mean classifier", "LDA"])
    for count, labels in ((2, top_two), (30, all_thirty)):
        accuracies = [holdout_accuracy(fit, labels) for fit in (mean_rule, lda_rule)]
        results = results.with_row([count, *accuracies])
    """,
    name="results-always-top-two",
    shows=LABELS_IGNORED,
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        return np.mean(classify(holdout.select(labels).values, w, c) == holdout["Class"])

    results = Table(["Features", "Mean classifier", "LDA"])
    for count, labels in ((2, all_thirty), (30, top_two)):
        accuracies = [holdout_accuracy(fit, labels) for fit in (mean_rule, lda_rule)]
        results = results.with_row([count, *accuracies])
    """,
    name="results-features-swapped",
    shows=ROWS_SWAPPED,
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        X = train.select(labels).values
        w, c = fit(X / X.std(axis=0), train["Class"])
        w = w / X.std(axis=0)
        return np.mean(classify(holdout.select(labels).values, w, c) == holdout["Class"])

    results = Table(["Features", "Mean classifier", "LDA"])
    for count, labels in ((2, top_two), (30, all_thirty)):
        accuracies = [holdout_accuracy(fit, labels) for fit in (mean_rule, lda_rule)]
        results = results.with_row([count, *accuracies])
    """,
    name="results-in-standard-units",
    shows=UNITS_CHANGED,
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        return np.mean(classify(holdout.select(labels).values, w, c) == holdout["Class"])

    results = Table(["Features", "Mean classifier", "LDA"])
    for count, labels in ((2, ["mean concave points", "mean perimeter"]), (30, all_thirty)):
        accuracies = [holdout_accuracy(fit, labels) for fit in (mean_rule, lda_rule)]
        results = results.with_row([count, *accuracies])
    """,
    name="results-with-similar-columns",
    shows=NOT_THE_TOP_TWO,
)
wrong(
    """
    def holdout_accuracy(fit, labels):
        w, c = fit(train.select(labels).values, train["Class"])
        c = w @ class_means(holdout.select(labels).values, holdout["Class"]).mean(axis=0)
        return np.mean(classify(holdout.select(labels).values, w, c) == holdout["Class"])

    results = Table(["Features", "Mean classifier", "LDA"])
    for count, labels in ((2, top_two), (30, all_thirty)):
        accuracies = [holdout_accuracy(fit, labels) for fit in (mean_rule, lda_rule)]
        results = results.with_row([count, *accuracies])
    """,
    name="results-threshold-from-holdout",
    shows=THRESHOLD_FROM_HOLDOUT,
)

mutant("return np.mean predictions != holdout.column 'Class'", shows=WORSE_THAN_GUESSING)
mutant(
    "results = Table .with_columns 'Features', [3, 30], 'Mean classifier', [holdout_accuracy me"
    "an_rule, labels for labels in top_two, all_thirty ], 'LDA', [holdout_accuracy lda_rule, la"
    "bels for labels in top_two, all_thirty ]",
    shows=FEATURE_COUNTS,
)
mutant(
    "results = Table .with_columns 'Features', [2, 31], 'Mean classifier', [holdout_accuracy me"
    "an_rule, labels for labels in top_two, all_thirty ], 'LDA', [holdout_accuracy lda_rule, la"
    "bels for labels in top_two, all_thirty ]",
    shows=FEATURE_COUNTS,
)
