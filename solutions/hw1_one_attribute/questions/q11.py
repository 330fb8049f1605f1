"""The score to beat."""

from checks import Mistake, hidden, public, right, wrong
from mistakes import COUNT_NOT_PROPORTION, NOT_OUT_OF_HOLDOUT
from reference import baseline, majority_classes, own_holdout, own_train, with_own

COIN_TOSS = Mistake(
    "Used one half as the baseline",
    "One half is the accuracy of tossing a coin. The baseline always gives the same class, and "
    "the classes differ in size.",
)
MINORITY_CLASS = Mistake(
    "The baseline is below one half",
    "It is below one half. The baseline predicts the more common class, so which patients does it "
    "get right?",
)
BASELINE_FROM_TRAIN = Mistake(
    "Measured the baseline on the training set",
    "It counts the patients in `train`. Use the training set only to choose the class, and "
    "measure the accuracy on `holdout`.",
)
BASELINE_USES_RATINGS = Mistake(
    "The baseline is too high",
    "It is too high for a baseline, which never looks at a rating and gives everyone the same "
    "class.",
)


@public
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


@hidden
def test_value(baseline_accuracy, holdout, train, count_equal):
    baseline_accuracy.number()
    rows, tied = own_holdout(holdout, train), majority_classes(own_train(train))
    baseline_accuracy.equals(
        baseline(rows, tied[0]),
        also=[baseline(rows, tied[-1])],
        follow=with_own(baseline, rows, tied[0], count_equal=count_equal),
    )


right(
    """
    majority_class = train.group("Class").sort("count", descending=True).column("Class").item(0)
    baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
    """,
    name="baseline-by-group",
)
right(
    'baseline_accuracy = count_equal(np.zeros(342), holdout.column("Class")) / 342',
    name="baseline-with-count-equal",
)
wrong(
    'baseline_accuracy = np.mean(holdout.column("Class"))',
    name="baseline-is-malignant-share",
    shows=MINORITY_CLASS,
)
wrong(
    'baseline_accuracy = train.where("Class", 0).num_rows / train.num_rows',
    name="baseline-on-train",
    shows=BASELINE_FROM_TRAIN,
)
wrong("baseline_accuracy = 1 / 2", name="baseline-one-half", shows=COIN_TOSS)
wrong(
    """
    majority_class = 1
    baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
    """,
    name="blind-baseline-of-class-one",
    shows=MINORITY_CLASS,
)
