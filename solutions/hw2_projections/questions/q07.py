"""The same classifier on real data."""

from checks import hidden, public, right, wrong
from mistakes import COUNT_FOR_PROPORTION, ERROR_RATE, HOLDOUT_TOO_EARLY
from reference import AXES, accuracy, argmax_rule, own_raw_classes, split


@public
def test_form(raw_predictions, raw_accuracy, y_train):
    raw_predictions.require(len(raw_predictions.array(None)) != 190, HOLDOUT_TOO_EARLY)
    wrong = raw_predictions.labels(379) != y_train.array(379)
    raw_accuracy.avoids({ERROR_RATE: wrong.mean(), COUNT_FOR_PROPORTION: 379 - wrong.sum()})
    raw_accuracy.number(0, 1)


@hidden
def test_values(raw_predictions, raw_accuracy, argmax_classify):
    X, y = split().X_train, split().y_train
    raw_predictions.equals(
        argmax_rule(X, AXES),
        follow={"argmax_classify": lambda: own_raw_classes(argmax_classify, X)},
    )
    right = accuracy(raw_predictions.array(379), y)
    raw_accuracy.equals(right)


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
    shows=HOLDOUT_TOO_EARLY,
)
wrong(
    """
    raw_predictions = argmax_classify(X_train, axis_vectors)
    raw_accuracy = np.mean(raw_predictions != y_train)
    """,
    name="raw-error-rate",
    shows=ERROR_RATE,
)
