"""Choose the penalty."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    usable,
    wrong,
)
from mistakes import BELOW_CHANCE, OTHER_ROWS_SCORED, REFITTED_ON_TEST_ROWS
from reference import PENALTIES, RIGHT, best_penalties, follow

PENALTIES_REORDERED = Mistake(
    "The penalties do not match `penalties`",
    "It should hold the six values of `penalties`, in their order.",
)
NOT_PROPORTIONS = Mistake(
    "Gave counts or percentages",
    "It holds counts or percentages. An accuracy is a proportion, between 0 and 1.",
)
NOT_A_PENALTY = Mistake(
    "Not one of the penalties",
    "It is not one of `penalties`. Give the penalty itself, not its position or accuracy.",
)
NOT_THE_BEST_ROW = Mistake(
    "Did not choose the best penalty",
    "Another row of `ridge_table` has a higher validation accuracy.",
)


@public
def test_table_form(ridge_table):
    ridge_table.table(["Penalty", "Training accuracy", "Validation accuracy"], rows=6)
    listed = ridge_table.column("Penalty")
    listed.require(np.allclose(listed.array(6), [0, 0.1, 1, 10, 100, 1000]), PENALTIES_REORDERED)
    for label, rows in (("Training accuracy", 60), ("Validation accuracy", 150)):
        column = ridge_table.column(label)
        shares = column.array(6)
        column.require(shares.max() <= 1, NOT_PROPORTIONS)
        column.require(shares.max() > 0.5, BELOW_CHANCE)
        column.require(np.allclose(shares * rows, np.round(shares * rows)), OTHER_ROWS_SCORED)


@public
def test_choice_fits_the_table(best_penalty, ridge_table):
    best_penalty.require(
        np.isclose(best_penalty.number(), [0, 0.1, 1, 10, 100, 1000]).any(), NOT_A_PENALTY
    )
    chosen = np.isclose(best_penalty.number(), ridge_table.column("Penalty").array(6))
    shares = ridge_table.column("Validation accuracy").array(6)
    best_penalty.require((shares[chosen] > shares.max() - 1e-9).any(), NOT_THE_BEST_ROW)


@hidden
def test_table(ridge_table, train_X, validation_X, train_y, fit_ridge, predict):
    earlier = {"fit_ridge": fit_ridge, "predict": predict, "train_X": train_X}
    ridge_table.column("Training accuracy").equals(
        RIGHT.ridge_table["Training accuracy"],
        follow=follow("accuracies", "train", train_y=train_y, **earlier),
    )
    ridge_table.column("Validation accuracy").equals(
        RIGHT.ridge_table["Validation accuracy"],
        follow=follow("accuracies", "validation", validation_X=validation_X, **earlier),
        mistakes={REFITTED_ON_TEST_ROWS: lambda: RIGHT.refitted_accuracies("validation")},
    )


@hidden
def test_choice(best_penalty, ridge_table):
    # One of six values is easy to guess, so the choice needs a table behind it.
    right = RIGHT.ridge_table["Validation accuracy"]
    own = usable(ridge_table.column("Validation accuracy"), like=right)
    own_best = ridge_table.column("Penalty").array(len(PENALTIES))[own > own.max() - 1e-9]
    best, *tied = best_penalties(right)
    best_penalty.equals(
        best,
        also=tied,
        follow={"ridge_table": lambda: own_best[np.argmin(abs(own_best - best_penalty.number()))]},
        mistakes={NOT_THE_BEST_ROW: best_penalty.number()},
    )


right(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = (
        ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    )
    """,
    name="table-row-by-row",
)
right(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = max(ridge_table.where(2, max(ridge_table.column(2))).column("Penalty"))
    """,
    name="largest-of-tied-penalties",
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        w = fit_ridge(validation_X, validation_y, penalty)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = (
        ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    )
    """,
    name="table-refits-on-validation",
    shows=REFITTED_ON_TEST_ROWS,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, holdout_X) == holdout_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = (
        ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    )
    """,
    name="table-scores-the-holdout",
    shows=OTHER_ROWS_SCORED,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.sum(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = (
        ridge_table.sort("Validation accuracy", descending=True).column("Penalty").item(0)
    )
    """,
    name="table-of-counts",
    shows=NOT_PROPORTIONS,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = max(ridge_table.column("Validation accuracy"))
    """,
    name="best-is-an-accuracy",
    shows=NOT_A_PENALTY,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = ridge_table.sort("Validation accuracy").column("Penalty").item(0)
    """,
    name="best-sorted-ascending",
    shows=NOT_THE_BEST_ROW,
)
wrong(
    """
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
    best_penalty = max(validation_accuracies)
    """,
    name="blind-accuracy-for-penalty",
    shows=NOT_A_PENALTY,
)
