"""Classifying by sign."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import SHAPES_CLASH
from reference import RIGHT, follow, unseen_scores

TIE_COUNTED = Mistake(
    "Gave class 1 to a tie", "A score of exactly 0 got class 1. Which class should a tie get?"
)
CUT_AT_HALF = Mistake(
    "Used a threshold above 0",
    "A small positive score got class 0. Which number is halfway between the two targets?",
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


@public
def test_example(predict):
    w, X = np.array([-2.0, 1, -1]), np.array([[5, 1], [1, 0], [3, 1], [2.25, 0], [0, 4]])
    predict.example(w, X, raises={"ValueError": SHAPES_CLASH}).equals(
        [1, 0, 0, 1, 0],
        mistakes={
            TIE_COUNTED: [1, 0, 1, 1, 0],
            CUT_AT_HALF: [1, 0, 0, 0, 0],
            BIAS_IGNORED: [1, 1, 1, 1, 0],
            SIGNS_FOR_CLASSES: [1, -1, 0, 1, -1],
            TARGETS_FOR_CLASSES: [1, -1, -1, 1, -1],
            SCORES_FOR_CLASSES: [2, -1, 0, 0.25, -6],
        },
    )


@hidden
def test_unseen_points(predict, add_ones):
    for w, X in unseen_scores():
        predict(w, X).equals(
            RIGHT.predict(w, X),
            follow=follow("predict", w, X, add_ones=add_ones),
            mistakes={TIE_COUNTED: lambda: RIGHT.add_ones(X) @ w >= 0},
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
wrong("return np.sign(add_ones(X) @ w)", name="predict-sign", shows=SIGNS_FOR_CLASSES)
wrong(
    "return np.where(add_ones(X) @ w > 0, 1, -1)", name="predict-targets", shows=TARGETS_FOR_CLASSES
)
wrong("return X @ w[1:] > 0", name="predict-without-bias", shows=BIAS_IGNORED, also_loses=["q09"])
