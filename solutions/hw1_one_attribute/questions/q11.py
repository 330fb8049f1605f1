"""The score to beat."""

from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import FIXED_SHUFFLE, OUT_OF_341, OUT_OF_683, could_be_a_holdout_accuracy
from reference import SIZE, own_split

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
    "Matches the benign patients of the training set",
    "It matches the number of benign patients in `train`, not in `holdout`. Use the training set "
    "only to choose the class, and measure the accuracy on `holdout`.",
)
BASELINE_USES_RATINGS = Mistake(
    "The baseline is too high",
    "It is too high for a baseline, which never looks at a rating and gives everyone the same "
    "class.",
)
NOT_THE_MAJORITY = Mistake(
    "Did not choose the more common class",
    "It should be the class, 0 or 1, that more of the patients in `train` have. Look at the plot "
    "of your split.",
)
BASELINE_FROM_PREDICTIONS = Mistake(
    "Matches the rule's benign predictions",
    "It matches the number of patients that the rule of q10 predicts benign. Compare the majority "
    "class with the actual classes.",
)


def check_class(majority_class, train):
    """Only the accuracy is required, so a class that was never set is not an error."""
    if majority_class.value is not None and majority_class.value is not ...:
        share = (train.column("Class").array() == majority_class.number()).mean()
        majority_class.require(share >= 0.5, NOT_THE_MAJORITY)


@public
def test_could_be_a_baseline(baseline_accuracy, majority_class, train):
    value = baseline_accuracy.number()
    check_class(majority_class, train)
    baseline_accuracy.require(value != 0.5, COIN_TOSS)
    could_be_a_holdout_accuracy(baseline_accuracy)
    baseline_accuracy.require(value > 0.5, MINORITY_CLASS)
    baseline_accuracy.require(value < 0.8, BASELINE_USES_RATINGS)


@hidden
def test_value(baseline_accuracy, majority_class, train, holdout):
    baseline_accuracy.number()
    seen, unseen = own_split(train, holdout)
    check_class(majority_class, train)
    baseline_accuracy.equals(
        (unseen["Class"] == 0).mean(),
        mistakes={
            BASELINE_FROM_TRAIN: (seen["Class"] == 0).sum() / 342,
            BASELINE_FROM_PREDICTIONS: (unseen[SIZE] <= 3).mean(),
        },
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
    shows=OUT_OF_341,
)
wrong("baseline_accuracy = 1 / 2", name="baseline-one-half", shows=COIN_TOSS)
wrong(
    """
    majority_class = 1
    baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
    """,
    name="blind-baseline-of-class-one",
    shows=NOT_THE_MAJORITY,
)
wrong(
    'baseline_accuracy = train.where("Class", 0).num_rows / holdout.num_rows',
    name="baseline-counted-in-train",
    shows=BASELINE_FROM_TRAIN,
    others=FIXED_SHUFFLE,
)
wrong(
    'baseline_accuracy = np.mean(patients.column("Class") == 0)',
    name="baseline-on-everyone",
    shows=OUT_OF_683,
)
wrong(
    """
    majority_class = max(train.group("Class").column("count"))
    baseline_accuracy = np.mean(holdout.column("Class") == 0)
    """,
    name="majority-as-a-count",
    shows=NOT_THE_MAJORITY,
)
mutant("baseline_accuracy = np.mean holdout.column 'Class' != majority_class", shows=MINORITY_CLASS)
mutant("majority_class = 1", shows=NOT_THE_MAJORITY)
wrong(
    "baseline_accuracy = np.mean(holdout_predictions == 0)",
    name="baseline-against-the-predictions",
    shows=BASELINE_FROM_PREDICTIONS,
    others=FIXED_SHUFFLE,
)
