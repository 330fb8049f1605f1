from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 3


from checks import Answer, Mistake
import numpy as np

BELOW_CHANCE = Mistake(
    "The accuracy is one half or less",
    "It is no better than tossing a coin. Check that you count the predictions that equal the "
    "classes, which are 0 and 1, and divide by the number of those rows.",
).named("below-chance")
OTHER_ROWS_SCORED = Mistake(
    "Rounded, or used other rows",
    "It is not a whole number of rows out of the set that it should describe. Check which rows "
    "you measured accuracy on, and do not round.",
).named("other-rows-scored")
PENALTIES_REORDERED = Mistake(
    "The penalties do not match `penalties`",
    "It should hold the six values of `penalties`, in their order.",
).named("penalties-reordered")
NOT_PROPORTIONS = Mistake(
    "Gave counts or percentages",
    "It holds counts or percentages. An accuracy is a proportion, between 0 and 1.",
).named("not-proportions")
NOT_A_PENALTY = Mistake(
    "Not one of the penalties",
    "It is not one of `penalties`. Give the penalty itself, not its position or accuracy.",
).named("not-a-penalty")
NOT_THE_BEST_ROW = Mistake(
    "Did not choose the best penalty",
    "Another row of `ridge_table` has a higher validation accuracy.",
).named("not-the-best-row")
PENALTY_HAS_NO_EFFECT = Mistake(
    "The accuracy is the same for every penalty",
    "It is the same for every penalty. Fit again inside the loop, with that turn's penalty, and "
    "measure those weights.",
).named("penalty-has-no-effect")
COLUMNS_SWAPPED = Mistake(
    "Swapped the two accuracies",
    "The training accuracies are proportions of 150 rows, and the validation accuracies of 60. The "
    "columns are swapped.",
).named("columns-swapped")
LABELS = ["Penalty", "Training accuracy", "Validation accuracy"]


def counts_rows(column, rows):
    return np.allclose(column.array(6) * rows, np.round(column.array(6) * rows))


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


@test_case(points=0, hidden=False)
def run_test_table_and_choice(ridge_table, best_penalty):
    test_table_and_choice(Answer(ridge_table=ridge_table), Answer(best_penalty=best_penalty))
