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
    "Lost the decimals",
    "Every result is 0. `//` removes the decimals, and so does storing a result in an array of "
    "integers. Use `/` on the whole array.",
)
ANOTHER_TOTAL = Mistake(
    "Divided by another total",
    "Its values are in the right ratios, but they do not add up to 1. Work out the total from "
    "`values`, so that the function works for any counts.",
)


def check_example(proportions, values, expected, mistakes):
    result = proportions.example(values, unchanged=True)
    result.avoids({**mistakes, "percentage": 100 * np.array(expected)})
    ratios = result.array(len(values)) / expected
    result.require(np.ptp(ratios) > 1e-6 or abs(ratios[0] - 1) < 1e-5, ANOTHER_TOTAL)
    result.equals(expected)


@public
def test_examples(proportions):
    mistakes = {
        DIVIDED_BY_LENGTH: [1 / 3, 1, 4 / 3],
        DIVIDED_BY_LARGEST: [0.25, 0.75, 1],
        WHOLE_NUMBER_DIVISION: [0, 0, 0],
    }
    check_example(proportions, np.array([1, 3, 4]), [0.125, 0.375, 0.5], mistakes)
    check_example(proportions, np.array([7, 2, 10, 2]), [1 / 3, 2 / 21, 10 / 21, 2 / 21], {})
    proportions.example(np.array([5, 0, 15])).equals([0.25, 0, 0.75])
    proportions.example(np.array([1.0, 3]), unchanged=True).equals([0.25, 0.75])


@hidden
def test_unseen_counts(proportions):
    for values in unseen_counts():
        proportions(values, unchanged=True).equals(values / values.sum())
    proportions.leaves_unchanged(values.astype(float))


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
wrong("return values / train.num_rows", name="divided-by-the-training-set", shows=ANOTHER_TOTAL)
wrong("return values / 8", name="divided-by-the-examples-total", shows=ANOTHER_TOTAL)
wrong("return values / sum(set(values))", name="equal-counts-added-once", shows=ANOTHER_TOTAL)
wrong(
    """
    result = values.copy()
    for i in range(len(values)):
        result[i] = values[i] / sum(values)
    return result
    """,
    name="proportions-into-integers",
    shows=WHOLE_NUMBER_DIVISION,
)
wrong("return values[values > 0] / sum(values)", name="zero-counts-dropped", shows="wrong-shape")
wrong(
    "return np.round(values / sum(values), 4)", name="proportions-to-four-places", shows="rounded"
)
wrong(
    """
    shares = np.asarray(values, dtype=float)
    shares /= shares.sum()
    return shares
    """,
    name="blind-floats-divided-in-place",
    shows="changed-argument",
)
