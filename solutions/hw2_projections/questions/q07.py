"""The same classifier on real data."""

from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import ERROR_RATE, HOLDOUT_TOO_EARLY, NOT_THE_ACCURACY, check_accuracy
from reference import AXES, accuracy, argmax_rule, split

SMALLER_SCORE_WINS = Mistake(
    "Gave each row the class with the lower score",
    "Each row got the class whose score is lower. Use `axis_vectors` as it is, and let the "
    "highest score win.",
)


@public
def test_form(raw_predictions, raw_accuracy, y_train):
    raw_predictions.require(len(raw_predictions.array(None)) != 190, HOLDOUT_TOO_EARLY)
    mistakes = sum(raw_predictions.labels(379) != y_train.array(379))
    check_accuracy(raw_accuracy, mistakes, rows=379)


@hidden
def test_values(raw_predictions, raw_accuracy):
    expected = argmax_rule(split().X_train, AXES)
    raw_predictions.equals(expected, mistakes={SMALLER_SCORE_WINS: 1 - expected})
    raw_accuracy.equals(accuracy(expected, split().y_train))


right(
    """
    raw_predictions = X_train[:, 1] > X_train[:, 0]
    raw_accuracy = 1 - np.mean(raw_predictions != y_train)
    """,
    name="raw-by-comparison",
)
wrong(
    """
    raw_predictions = argmax_classify(X_holdout, axis_vectors)
    raw_accuracy = np.mean(raw_predictions == y_holdout)
    """,
    name="raw-on-holdout",
    shows=[HOLDOUT_TOO_EARLY, "wrong-shape"],
)
wrong(
    """
    raw_predictions = argmax_classify(X_train, axis_vectors)
    raw_accuracy = np.mean(raw_predictions != y_train)
    """,
    name="raw-error-rate",
    shows=ERROR_RATE,
)
wrong(
    """
    raw_predictions = argmax_classify(X_train, axis_vectors)
    raw_accuracy = np.count_nonzero(raw_predictions == y_train) / tumours.num_rows
    """,
    name="raw-out-of-569",
    shows=NOT_THE_ACCURACY,
)
wrong(
    """
    raw_predictions = argmax_classify(X_train, axis_vectors[::-1])
    raw_accuracy = np.mean(raw_predictions == y_train)
    """,
    name="raw-with-vectors-swapped",
    shows=SMALLER_SCORE_WINS,
)
mutant("raw_accuracy = np.mean raw_predictions != y_train", shows=ERROR_RATE)
