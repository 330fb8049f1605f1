"""Mistakes that several questions name. Each of the others is in its question's file."""

import numpy as np
from checks import Answer, Mistake

PRODUCTS_NOT_ADDED = Mistake(
    "Did not add the products",
    "It holds the separate products. What does a dot product do with them next?",
)
ENTRIES_ADDED = Mistake(
    "Used the sum of the entries as the length",
    "It uses the sum of the vector's entries as its length. That is the distance along two sides "
    "of the triangle, but the arrow is the third side.",
)
LENGTH_IGNORED = Mistake(
    "Did not divide by the length",
    "It would double if the vector doubled, but the shadows would stay where they are.",
)
DIVIDED_BY_SQUARED_LENGTH = Mistake(
    "Divided by the squared length",
    "It counts how many copies of the vector fit into the shadow. The question asks for the "
    "shadow's own length.",
)
COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
)
ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It equals the proportion of rows that are classified incorrectly. Accuracy is the proportion "
    "of rows whose prediction equals their class.",
)
HOLDOUT_TOO_EARLY = Mistake(
    "Used the holdout rows too early",
    "It has one value for each of the 190 holdout rows, which we save for Part 6. Use the "
    "training rows.",
)
DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. `//` and rounding remove them, and so does an array of integers. If "
    "`X` holds integers, so does `X.copy()` or an array made like `X`. Use `np.zeros` to start an "
    "array instead.",
)
SIGN_DROPPED = Mistake(
    "Lost the negative sign",
    "A point whose foot is behind the origin was treated as if it were ahead. Keep the sign of "
    "the scalar projection.",
)
USED_DIRECTION = Mistake(
    "Projected on `direction`",
    "It uses `direction`, the vector of q01, instead of the vector that it should project on.",
)
ANOTHER_CLASSIFIER = Mistake(
    "Does not match the classifier in the question",
    "Check the rows, the units and the classifier that you used.",
)
NOT_THE_ACCURACY = Mistake(
    "Not the accuracy of the predictions",
    "It is not the proportion of your predictions that equal the true class. Compare the two for "
    "the same rows, divide by the number of those rows, and do not round.",
)


def check_accuracy(answer: Answer, mistakes: int, rows: int) -> None:
    """The student's own predictions make this many mistakes."""
    share = 1 - mistakes / rows
    if not np.isclose(answer.number(), share):
        answer.avoids({COUNT_FOR_PROPORTION: rows - mistakes, ERROR_RATE: mistakes / rows})
        answer.avoids({"percentage": 100 * share})
        answer.fail(NOT_THE_ACCURACY)
