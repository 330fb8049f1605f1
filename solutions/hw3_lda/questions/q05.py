"""Apply a linear rule."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import TIE_TO_CLASS_1
from reference import bells

NOT_ONE_SCORE_PER_ROW = Mistake(
    "Does not give one score for each row",
    "Each row of `X` needs one score, its dot product with `w`. Check the operator, and the order "
    "of the two arrays.",
)
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold", "The scores were compared with 0. Where should you use `c`?"
)


@public
def test_example(classify):
    X = np.array([[4.0, 1], [1, 1], [2, 1], [0, 3], [5, 5]])
    result = classify.example(
        X, np.array([2.0, -1]), 3, raises={"ValueError": NOT_ONE_SCORE_PER_ROW}
    )
    result.require(result.array().shape != (5, 2), NOT_ONE_SCORE_PER_ROW)
    result.equals(
        [1, 0, 0, 0, 1],
        mistakes={TIE_TO_CLASS_1: [1, 0, 1, 0, 1], THRESHOLD_IGNORED: [1, 1, 1, 0, 1]},
    )


@hidden
def test_unseen_points(classify):
    case = bells(tie=False)
    w, c = case.nearest_rule
    classify(case.points, w, c).equals(case.points @ w > c)


@hidden
def test_with_a_tie(classify):
    case = bells(tie=True)
    w, c = case.nearest_rule
    result = classify(case.points, w, c)
    result.equals(case.points @ w > c, mistakes={TIE_TO_CLASS_1: case.points @ w >= c})


right("return X.dot(w) > c", name="classify-with-booleans")
right("return [1 if sum(row * w) > c else 0 for row in X]", name="classify-as-a-list")
right(
    """
    classes = np.array([])
    for row in X:
        if np.dot(w, row) > c:
            classes = np.append(classes, 1)
        else:
            classes = np.append(classes, 0)
    return classes
    """,
    name="blind-classify-with-append",
)
wrong("return (X @ w >= c).astype(int)", name="classify-at-least", shows=TIE_TO_CLASS_1)
wrong("return (X @ w <= c).astype(int)", name="classify-below", shows="flipped-classes")
wrong("return (X @ w > 0).astype(int)", name="classify-against-zero", shows=THRESHOLD_IGNORED)
