"""Choose the penalty."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from mistakes import BELOW_CHANCE, OTHER_ROWS_SCORED, REFITTED_ON_TEST_ROWS
from reference import PENALTIES, RIGHT, best_penalties, split, with_their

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
PENALTY_HAS_NO_EFFECT = Mistake(
    "The accuracy is the same for every penalty",
    "It is the same for every penalty. Fit again inside the loop, with that turn's penalty, and "
    "measure those weights.",
)
COLUMNS_SWAPPED = Mistake(
    "Swapped the two accuracies",
    "The training accuracies are proportions of 150 rows, and the validation accuracies of 60. The "
    "columns are swapped.",
)
FITTED_TO_VALIDATION = Mistake(
    "Fitted to the validation rows",
    "These are the accuracies of weights that were fitted to the validation rows. Fit only to the "
    "training rows.",
)
POSITION_FOR_PENALTY = Mistake(
    "Used positions as penalties",
    "These are the accuracies for penalties of 0 to 5, which are the positions in `penalties`. Use "
    "the values.",
)
LABELS = ["Penalty", "Training accuracy", "Validation accuracy"]


def counts_rows(column, rows):
    return np.allclose(column.array(6) * rows, np.round(column.array(6) * rows))


@public
def test_table_and_choice(ridge_table, best_penalty):
    ridge_table.table(LABELS, rows=6)
    listed, training, validation = map(ridge_table.column, LABELS)
    penalties = [0, 0.1, 1, 10, 100, 1000]
    listed.require(np.allclose(listed.array(6), penalties), PENALTIES_REORDERED)
    is_swapped = counts_rows(training, 150) and counts_rows(validation, 60)
    ridge_table.require(counts_rows(training, 60) or not is_swapped, COLUMNS_SWAPPED)
    for column, rows in ((training, 60), (validation, 150)):
        column.require(column.array(6).max() <= 1, NOT_PROPORTIONS)
        column.require(column.array(6).max() > 0.5, BELOW_CHANCE)
        column.require(counts_rows(column, rows), OTHER_ROWS_SCORED)
    shares = validation.array(6)
    validation.require(np.ptp(shares) > 0, PENALTY_HAS_NO_EFFECT)

    chosen = np.isclose(best_penalty.number(), penalties)
    best_penalty.require(chosen.any(), NOT_A_PENALTY)
    best_penalty.require((shares[chosen] > shares.max() - 1e-9).any(), NOT_THE_BEST_ROW)


@hidden
def test_table(ridge_table, fit_ridge, train_X):
    def table_of(fits):
        columns = ([RIGHT.accuracy(w, part) for w in fits] for part in ("train", "validation"))
        return dict(zip(LABELS, [PENALTIES, *columns], strict=True))

    def fits(part, penalties=PENALTIES):
        return [RIGHT.fit_ridge(*split()[part], penalty) for penalty in penalties]

    own = with_their(fit_ridge=fit_ridge, train_X=train_X)
    ridge_table.equals(
        RIGHT.ridge_table,
        also=[lambda: own().ridge_table],
        mistakes={
            REFITTED_ON_TEST_ROWS: lambda: {
                **RIGHT.ridge_table,
                LABELS[2]: RIGHT.refitted_accuracies("validation"),
            },
            FITTED_TO_VALIDATION: lambda: table_of(fits("validation")),
            POSITION_FOR_PENALTY: lambda: table_of(fits("train", range(6))),
        },
    )


@hidden
def test_choice(best_penalty, ridge_table, fit_ridge, train_X):
    # One of six values is easy to guess, so the choice needs the accuracies behind it.
    column, own = ridge_table.column(LABELS[2]), with_their(fit_ridge=fit_ridge, train_X=train_X)
    column.value = column.array(6)[np.argsort(ridge_table.column("Penalty").array(6))]
    column.equals(RIGHT.ridge_table[LABELS[2]], also=[lambda: own().ridge_table[LABELS[2]]])
    best_penalty.require(np.isclose(best_penalty.number(), PENALTIES).any(), NOT_A_PENALTY)
    is_best = np.isclose(best_penalty.number(), best_penalties(column.value))
    best_penalty.require(is_best.any(), NOT_THE_BEST_ROW)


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
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, 1)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = ridge_table.sort("Validation accuracy").column("Penalty")[-1]
    """,
    name="table-with-one-penalty",
    shows=PENALTY_HAS_NO_EFFECT,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Validation accuracy", "Training accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = ridge_table.sort("Validation accuracy").column("Penalty")[-1]
    """,
    name="table-columns-swapped",
    shows=COLUMNS_SWAPPED,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(validation_X, validation_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = ridge_table.sort("Validation accuracy").column("Penalty")[-1]
    """,
    name="table-fitted-to-validation",
    shows=FITTED_TO_VALIDATION,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, penalty)
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    ridge_table = ridge_table.sort("Penalty", descending=True)
    best_penalty = ridge_table.sort("Validation accuracy").column("Penalty")[-1]
    """,
    name="table-reversed",
    shows=PENALTIES_REORDERED,
)
wrong(
    """
    ridge_table = Table(["Penalty", "Training accuracy", "Validation accuracy"])
    for penalty in penalties:
        w = fit_ridge(train_X, train_y, list(penalties).index(penalty))
        on_train = np.mean(predict(w, train_X) == train_y)
        on_validation = np.mean(predict(w, validation_X) == validation_y)
        ridge_table = ridge_table.with_row([penalty, on_train, on_validation])
    best_penalty = ridge_table.sort("Validation accuracy").column("Penalty")[-1]
    """,
    name="table-position-for-penalty",
    shows=POSITION_FOR_PENALTY,
)

mutant("best_penalty = penalties[np.argmin validation_accuracies ]", shows=NOT_THE_BEST_ROW)
mutant("training_accuracies.append np.mean predict w, train_X != train_y", shows=BELOW_CHANCE)
mutant(
    "validation_accuracies.append np.mean predict w, validation_X != validation_y",
    shows=BELOW_CHANCE,
)
