from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 2


from checks import Answer, Mistake

COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
NOT_OUT_OF_HOLDOUT = Mistake(
    "Rounded, or used another table",
    "It looks rounded, or computed from another table. Count the correct predictions in "
    "`holdout`, divide by its number of rows, and keep every digit.",
).named("not-out-of-holdout")
MOSTLY_WRONG = Mistake(
    "The accuracy is too low",
    "It says that the rule is wrong more often than it is correct. Check that q08 and q09 pass, "
    "that you count the correct predictions, and that you divide by the size of `holdout`.",
).named("mostly-wrong")


def test_could_be_an_accuracy(holdout_accuracy, holdout):
    holdout_accuracy.require(holdout_accuracy.number() <= 100, COUNT_NOT_PROPORTION)
    right = holdout_accuracy.number(0, 1) * holdout.table().num_rows
    holdout_accuracy.require(holdout_accuracy.number() > 0.5, MOSTLY_WRONG)
    holdout_accuracy.require(abs(right - round(right)) < 0.001, NOT_OUT_OF_HOLDOUT)


@test_case(points=0, hidden=False)
def run_test_could_be_an_accuracy(holdout_accuracy, holdout):
    test_could_be_an_accuracy(Answer(holdout_accuracy=holdout_accuracy), Answer(holdout=holdout))
