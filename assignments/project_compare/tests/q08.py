from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 3


from checks import Answer, Mistake, Failure
import numpy as np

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


FOLD_NOT_SET_ASIDE = Mistake(
    "Did not set the fold aside",
    "The classifier learned from every row, including those that it predicted. Leave the fold out "
    "of the known rows.",
).named("fold-not-set-aside")
LEARNS_FROM_THE_FOLD = Mistake(
    "Learned from the fold itself",
    "The classifier learned from the fold itself. It should learn from all the other rows.",
).named("learns-from-the-fold")
RESULTS_IN_FOLD_ORDER = Mistake(
    "Grouped the results by fold",
    "The results are correct, but they are grouped by fold. Put each result in the position of "
    "its own row.",
).named("results-in-fold-order")
RESULTS_CUT_TO_INTEGERS = Mistake(
    "Lost the decimals",
    "The results lost their decimals. Store them in an array of floats, and do not convert them.",
).named("results-cut-to-integers")
FIRST_FOLD_ONLY = Mistake(
    "Used only the first fold", "Only the first fold has results. Is `return` inside the loop?"
).named("first-fold-only")
FIVE_FOLDS_ASSUMED = Mistake(
    "Assumed five folds",
    "With seven folds, the last two got no results. Take the fold numbers from `folds`.",
).named("five-folds-assumed")
LAST_FOLD_ONLY = Mistake(
    "Kept only the last fold",
    "Only the last fold has results. Store each fold's results inside the loop, in one array.",
).named("last-fold-only")
LAST_FOLD_SKIPPED = Mistake(
    "Skipped the last fold", "The last fold got no results. `range` does not include its end."
).named("last-fold-skipped")
FOLDS_IGNORED = Mistake(
    "Did not use `folds`",
    "The rows were divided into folds by their positions. Use the argument `folds`.",
).named("folds-ignored")
CLASSES_OF_OTHER_ROWS = Mistake(
    "Gave the classes of other rows",
    "The classifier got the correct known rows, but not their classes. Select from `X` and `y` "
    "in the same way.",
).named("classes-of-other-rows")


def require_started(cross_validate):
    """The template runs as it is. It returns zeros, and needs no classifier for that."""
    try:
        results = cross_validate(None, np.eye(2), np.arange(2), np.arange(2)).array(2)
    except Failure:
        return
    if not results.any():
        message = "`cross_validate` does not call `classifier` yet. Call it once for each fold."
        raise Failure("attempted", message, plain=message)


def test_example(cross_validate):
    require_started(cross_validate)

    def toy_classifier(X_known, y_known, X_new):
        return np.ravel(X_new) + np.sum(X_known) / 100

    X, y = np.array([[1], [2], [4], [8], [16]]), np.array([0, 1, 0, 1, 1])
    result = try_example(cross_validate, toy_classifier, X, y, np.array([1, 0, 2, 2, 1]))
    result.equals(
        [1.14, 2.29, 4.19, 8.19, 16.14],
        mistakes={
            FOLD_NOT_SET_ASIDE: [1.31, 2.31, 4.31, 8.31, 16.31],
            LEARNS_FROM_THE_FOLD: [1.17, 2.02, 4.12, 8.12, 16.17],
            RESULTS_IN_FOLD_ORDER: [2.29, 1.14, 16.14, 4.19, 8.19],
            RESULTS_CUT_TO_INTEGERS: [1, 2, 4, 8, 16],
            FIRST_FOLD_ONLY: [0, 2.29, 0, 0, 0],
            LAST_FOLD_ONLY: [0, 0, 4.19, 8.19, 0],
            LAST_FOLD_SKIPPED: [1.14, 2.29, 0, 0, 16.14],
            FOLDS_IGNORED: [1.22, 2.13, 4.27, 8.22, 16.13],
        },
    )


def test_seven_folds(cross_validate):
    require_started(cross_validate)

    def sum_of_class_1(X_known, y_known, X_new):
        if len(X_known) != len(y_known):
            raise ValueError("the classifier got different numbers of known rows and of classes")
        return np.full(len(X_new), np.ravel(X_known) @ y_known)

    def sum_of_known_rows(X_known, y_known, X_new):
        return np.full(len(X_new), np.sum(X_known))

    X, y = np.array([[1], [2], [4], [8], [16], [32], [64]]), np.array([1, 0, 1, 1, 0, 0, 1])
    folds = np.array([3, 0, 5, 1, 6, 2, 4])
    try_example(cross_validate, sum_of_known_rows, X, 1 - y, folds).equals(
        [126, 125, 123, 119, 111, 95, 63],
        mistakes={FIVE_FOLDS_ASSUMED: [126, 125, 0, 119, 0, 95, 63]},
    )
    result = try_example(cross_validate, sum_of_class_1, X, y, folds)
    result.require(
        np.array_equal(result.array(7), [76, 77, 73, 69, 77, 77, 13]), CLASSES_OF_OTHER_ROWS
    )


@test_case(points=0, hidden=False)
def run_test_example(cross_validate):
    test_example(Answer(cross_validate=cross_validate))


@test_case(points=0, hidden=False)
def run_test_seven_folds(cross_validate):
    test_seven_folds(Answer(cross_validate=cross_validate))
