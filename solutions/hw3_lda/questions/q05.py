"""Apply a linear rule."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import (
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import TIE_TO_CLASS_1, X_30
from reference import bells, close_calls, near_ties

NOT_ONE_SCORE_PER_ROW = Mistake(
    "Does not give one score for each row",
    "Each row of `X` needs exactly one score, its dot product with `w`, and one class. Check the "
    "operator and the order of the two arrays, or where your loop ends.",
)
THRESHOLD_IGNORED = Mistake(
    "Ignored the threshold",
    "These are the classes that you get by comparing the scores with 0. Where should you use `c`?",
)
COMPARISON_REVERSED = Mistake(
    "Reversed the comparison",
    "The scores below `c` got class 1. Check the direction of your comparison.",
)
THRESHOLD_ADDED = Mistake(
    "Added the threshold",
    "These are the classes that you get by comparing the scores with `-c`. Check the sign of `c`.",
)
SCORES_RESCALED = Mistake(
    "Divided the scores by the length of `w`",
    "These are the classes that you get by comparing the scalar projections with `c`. Use `w` as "
    "it is given.",
)
SIGN_OF_SCORE_LOST = Mistake(
    "Lost the sign of the score",
    "Rows with very negative scores got class 1. Compare the score itself, not its size.",
)
SCORES_ROUNDED = Mistake(
    "Missed a score just above the threshold",
    "A score that is only a little above `c` got class 0. Compare the exact score with `c` itself.",
)
SCORES_FOR_CLASSES = Mistake(
    "Returned scores instead of classes",
    "It gives numbers that have not been compared with anything yet. Turn each one into a class.",
)
WHOLE_ARRAY_IN_IF = Mistake(
    "Gave `if` a whole array",
    "`if`, `and` and `or` need one `True` or `False`, not an array of them. Use the array of "
    "comparisons itself, or loop over the rows.",
)


@public
def test_examples(classify):
    X, w = (
        np.array(
            [[3, -2], [-5, 3], [5, 2], [4, -5], [3.75, 1], [-4, 5], [-1, -2], [-2, -2], [6, 5]]
        ),
        np.array([2.0, -3]),
    )
    raises = dict.fromkeys(SHAPE_ERRORS, NOT_ONE_SCORE_PER_ROW)
    raises["ValueError: truth value"] = WHOLE_ARRAY_IN_IF
    with example_of(classify, X, w, 4, usual=(X_30, w, 4), raises=raises) as result:
        result.require(result.array().size not in (1, 2, 18), NOT_ONE_SCORE_PER_ROW)
        scores = np.array([12, -19, 4, 23, 4.5, -23, 4, 2, -3])
        result.avoids({SCORES_FOR_CLASSES: scores})
        result.avoids({SCORES_FOR_CLASSES: scores - 4})
        result.labels(9)
        result.equals(
            [1, 0, 0, 1, 1, 0, 0, 0, 0],
            mistakes={
                TIE_TO_CLASS_1: [1, 0, 1, 1, 1, 0, 1, 0, 0],
                THRESHOLD_IGNORED: [1, 0, 1, 1, 1, 0, 1, 1, 0],
                COMPARISON_REVERSED: [0, 1, 0, 0, 0, 1, 0, 1, 1],
                THRESHOLD_ADDED: [1, 0, 1, 1, 1, 0, 1, 1, 1],
                SCORES_RESCALED: [0, 0, 0, 1, 0, 0, 0, 0, 0],
                SIGN_OF_SCORE_LOST: [1, 1, 0, 1, 1, 1, 0, 0, 0],
                SCORES_ROUNDED: [1, 0, 0, 1, 0, 0, 0, 0, 0],
            },
        )
    X = np.column_stack([X, [3, -4, 2, 5, -2, 4, -1, -5, 6]])
    with failing_as(TWO_FEATURES_ASSUMED):
        classify.example(X, np.append(w, 4), 4).equals([1, 0, 1, 1, 0, 0, 0, 0, 1])


@hidden
def test_unseen_points(classify):
    case = near_ties()
    w, c = case.nearest_rule
    classes = case.points @ w > c
    result = classify(case.points, w, c, unchanged=True)
    result.equals(classes, cases=close_calls(case.points, w, c))


@hidden
def test_with_a_tie(classify):
    case = bells(tie=True)
    w, c = case.nearest_rule
    result = classify(case.points, w, c, unchanged=True)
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
wrong(
    "return (X @ w < c).astype(int)",
    name="classify-less-than",
    shows=[COMPARISON_REVERSED, "flipped-classes"],
)
wrong(
    "return (X @ w + c > 0).astype(int)", name="classify-adds-the-threshold", shows=THRESHOLD_ADDED
)
wrong(
    "return (X @ w / np.linalg.norm(w) > c).astype(int)",
    name="classify-by-projections",
    shows=SCORES_RESCALED,
)
wrong(
    "return (abs(X @ w) > c).astype(int)", name="classify-absolute-score", shows=SIGN_OF_SCORE_LOST
)
wrong(
    "return ((X @ w).astype(int) > c).astype(int)",
    name="classify-whole-scores",
    shows=SCORES_ROUNDED,
)
wrong("return X @ w - c", name="classify-returns-scores", shows=SCORES_FOR_CLASSES)
wrong("return np.sign(X @ w - c)", name="classify-by-sign", shows="wrong-coding")
wrong(
    "return (X * w > c).astype(int)",
    name="classify-with-star",
    shows=[NOT_ONE_SCORE_PER_ROW, "wrong-shape"],
)
wrong(
    "return np.array([np.sum(X * w) > c], dtype=int)",
    name="classify-sum-without-axis",
    shows=[NOT_ONE_SCORE_PER_ROW, "wrong-shape"],
)
wrong(
    """
    if X @ w > c:
        return 1
    return 0
    """,
    name="classify-with-one-if",
    shows=[WHOLE_ARRAY_IN_IF, "raised-error"],
)
wrong(
    "return np.array([int(X[i] @ w > c) for i in range(30)])",
    name="classify-thirty-rows",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    "return (X[:, 0] * w[0] + X[:, 1] * w[1] > c).astype(int)",
    name="classify-two-terms",
    shows=TWO_FEATURES_ASSUMED,
)

mutant("return X @ w >= c .astype int", shows=TIE_TO_CLASS_1)
mutant("return X @ w < c .astype int", shows=[COMPARISON_REVERSED, "flipped-classes"])
