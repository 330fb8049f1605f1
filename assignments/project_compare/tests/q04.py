from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 2


from checks import Answer, Mistake
import numpy as np

COUNT_FOR_CLASS = Mistake(
    "Returned vote counts instead of classes",
    "It holds the number of votes for class 1. Turn each number into a prediction, 0 or 1.",
).named("count-for-class")
FARTHEST_ROWS = Mistake(
    "Used the farthest rows",
    "The rows that voted are the farthest ones. Which end of the sorted order holds the smallest "
    "distances?",
).named("farthest-rows")
K_IGNORED = Mistake(
    "Did not use `k`",
    "It gives the same predictions for values of `k` that should give different ones. Use "
    "the argument `k`, both to choose the neighbors and to count their votes.",
).named("k-ignored")
MISSING_NEIGHBOR = Mistake(
    "Used one neighbor too few",
    "These are the results of letting only `k - 1` rows vote. A slice like `[:3]` keeps three.",
).named("missing-neighbor")
NEAREST_SKIPPED = Mistake(
    "Skipped the nearest neighbor",
    "The nearest row was left out of the vote. Positions start at 0, and the nearest known row "
    "votes like any other.",
).named("nearest-skipped")
ONE_PREDICTION = Mistake(
    "Returned a single prediction",
    "It is one value, and should have one for each row of `X_new`. If you have a loop, `append` "
    "belongs inside it and `return` after it. If you add up a matrix, give the sum an `axis`.",
).named("one-prediction")
SHARE_FOR_CLASS = Mistake(
    "Returned proportions instead of classes",
    "It holds the proportion of votes for class 1. Turn each proportion into a prediction, 0 or 1.",
).named("share-for-class")
TIED_VOTE = Mistake(
    "Gave class 1 to a tied vote",
    "A tied vote gave class 1. Class 1 needs more than half of the votes.",
).named("tied-vote")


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


BAD_POSITIONS = Mistake(
    "Used positions that are not integers",
    "An array was indexed with values that are not integers. Positions must be integers: "
    "`np.argsort` gives positions, and `np.sort` gives the sorted values themselves.",
).named("bad-positions")
ONE_NEIGHBOUR = Mistake(
    "Used only one neighbor",
    "Each row got the class of its single nearest neighbor. Let all `k` neighbors vote.",
).named("one-neighbour")
EXTRA_NEIGHBOR = Mistake(
    "Used one neighbor too many",
    "These are the results of letting `k + 1` rows vote. A slice like `[:3]` already keeps three.",
).named("extra-neighbor")
HALF_ROUNDED_DOWN = Mistake(
    "Gave class 1 to a minority",
    "Class 1 won with `k // 2` votes, which is not more than half of them.",
).named("half-rounded-down")
TIE_TO_THE_NEAREST = Mistake(
    "Broke a tied vote by distance",
    "A tied vote gave the class of the nearest row. In this question a tied vote always gives 0.",
).named("tie-to-the-nearest")
KNOWN_ROWS_SCORED = Mistake(
    "Gave one result for each known row",
    "It has one value for each row of `X_known`, and should have one for each row of `X_new`.",
).named("known-rows-scored")
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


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


ROWS_SLICED = Mistake(
    "Returned `k` predictions",
    "It has `k` predictions, and should have one for each row of `X_new`. The matrix of "
    "neighbors should be m by `k`, so keep its first columns, and then add within each row.",
).named("rows-sliced")


def test_examples(knn_predict):
    check_votes(knn_predict, slicing=ROWS_SLICED)


@test_case(points=0, hidden=False)
def run_test_examples(knn_predict):
    test_examples(Answer(knn_predict=knn_predict))
