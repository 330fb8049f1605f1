"""From counts to proportions."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import unseen_counts

DIVIDED_BY_LENGTH = Mistake(
    "Divided by the number of counts",
    "The counts were divided by the length of the array. What should the proportions add up to?",
)
DIVIDED_BY_LARGEST = Mistake(
    "Divided by the largest count",
    "The largest count became 1, so the results add up to more than 1. What is each count a part "
    "of?",
)
WHOLE_NUMBER_DIVISION = Mistake(
    "Used integer division",
    "Every result is 0. `//` and arrays of integers both remove the fractional part, so use `/` "
    "on the whole array.",
)


@public
def test_examples(proportions):
    proportions.example(np.array([1, 3, 4])).equals(
        [0.125, 0.375, 0.5],
        mistakes={
            DIVIDED_BY_LENGTH: [1 / 3, 1, 4 / 3],
            DIVIDED_BY_LARGEST: [0.25, 0.75, 1],
            WHOLE_NUMBER_DIVISION: [0, 0, 0],
        },
    )
    proportions.example(np.array([2, 0, 1, 0])).equals([2 / 3, 0, 1 / 3, 0])


@hidden
def test_unseen_counts(proportions):
    for values in unseen_counts():
        proportions(values).equals(values / values.sum())


right(
    """
    total = sum(values)
    return [value / total for value in values]
    """,
    name="proportions-as-list",
)
right(
    """
    result = make_array()
    for value in values:
        result = np.append(result, value / values.sum())
    return result
    """,
    name="proportions-by-append",
)
right(
    "return values / sum(values)",
    name="blind-whole-notebook",
    others={
        "q08": """
        def predict(ratings, threshold):
            return ratings > threshold
        """,
        "q11": """
        majority_class = 0
        baseline_accuracy = holdout.where("Class", majority_class).num_rows / holdout.num_rows
        """,
        "q12": """
        def best_threshold(ratings, classes):
            thresholds = np.arange(1, 10)
            scores = []
            for threshold in thresholds:
                scores.append(count_equal(predict(ratings, threshold), classes))
            return thresholds.item(np.argmax(scores))
        """,
        "q14": """
        best_row = contest.sort("Training accuracy", descending=True).row(0)
        winner = best_row.item("Attribute")
        winner_threshold = best_row.item("Threshold")
        winner_predictions = predict(holdout.column(winner), winner_threshold)
        winner_accuracy = count_equal(winner_predictions, holdout_classes) / holdout.num_rows
        """,
        "q16": """
        matrix = confusion(holdout_predictions, holdout_classes)
        sensitivity = matrix[1, 1] / (matrix[1, 1] + matrix[1, 0])
        specificity = matrix[0, 0] / (matrix[0, 0] + matrix[0, 1])
        """,
    },
)
wrong("return values / len(values)", name="divided-by-len", shows=DIVIDED_BY_LENGTH)
wrong("return values / max(values)", name="divided-by-max", shows=DIVIDED_BY_LARGEST)
wrong("return 100 * values / sum(values)", name="percentages", shows="percentage")
wrong("return np.round(values / sum(values), 2)", name="proportions-rounded", shows="rounded")
