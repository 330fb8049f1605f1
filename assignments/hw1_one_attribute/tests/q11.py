from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 1


from checks import Answer, Mistake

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
COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
).named("count-not-proportion")
NOT_OUT_OF_HOLDOUT = Mistake(
    "Not a whole number of patients out of 342",
    "It is not a whole number of patients divided by the size of `holdout`. Count the correct "
    "predictions in `holdout`, divide by its number of rows, and do not round.",
).named("not-out-of-holdout")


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


COIN_TOSS = Mistake(
    "Used one half as the baseline",
    "One half is the accuracy of tossing a coin. The baseline always gives the same class, and "
    "the classes differ in size.",
).named("coin-toss")
MINORITY_CLASS = Mistake(
    "The baseline is below one half",
    "It is below one half. The baseline predicts the more common class, so which patients does it "
    "get right?",
).named("minority-class")
BASELINE_USES_RATINGS = Mistake(
    "The baseline is too high",
    "It is too high for a baseline, which never looks at a rating and gives everyone the same "
    "class.",
).named("baseline-uses-ratings")
NOT_THE_MAJORITY = Mistake(
    "Did not choose the more common class",
    "It should be the class, 0 or 1, that more of the patients in `train` have. Look at the plot "
    "of your split.",
).named("not-the-majority")


def check_class(majority_class, train):
    """Only the accuracy is required, so a class that was never set is not an error."""
    if majority_class.value is not None and majority_class.value is not ...:
        share = (train.column("Class").array() == majority_class.number()).mean()
        majority_class.require(share >= 0.5, NOT_THE_MAJORITY)


def test_could_be_a_baseline(baseline_accuracy, majority_class, train):
    value = baseline_accuracy.number()
    check_class(majority_class, train)
    baseline_accuracy.require(value != 0.5, COIN_TOSS)
    could_be_a_holdout_accuracy(baseline_accuracy)
    baseline_accuracy.require(value > 0.5, MINORITY_CLASS)
    baseline_accuracy.require(value < 0.8, BASELINE_USES_RATINGS)


@test_case(points=0, hidden=False)
def run_test_could_be_a_baseline(baseline_accuracy, majority_class, train):
    test_could_be_a_baseline(Answer(baseline_accuracy=baseline_accuracy), Answer(majority_class=majority_class), Answer(train=train))
