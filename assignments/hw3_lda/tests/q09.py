from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count or a percentage",
    "It goes above 1, like a count or a percentage. Give a proportion of the rows.",
).named("count-for-proportion")
WORSE_THAN_GUESSING = Mistake(
    "An accuracy is below one half",
    "An accuracy is below one half. Check that you count the predictions that equal the true "
    "class.",
).named("worse-than-guessing")
TAKE_WITH_BOOLEANS = Mistake(
    "Used `take` with `True` and `False`",
    "It holds copies of the first two rows, because `take` reads `False` and `True` as positions "
    "0 and 1. Which method keeps the rows that meet a condition?",
).named("take-with-booleans")
ACCURACY_AND_TABLE_DISAGREE = Mistake(
    "The accuracy does not match the table",
    "It does not agree with the number of rows in `missed`. The accuracy counts the correct "
    "predictions, and `missed` holds all the other rows.",
).named("accuracy-and-table-disagree")


def test_accuracy_and_table_agree(mean_accuracy, missed):
    mean_accuracy.require(not 1 < mean_accuracy.number() <= 30, COUNT_FOR_PROPORTION)
    share = mean_accuracy.number(0, 1)
    rows = missed.table(["Memory", "2-Back", "Class"]).num_rows
    marks = missed.column("Memory").array(rows)
    missed.require(rows < 30 or len(set(marks)) > 2, TAKE_WITH_BOOLEANS)
    mean_accuracy.require(abs(share + rows / 30 - 1) < 0.01, ACCURACY_AND_TABLE_DISAGREE)
    mean_accuracy.require(share >= 0.5, WORSE_THAN_GUESSING)


@test_case(points=0, hidden=False)
def run_test_accuracy_and_table_agree(mean_accuracy, missed):
    test_accuracy_and_table_agree(Answer(mean_accuracy=mean_accuracy), Answer(missed=missed))
