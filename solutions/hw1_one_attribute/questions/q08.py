"""Write the rule."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import TIE_CALLED_MALIGNANT
from reference import unseen_ratings

IF_ON_AN_ARRAY = Mistake(
    "Used an array as one condition",
    "An `if` needs one `True` or `False`, but comparing an array gives a whole array of them. "
    "Could that array be your answer?",
)
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold",
    "It always compares with 3, even when it is given another threshold. Use the argument "
    "`threshold`.",
)


@public
def test_examples(predict):
    ratings = np.array([1, 3, 4, 8, 2])
    predict.example(ratings, 3, raises={"ValueError": IF_ON_AN_ARRAY}).equals(
        [0, 0, 1, 1, 0], mistakes={TIE_CALLED_MALIGNANT: [0, 1, 1, 1, 0]}
    )
    predict.example(ratings, 6).equals(
        [0, 0, 0, 1, 0], mistakes={THRESHOLD_IGNORED: [0, 0, 1, 1, 0]}
    )


@hidden
def test_unseen_ratings(predict):
    for ratings, threshold in unseen_ratings():
        predict(ratings, threshold).equals(
            ratings > threshold,
            mistakes={
                TIE_CALLED_MALIGNANT: ratings >= threshold,
                THRESHOLD_IGNORED: ratings > 3,
            },
        )


right("return ratings > threshold", name="predict-booleans")
right("return np.where(ratings <= threshold, 0, 1)", name="predict-with-where")
right(
    """
    result = make_array()
    for rating in ratings:
        if rating > threshold:
            result = np.append(result, 1)
        else:
            result = np.append(result, 0)
    return result
    """,
    name="predict-with-loop",
)
right("return [int(rating > threshold) for rating in ratings]", name="predict-as-list")
wrong(
    "return (ratings >= threshold).astype(int)",
    name="at-least-the-threshold",
    shows=TIE_CALLED_MALIGNANT,
)
wrong(
    "return np.where(ratings > threshold, 0, 1)",
    name="below-the-threshold",
    shows="flipped-classes",
    may_lose=["q13", "q14"],
)
wrong(
    "return ratings > 3",
    name="always-three",
    shows=THRESHOLD_IGNORED,
    also_loses=["q12", "q13"],
    may_lose=["q14"],
)
wrong(
    """
    if ratings > threshold:
        return 1
    return 0
    """,
    name="if-on-the-whole-array",
    shows=IF_ON_AN_ARRAY,
    also_loses=["q10", "q12", "q13", "q14", "q16", "q17"],
)
