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
    "These are the predictions for a threshold of 3, but it was given another threshold. Use the "
    "argument `threshold`.",
)
WHOLE_THRESHOLD_ASSUMED = Mistake(
    "Works only for a whole threshold",
    "A rating just above the threshold got 0. The threshold can be any number, so do not round it "
    "or add to it.",
)
NOTEBOOK_TABLE_USED = Mistake(
    "Used a table instead of the argument",
    "It has one value for each patient in one of the notebook's tables. Use the argument "
    "`ratings` instead.",
)


@public
def test_examples(predict):
    raises = {"ValueError: truth value of an array": IF_ON_AN_ARRAY}
    result = predict.example(np.array([1, 3, 4, 8, 2]), 3, raises=raises, unchanged=True)
    result.require(result.array().size not in (341, 342, 683), NOTEBOOK_TABLE_USED)
    result.equals([0, 0, 1, 1, 0], mistakes={TIE_CALLED_MALIGNANT: [0, 1, 1, 1, 0]})
    predict.example(np.array([7, 2, 6, 10, 4, 5, 9]), 6).equals(
        [1, 0, 0, 1, 0, 0, 1], mistakes={THRESHOLD_IGNORED: [1, 0, 1, 1, 1, 1, 1]}
    )
    predict.example(np.array([2, 1, 5]), 1.5).equals(
        [1, 0, 1], mistakes={WHOLE_THRESHOLD_ASSUMED: [0, 0, 1]}
    )


@hidden
def test_unseen_ratings(predict):
    for ratings, threshold in unseen_ratings():
        predict(ratings, threshold, unchanged=True).equals(
            ratings > threshold, cases={"a rating equals the threshold": ratings == threshold}
        )
        predict.leaves_unchanged(ratings.astype(float), threshold)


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
)
wrong(
    "return ratings > 3",
    name="always-three",
    shows=THRESHOLD_IGNORED,
)
wrong(
    """
    if ratings > threshold:
        return 1
    return 0
    """,
    name="if-on-the-whole-array",
    shows=[IF_ON_AN_ARRAY, "raised-error"],
)
wrong(
    "return ratings >= threshold + 1",
    name="at-least-the-next-rating",
    shows=WHOLE_THRESHOLD_ASSUMED,
)
wrong(
    'return uniformity.column("Uniformity") > threshold',
    name="predict-from-the-notebooks-table",
    shows=[NOTEBOOK_TABLE_USED, "wrong-shape"],
)
wrong(
    "return [int(ratings[i] > threshold) for i in range(5)]",
    name="predict-five-patients",
    shows="wrong-shape",
)
wrong(
    "return np.where(ratings > threshold)[0]", name="positions-for-predictions", shows="wrong-shape"
)
wrong(
    """
    ratings[ratings <= threshold] = 0
    ratings[ratings > threshold] = 1
    return ratings
    """,
    name="ratings-overwritten",
    shows="changed-argument",
)
