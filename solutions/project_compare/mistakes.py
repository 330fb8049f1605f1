"""Mistakes and public examples that several questions share."""

import numpy as np
from checks import Mistake

BAD_POSITIONS = Mistake(
    "Used positions that are not integers",
    "An array was indexed with values that are not integers. Positions must be integers: "
    "`np.argsort` gives positions, and `np.sort` gives the sorted values themselves.",
)
ONE_NEIGHBOUR = Mistake(
    "Used only one neighbor",
    "Each row got the class of its single nearest neighbor. Let all `k` neighbors vote.",
)
NEAREST_SKIPPED = Mistake(
    "Skipped the nearest neighbor",
    "The nearest row was left out of the vote. Positions start at 0, and the nearest known row "
    "votes like any other.",
)
EXTRA_NEIGHBOR = Mistake(
    "Used one neighbor too many",
    "These are the results of letting `k + 1` rows vote. A slice like `[:3]` already keeps three.",
)
MISSING_NEIGHBOR = Mistake(
    "Used one neighbor too few",
    "These are the results of letting only `k - 1` rows vote. A slice like `[:3]` keeps three.",
)
K_IGNORED = Mistake(
    "Did not use `k`",
    "It gives the same predictions for values of `k` that should give different ones. Use "
    "the argument `k`, both to choose the neighbors and to count their votes.",
)
TRAINING_CLASSES_USED = Mistake(
    "Used `y_train` instead of `y_known`",
    "The votes came from the notebook's `y_train`. Use the classes that the function is given.",
)
FARTHEST_ROWS = Mistake(
    "Used the farthest rows",
    "The rows that voted are the farthest ones. Which end of the sorted order holds the smallest "
    "distances?",
)
SHARE_FOR_CLASS = Mistake(
    "Returned proportions instead of classes",
    "It holds the proportion of votes for class 1. Turn each proportion into a prediction, 0 or 1.",
)
COUNT_FOR_CLASS = Mistake(
    "Returned vote counts instead of classes",
    "It holds the number of votes for class 1. Turn each number into a prediction, 0 or 1.",
)
ONE_PREDICTION = Mistake(
    "Returned a single prediction",
    "It is one value, and should have one for each row of `X_new`. If you have a loop, `append` "
    "belongs inside it and `return` after it. If you add up a matrix, give the sum an `axis`.",
)
HALF_ROUNDED_DOWN = Mistake(
    "Gave class 1 to a minority",
    "Class 1 won with `k // 2` votes, which is not more than half of them.",
)
TIE_TO_THE_NEAREST = Mistake(
    "Broke a tied vote by distance",
    "A tied vote gave the class of the nearest row. In this question a tied vote always gives 0.",
)
TIED_VOTE = Mistake(
    "Gave class 1 to a tied vote",
    "A tied vote gave class 1. Class 1 needs more than half of the votes.",
)
CLASSES_FOR_SCORES = Mistake(
    "Returned classes instead of scores",
    "It holds predicted classes. Return the scores themselves, before they are compared with "
    "anything.",
)
OFFSET_LEFT_OUT = Mistake(
    "Left out the offset",
    "It is `w` times each row, with nothing subtracted. A point halfway between the class means "
    "should have a score of 0.",
)
OVERALL_MEAN_FOR_MIDPOINT = Mistake(
    "Used the overall mean instead of the midpoint",
    "The score is 0 at the mean of all rows, which is nearer to the larger class. It should be 0 "
    "halfway between the two class means.",
)
MIDPOINT_NOT_HALVED = Mistake(
    "Did not divide the midpoint by 2",
    "The score is 0 at the sum of the two class means. It should be 0 halfway between them.",
)
ONE_MEAN_HALVED = Mistake(
    "Halved only one of the means",
    "Only one class mean was divided by 2. Put parentheses around the sum of the two means.",
)
HALF_GAP_FOR_MIDPOINT = Mistake(
    "Used the difference of the means for the midpoint",
    "The offset uses half of the difference between the class means. The midpoint is half of "
    "their sum.",
)
OFFSET_ADDED = Mistake("Added the offset", "The offset was added. The formula subtracts it.")
KNOWN_ROWS_SCORED = Mistake(
    "Gave one result for each known row",
    "It has one value for each row of `X_known`, and should have one for each row of `X_new`.",
)
COUNTS_FOR_PROPORTIONS = Mistake(
    "Gave counts instead of proportions",
    "It holds numbers of rows. Divide, so that each is a proportion between 0 and 1.",
)
TESTED_ON_KNOWN_ROWS = Mistake(
    "Tested on the known rows",
    "These are the results of predicting the same rows that the classifier learned from. Use "
    "`cross_validate`, so that each row is set aside when it is predicted.",
)
ERROR_RATE = Mistake(
    "The accuracies are very low",
    "The values are very low. An accuracy is the proportion of all the rows that are predicted "
    "correctly.",
)
OUT_OF_269 = Mistake(
    "Used the holdout",
    "Each accuracy is a whole number of rows out of 269, which is the size of the holdout. Use "
    "only the 300 training rows until Part 6.",
)
NOT_OUT_OF_300 = Mistake(
    "The accuracies are not out of 300 rows",
    "Some accuracy is not a whole number of rows out of 300. Count each training row once, "
    "divide by their number, and do not round.",
)
ONE_ACCURACY = Mistake(
    "Every row has the same accuracy",
    "Every row has the same accuracy. Each row needs its own classifier, so look for a name that "
    "does not change inside the loop.",
)
ACCURACIES_ROUNDED = Mistake(
    "Rounded the accuracies", "The accuracies are rounded to two decimal places. Keep every digit."
)
OTHER_FOLDS = Mistake(
    "Used other folds",
    "These accuracies come from other folds than the notebook's. Use `folds` as it is.",
)
FAILS_ON_INTEGERS = Mistake(
    "Works for floats but not for integers",
    "It is correct when the arrays hold floats, but not when they hold the same numbers as "
    "integers. A copy of an array of integers drops the decimals of whatever you store in it. If "
    "you store nothing in one, look for a list or total made outside the function.",
)
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
)
POSITION_FOR_VALUE = Mistake(
    "Returned a position instead of a value",
    "It is the position of the best value. Return the value at that position.",
)
TIE_FLAGGED = Mistake(
    "Flagged a score equal to the threshold",
    "A score equal to the threshold was flagged. Flag only the scores that are strictly above it.",
)

# X_known, y_known and X_new, and then X and y.
TWO_CLASSES = (
    np.array([[4, 2], [1, 3], [7, 6], [4, 6], [9, 5]]),
    np.array([1, 0, 1, 0, 1]),
    np.array([[3, 2], [4, 7], [8, 3]]),
)
FOUR_CLASSES = (
    np.array([[2, 5], [7, 2], [3, 9], [8, 7], [4, 3], [1, 2], [9, 3], [6, 6], [5, 8], [4, 7]]),
    np.array([0, 1, 2, 3, 0, 0, 1, 3, 2, 0]),
)


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


def check_examples(results, right, mistakes):
    """One short result can match a mistake by chance, so a mistake must explain all of them."""

    def agrees(result, value):
        given = result.array()
        return given.shape == np.shape(value) and np.allclose(given, value)

    def is_opposite(result, value):
        return agrees(result, np.negative(value)) or agrees(result, np.subtract(1, value))

    pairs = list(zip(results, right, strict=True))
    failed = [pair for pair in pairs if not agrees(*pair)]
    for mistake, wrong in mistakes.items():
        if failed and all(map(agrees, results, wrong)):
            failed[0][0].fail(mistake)
    # `equals` would blame a sign or swapped classes, so those must also explain every result.
    failed.sort(key=lambda pair: is_opposite(*pair))
    if 0 < len(failed) < len(pairs) and is_opposite(*failed[0]):
        failed[0][0].fail("It is correct for some inputs, but not for this one.")
    for result, value in failed + pairs:
        result.equals(value)


def check_votes(knn, slicing=None):
    """`slicing` names the mistake of returning `k` predictions."""
    X = np.array(
        [[14, 9], [10, 4], [19, 13], [11, 6], [14, 3], [2, 19], [2, 12], [13, 16], [10, 18]]
    )
    y = np.array([1, 0, 1, 1, 0, 0, 0, 1, 0])
    X_new = np.array([[10, 16], [7, 7], [14, 3], [17, 16], [13, 2], [1, 9], [3, 9], [12, 18]])
    raises = {"IndexError: must be of integer": BAD_POSITIONS}
    results = [try_example(knn, X * 1.0, y, X_new * 1.0, k, raises=raises) for k in (3, 5, 6)]
    given = [result.array() for result in results]
    results[0].require(given[0].size != 1, ONE_PREDICTION)
    results[0].require(given[0].shape != (9,), KNOWN_ROWS_SCORED)
    if slicing:
        results[0].require([values.shape for values in given] != [(3,), (5,), (6,)], slicing)

    def digits(text):
        return np.array([[int(digit) for digit in word] for word in text.split()])

    votes = digits("21121012 22343123 33444223")
    mistakes = {
        ONE_NEIGHBOUR: digits("01010000 01010000 01010000"),
        NEAREST_SKIPPED: digits("10111001 10111001 10101001"),
        EXTRA_NEIGHBOR: digits("11111001 11111001 10111001"),
        MISSING_NEIGHBOR: digits("00010000 00010001 00010000"),
        FARTHEST_ROWS: digits("00000110 00000110 00000100"),
        TIED_VOTE: digits("10010001 00111001 11111001"),
        TIE_TO_THE_NEAREST: digits("10010001 00111001 01111000"),
        HALF_ROUNDED_DOWN: digits("11111011 11111011 11111001"),
        COUNT_FOR_CLASS: votes,
        SHARE_FOR_CLASS: votes / [[3], [5], [6]],
    }
    if given[0].shape == (8,) and np.ptp(given[0]):
        mistakes[K_IGNORED] = [given[0]] * 3
    check_examples(results, digits("10010001 00111001 00111000"), mistakes)


def check_accuracies(column):
    """The column should hold proportions of the 300 training rows."""

    def is_out_of(rows, values):
        return np.allclose(values * rows, np.round(values * rows), rtol=0, atol=1e-4)

    values = column.array(None)
    if values.min() > 100 and is_out_of(1, values):
        column.fail(COUNTS_FOR_PROPORTIONS)
    column.require(not 50 < values.max() <= 100, "percentage")
    column.require(values.max() <= 1, "An accuracy is a proportion, so it is never above 1.")
    column.require(np.ptp(values) > 0, ONE_ACCURACY)
    column.require(values.max() > 0.25, ERROR_RATE)
    if not is_out_of(300, values):
        column.fail(OUT_OF_269 if is_out_of(269, values) else NOT_OUT_OF_300)
