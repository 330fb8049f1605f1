from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count or a percentage",
    "It goes above 1, like a count or a percentage. Give a proportion of the rows.",
).named("count-for-proportion")
RIGHT_ONES_LISTED = Mistake(
    "Listed the correctly classified rows",
    "It holds the ones that are classified correctly. Keep those whose prediction differs from "
    "their class.",
).named("right-ones-listed")
WORSE_THAN_GUESSING = Mistake(
    "An accuracy is below one half",
    "An accuracy is below one half. Check that you count the predictions that equal the true "
    "class.",
).named("worse-than-guessing")
TAKE_WITH_BOOLEANS = Mistake(
    "Used `take` with `True` and `False`",
    "It has 30 rows, but they are copies of only one or two. `take` reads `False` and `True` as "
    "positions 0 and 1. Which method keeps the rows that meet a condition?",
).named("take-with-booleans")
ACCURACY_AND_TABLE_DISAGREE = Mistake(
    "The accuracy does not match the table",
    "They do not agree. The accuracy is the proportion of the 30 rows that are predicted "
    "correctly, and `missed` holds all the other rows.",
).named("accuracy-and-table-disagree")
ONE_KIND_OF_ERROR = Mistake(
    "Listed only one class",
    "All its rows have the same class, but the rule makes errors in both classes. Keep every row "
    "whose prediction differs from its class.",
).named("one-kind-of-error")


def test_accuracy_and_table_agree(mean_accuracy, missed):
    mean_accuracy.require(not 1 < mean_accuracy.number() <= 30, COUNT_FOR_PROPORTION)
    share = mean_accuracy.number(0, 1)
    rows = missed.table(["Memory", "2-Back", "Class"]).num_rows
    missed.require(
        rows != 30 or len(set(missed.column("Memory").array(rows))) > 2, TAKE_WITH_BOOLEANS
    )
    mean_accuracy.require(share >= 0.5, WORSE_THAN_GUESSING)
    missed.require(rows <= 15 or abs(share - rows / 30) > 0.001 or rows == 30, RIGHT_ONES_LISTED)
    missed.require(len(set(missed.column("Class").array(rows))) != 1, ONE_KIND_OF_ERROR)
    mean_accuracy.label = "`mean_accuracy` or `missed`"
    mean_accuracy.require(abs(share + rows / 30 - 1) < 0.01, ACCURACY_AND_TABLE_DISAGREE)


@test_case(points=0, hidden=False)
def run_test_accuracy_and_table_agree(mean_accuracy, missed):
    test_accuracy_and_table_agree(Answer(mean_accuracy=mean_accuracy), Answer(missed=missed))
