"""Classifying by sign."""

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
from mistakes import SHAPES_CLASH, X_EIGHT
from reference import RIGHT, unseen_scores

TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A score of exactly 0 got class 1. Which class should a tie get?"
)
BIAS_IGNORED = Mistake(
    "Ignored the bias",
    "It classifies as if the first weight were not there. The score includes the bias.",
)
SIGNS_FOR_CLASSES = Mistake(
    "Returned signs instead of classes",
    "It gives the signs of the scores, -1, 0 and 1. The classes are 0 and 1.",
)
TARGETS_FOR_CLASSES = Mistake(
    "Returned targets instead of classes",
    "It gives -1 and +1, which are the targets for fitting. The classes are 0 and 1.",
)
SCORES_FOR_CLASSES = Mistake(
    "Returned scores instead of classes",
    "It gives the scores themselves. Turn each one into a class.",
)
CUT_AT_HALF = Mistake(
    "Missed a score just above 0",
    "A small positive score got class 0. Compare the exact score with the number that is halfway "
    "between the two targets.",
)
COMPARISON_REVERSED = Mistake(
    "Reversed the comparison",
    "The negative scores got class 1. Check the direction of your comparison.",
)
CUT_AT_THE_MEAN = Mistake(
    "Compared with the mean score",
    "These are the classes that you get by comparing each score with the mean score. Compare it "
    "with 0.",
)
BIAS_TAKEN_LAST = Mistake(
    "Took the last weight as the bias",
    "It classifies as if the last weight were the bias. The bias comes first.",
)
BIAS_SUBTRACTED = Mistake(
    "Subtracted the bias",
    "It classifies as if the bias had the opposite sign. The bias is added to the score. It is not "
    "a threshold.",
)
WHOLE_ARRAY_IN_IF = Mistake(
    "Gave `if` a whole array",
    "`if`, `and` and `or` need one `True` or `False`, not an array of them. Use the array of "
    "comparisons itself, or loop over the scores.",
)


@public
def test_examples(predict):
    w, X = (
        np.array([-5.0, 2, -3]),
        np.array(
            [[5, -5], [-1, -2], [-2, -3], [2, -1], [5.625, 2], [-1, 3], [7, 3], [6, -5], [-2, -1]]
        ),
    )
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    raises["ValueError: truth value"] = WHOLE_ARRAY_IN_IF
    with example_of(predict, w, X, usual=(np.ones(4), X_EIGHT), raises=raises) as result:
        result.equals(
            [1, 0, 0, 1, 1, 0, 0, 1, 0],
            mistakes={
                TIE_COUNTED: [1, 0, 1, 1, 1, 0, 1, 1, 0],
                CUT_AT_HALF: [1, 0, 0, 1, 0, 0, 0, 1, 0],
                BIAS_IGNORED: [1, 1, 1, 1, 1, 0, 1, 1, 0],
                COMPARISON_REVERSED: [0, 1, 0, 0, 0, 1, 0, 0, 1],
                CUT_AT_THE_MEAN: [1, 0, 0, 0, 0, 0, 0, 1, 0],
                BIAS_TAKEN_LAST: [0, 0, 1, 0, 0, 1, 0, 0, 1],
                BIAS_SUBTRACTED: [1, 1, 1, 1, 1, 0, 1, 1, 1],
                SIGNS_FOR_CLASSES: [1, -1, 0, 1, 1, -1, 0, 1, -1],
                TARGETS_FOR_CLASSES: [1, -1, -1, 1, 1, -1, -1, 1, -1],
                SCORES_FOR_CLASSES: [20, -1, 0, 2, 0.25, -16, 0, 22, -6],
            },
        )
    X = np.column_stack([X, [3, -4, 2, 5, -2, 4, -1, -5, 6]])
    with failing_as(TWO_FEATURES_ASSUMED):
        predict.example(np.append(w, 4), X).equals([1, 0, 1, 1, 0, 0, 0, 1, 1])
    close_to_a_tie = predict.example(np.array([0.0, 1, 1]), np.array([[0.001, 0], [0, -0.001]]))
    close_to_a_tie.equals([1, 0], mistakes={CUT_AT_HALF: [0, 0]})


@hidden
def test_unseen_points(predict):
    first, second = unseen_scores()
    # A power of 2 keeps the ties exact, and brings every score close to the cutoff.
    for w, X in (first, second, (first[0] / 1024, first[1])):
        scores = RIGHT.add_ones(X) @ w
        cases = {
            "the score is exactly 0": scores == 0,
            "the score is only a little above 0": (scores > 0) & (scores < 1),
        }
        predict(w, X, unchanged=True).equals(
            scores > 0, mistakes={TIE_COUNTED: scores >= 0}, cases=cases
        )


right("return X @ w[1:] > -w[0]", name="predict-booleans")
right("return [1 if w[0] + np.dot(w[1:], row) > 0 else 0 for row in X]", name="predict-in-a-loop")
right(
    """
    scores = add_ones(X) @ w
    return scores > 0
    """,
    name="blind-booleans-in-the-report",
    others={
        "q09": """
        old_weights = fit_least_squares(old_X, old_y)
        old_scores = add_ones(old_X) @ old_weights
        old_predictions = predict(old_weights, old_X)
        old_report = old_eight.with_columns("Score", old_scores, "Predicted", old_predictions)
        """
    },
)
wrong("return (add_ones(X) @ w >= 0).astype(int)", name="predict-at-least", shows=TIE_COUNTED)
wrong("return (add_ones(X) @ w > 0.5).astype(int)", name="predict-above-half", shows=CUT_AT_HALF)
wrong("return add_ones(X) @ w > 0.1", name="predict-above-a-tenth", shows=CUT_AT_HALF)
wrong("return np.sign(add_ones(X) @ w)", name="predict-sign", shows=SIGNS_FOR_CLASSES)
wrong(
    "return np.where(add_ones(X) @ w > 0, 1, -1)", name="predict-targets", shows=TARGETS_FOR_CLASSES
)
wrong("return X @ w[1:] > 0", name="predict-without-bias", shows=BIAS_IGNORED)
wrong("return add_ones(X) @ w < 0", name="predict-less-than", shows=COMPARISON_REVERSED)
wrong(
    """
    scores = add_ones(X) @ w
    return scores > scores.mean()
    """,
    name="predict-above-the-mean",
    shows=CUT_AT_THE_MEAN,
)
wrong("return X @ w[:-1] + w[-1] > 0", name="predict-bias-last", shows=BIAS_TAKEN_LAST)
wrong("return X @ w[1:] > w[0]", name="predict-bias-as-threshold", shows=BIAS_SUBTRACTED)
wrong("return (add_ones(X) @ w).astype(int) > 0", name="predict-whole-scores", shows=CUT_AT_HALF)
wrong(
    "return add_ones(X) @ eight_weights > 0",
    name="predict-with-eight-weights",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    if add_ones(X) @ w > 0:
        return 1
    return 0
    """,
    name="predict-with-one-if",
    shows=[WHOLE_ARRAY_IN_IF, "raised-error"],
)
wrong("return add_ones(X) @ w", name="predict-scores", shows=SCORES_FOR_CLASSES)
wrong("return X @ w > 0", name="predict-without-ones", shows=[SHAPES_CLASH, "raised-error"])

mutant("return scores >= 0 .astype int", shows=TIE_COUNTED)
mutant("return scores < 0 .astype int", shows=COMPARISON_REVERSED)
mutant("return scores > 1 .astype int", shows=CUT_AT_HALF)
