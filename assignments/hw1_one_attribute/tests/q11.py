from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 1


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
BASELINE_FROM_TRAIN = Mistake(
    "Measured the baseline on the training set",
    "It counts the patients in `train`. Use the training set only to choose the class, and "
    "measure the accuracy on `holdout`.",
).named("baseline-from-train")
BASELINE_USES_RATINGS = Mistake(
    "The baseline is too high",
    "It is too high for a baseline, which never looks at a rating and gives everyone the same "
    "class.",
).named("baseline-uses-ratings")


def test_could_be_a_baseline(baseline_accuracy, holdout, train):
    baseline_accuracy.require(baseline_accuracy.number() <= 100, COUNT_NOT_PROPORTION)
    seen, unseen = train.column("Class").array(), holdout.column("Class").array()
    right = baseline_accuracy.number(0, 1) * len(unseen)
    baseline_accuracy.require(baseline_accuracy.number() != 0.5, COIN_TOSS)
    baseline_accuracy.require(baseline_accuracy.number() > 0.5, MINORITY_CLASS)
    benign_seen = len(seen) - seen.sum()
    if benign_seen + unseen.sum() != len(unseen):  # the two sets may have equally many, by chance
        for size in (len(seen), len(unseen)):
            baseline_accuracy.avoids({BASELINE_FROM_TRAIN: lambda: benign_seen / size})
    baseline_accuracy.require(abs(right - round(right)) < 0.001, NOT_OUT_OF_HOLDOUT)
    baseline_accuracy.require(baseline_accuracy.number() < 0.8, BASELINE_USES_RATINGS)


@test_case(points=0, hidden=False)
def run_test_could_be_a_baseline(baseline_accuracy, holdout, train):
    test_could_be_a_baseline(Answer(baseline_accuracy=baseline_accuracy), Answer(holdout=holdout), Answer(train=train))
