from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 3


from checks import Answer, Mistake
import numpy as np

BELOW_CHANCE = Mistake(
    "The accuracy is one half or less",
    "It is no better than tossing a coin. Count the predictions that equal the classes. Compare "
    "the predictions with 0 and 1, not with the targets.",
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


def test_choice_fits_the_table(best_penalty, ridge_table):
    best_penalty.require(
        np.isclose(best_penalty.number(), [0, 0.1, 1, 10, 100, 1000]).any(), NOT_A_PENALTY
    )
    chosen = np.isclose(best_penalty.number(), ridge_table.column("Penalty").array(6))
    shares = ridge_table.column("Validation accuracy").array(6)
    best_penalty.require((shares[chosen] > shares.max() - 1e-9).any(), NOT_THE_BEST_ROW)


@test_case(points=0, hidden=False)
def run_test_table_form(ridge_table):
    test_table_form(Answer(ridge_table=ridge_table))


@test_case(points=0, hidden=False)
def run_test_choice_fits_the_table(best_penalty, ridge_table):
    test_choice_fits_the_table(Answer(best_penalty=best_penalty), Answer(ridge_table=ridge_table))
