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
MOSTLY_WRONG = Mistake(
    "The accuracy is below one half",
    "It says that the rule is wrong more often than it is right. Check that you count the "
    "predictions that equal the class, and that `predict` gets the ratings first and the "
    "threshold second.",
).named("mostly-wrong")
NOT_OUT_OF_HOLDOUT = Mistake(
    "Not a whole number of patients out of 342",
    "It is not a whole number of patients divided by the size of `holdout`. Count the correct "
    "predictions in `holdout`, divide by its number of rows, and do not round.",
).named("not-out-of-holdout")
OUT_OF_341 = Mistake(
    "Divided by 341",
    "It is a number of patients out of 341, the right size for `train`. Check that you test on "
    "`holdout`, which should have 342 rows, and divide by its number of rows.",
).named("out-of-341")
OUT_OF_683 = Mistake(
    "Divided by the number of all the patients",
    "It is a number of patients out of all 683. Test only on `holdout`, and divide by its number "
    "of rows.",
).named("out-of-683")


def could_be_a_holdout_accuracy(answer: Answer) -> None:
    value = answer.number()
    answer.require(value <= 100 and value not in range(2, 50), COUNT_NOT_PROPORTION)
    answer.require(value < 50, "percentage")
    answer.number(0, 1)

    def is_out_of(patients: int) -> bool:
        return abs(value * patients - round(value * patients)) < 1e-4

    if not is_out_of(342):
        answer.require(not is_out_of(341), OUT_OF_341)
        answer.require(not is_out_of(683), OUT_OF_683)
        answer.fail(NOT_OUT_OF_HOLDOUT)


def test_could_be_an_accuracy(holdout_accuracy):
    could_be_a_holdout_accuracy(holdout_accuracy)
    holdout_accuracy.require(holdout_accuracy.number() >= 0.5, MOSTLY_WRONG)


@test_case(points=0, hidden=False)
def run_test_could_be_an_accuracy(holdout_accuracy):
    test_could_be_an_accuracy(Answer(holdout_accuracy=holdout_accuracy))
