"""Leave-one-out predictions."""

import numpy as np
from checks import (
    Failure,
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import TIED_TO_THE_NOTEBOOK, example_of
from mistakes import TIE_TO_CLASS_1, X_30, Y_30
from reference import trials

ONE_ARRAY_PER_ROW = Mistake(
    "Each prediction is an array",
    "Each prediction is a separate array. Take the single number out of the array that `classify` "
    "returns.",
)
TRUE_CLASSES_RETURNED = Mistake(
    "Returned the true classes",
    "These are the true classes in `y`. Return what the fitted rules predict.",
)
RIGHT_OR_WRONG_FOR_CLASS = Mistake(
    "Returned whether each prediction is correct",
    "It says whether each prediction was correct. Return the predicted classes themselves.",
)
ONE_NUMBER_FOR_ALL_ROWS = Mistake(
    "Returned a single number",
    "It is a single number. Return the predictions, not their accuracy. Add each one inside the "
    "loop, and return them after it ends.",
)
ROW_NOT_LEFT_OUT = Mistake(
    "Did not leave the row out",
    "It gave `fit` all the rows, including the one to predict. Fit again for each row, without "
    "that row.",
)
FIT_IGNORED = Mistake(
    "Ignored the argument `fit`",
    "It never called the function that was passed in. Call the argument `fit`, not `mean_rule`, so "
    "that any rule can be tested.",
)
NOT_A_MATRIX_OF_ROWS = Mistake(
    "Did not give `fit` a matrix",
    "What it gave `fit` is not a matrix with the columns of `X`. Remove one whole row. `np.delete` "
    "needs an `axis` for that.",
)
CLASSES_OUT_OF_STEP = Mistake(
    "The classes do not match the rows",
    "The classes that it gave `fit` are not those of the rows that it gave `fit`. Remove the same "
    "row from `X` and from `y`.",
)
OTHER_ROWS_FITTED = Mistake(
    "Fitted to the wrong rows",
    "In turn `i` of the loop, `fit` should get every row of `X` except row `i`, but it got other "
    "rows.",
)
WRONG_ROW_CLASSIFIED = Mistake(
    "The rules are correct, but the predictions are not",
    "`fit` got the correct rows each time, so look at the next step. Give `classify` both parts of "
    "each rule, and the one row that the rule has not seen.",
)


def mistake_in_fitting(calls, X, y):
    """What is wrong with the arguments that `fit` got, if anything."""
    class_of = dict(zip(map(tuple, X.tolist()), y.tolist(), strict=True))
    for rows, classes in calls:
        if rows.shape[1:] != X.shape[1:]:
            return NOT_A_MATRIX_OF_ROWS
        if not set(map(tuple, rows.tolist())) <= set(class_of):
            return OTHER_ROWS_FITTED
        if [class_of[tuple(row)] for row in rows.tolist()] != classes.tolist():
            return CLASSES_OUT_OF_STEP
    absent = [set(class_of) - set(map(tuple, rows.tolist())) for rows, _ in calls]
    if absent and not any(absent):
        return ROW_NOT_LEFT_OUT
    if any(len(rows) != 1 for rows in absent) or len(set().union(*absent)) < len(absent) <= len(X):
        return OTHER_ROWS_FITTED
    return None


@public
def test_example(leave_one_out):
    X = np.array([[8, 4], [6, 9], [3, 6], [7, 1], [9, 7], [7, 5], [7, 8], [2, 3]], dtype=float)
    y = np.array([0, 1, 1, 0, 1, 0, 0, 0])
    calls = []

    def toy_fit(X, y):
        X, y = np.array(X, dtype=float), np.array(y, dtype=float)
        calls.append((X, y))
        return np.array([2.0, -1]), X[..., :1].sum() % 7 + 2 * y.sum()

    def steady_fit(X, y):
        return np.array([2.0, -1]), 0.0

    try:
        with example_of(leave_one_out, toy_fit, X, y, usual=(steady_fit, X_30, Y_30)) as result:
            result.require(result.array().size > 1, ONE_NUMBER_FOR_ALL_ROWS)
            result.require(result.array().shape != (8, 1), ONE_ARRAY_PER_ROW)
            result.avoids({TRUE_CLASSES_RETURNED: y})
            expected = [0, 0, 0, 1, 1, 1, 0, 0]
            result.require(calls or result.array().tolist() == expected, FIT_IGNORED)
            result.equals(
                expected,
                mistakes={
                    RIGHT_OR_WRONG_FOR_CLASS: [1, 0, 0, 0, 1, 0, 1, 1],
                    TIE_TO_CLASS_1: [1, 0, 0, 1, 1, 1, 1, 0],
                },
            )
    except Failure as failure:
        mistake = mistake_in_fitting(calls, X, y)
        if len(calls) == len(X) and not failure.mistake:
            mistake = mistake or WRONG_ROW_CLASSIFIED
        if mistake and failure.rung != "attempted" and failure.mistake != TIED_TO_THE_NOTEBOOK:
            leave_one_out.fail(mistake)
        raise


@hidden
def test_unseen_rules(leave_one_out):
    for fit, X, y, margins in trials():
        leave_one_out(fit, X, y, unchanged=True).equals(
            margins > 0, mistakes={TIE_TO_CLASS_1: margins >= 0}
        )


right(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(X[i] @ w > c)
    return predictions
    """,
    name="leave-out-with-delete",
)
right(
    """
    predictions = np.zeros(len(y))
    for i in range(len(y)):
        rule = fit(np.vstack([X[:i], X[i + 1:]]), np.append(y[:i], y[i + 1:]))
        predictions[i] = classify(X[i].reshape(1, -1), *rule)[0]
    return predictions
    """,
    name="leave-out-with-slices",
)
right(
    """
    predictions = []
    for i in range(len(X)):
        others = np.arange(len(X)) != i
        w, c = fit(X[others], y[others])
        prediction = classify(X[[i]], w, c).item(0)
        predictions.append(prediction)
    return np.array(predictions, dtype=int)
    """,
    name="blind-leave-out-with-item",
)
wrong("return classify(X, *fit(X, y))", name="nothing-left-out", shows=ROW_NOT_LEFT_OUT)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = mean_rule(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(int(X[i] @ w > c))
    return np.array(predictions)
    """,
    name="mean-rule-written-in",
    shows=FIT_IGNORED,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append((X[i] @ w > c) == y[i])
    return np.array(predictions)
    """,
    name="correctness-returned",
    shows=RIGHT_OR_WRONG_FOR_CLASS,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(X[i] @ w > c)
    return np.mean(np.array(predictions) == y)
    """,
    name="accuracy-returned",
    shows=[ONE_NUMBER_FOR_ALL_ROWS, "wrong-shape"],
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(classify(X[[i]], w, c))
    return np.array(predictions)
    """,
    name="arrays-appended",
    shows=[ONE_ARRAY_PER_ROW, "wrong-shape"],
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), y)
        predictions.append(int(X[i] @ w > c))
    return np.array(predictions)
    """,
    name="labels-not-shortened",
    shows=[CLASSES_OUT_OF_STEP, "raised-error"],
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        others = np.arange(len(X)) != i
        w, c = mean_rule(X[others], y[others])
        prediction = classify(X[[i]], w, c).item(0)
        predictions.append(prediction)
    return np.array(predictions, dtype=int)
    """,
    name="blind-mean-rule-for-fit",
    shows=FIT_IGNORED,
)
wrong(
    "return np.array([y[i] for i in range(len(X))])",
    name="true-classes-for-predictions",
    shows=TRUE_CLASSES_RETURNED,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(X[1:], y[1:])
        predictions.append(classify(X[[i]], w, c)[0])
    return np.array(predictions)
    """,
    name="leaves-out-the-first-row-always",
    shows=OTHER_ROWS_FITTED,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(X[[i]], y[[i]])
        predictions.append(classify(X[[i]], w, c)[0])
    return np.array(predictions)
    """,
    name="fits-only-the-row-set-aside",
    shows=OTHER_ROWS_FITTED,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), y[:-1])
        predictions.append(classify(X[[i]], w, c)[0])
    return np.array(predictions)
    """,
    name="drops-the-last-class",
    shows=CLASSES_OUT_OF_STEP,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i), np.delete(y, i))
        predictions.append(classify(X[[i]], w, c)[0])
    return np.array(predictions)
    """,
    name="deletes-without-axis",
    shows=[NOT_A_MATRIX_OF_ROWS, "raised-error"],
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(classify(X, w, c)[0])
    return np.array(predictions)
    """,
    name="classifies-the-first-row",
    shows=WRONG_ROW_CLASSIFIED,
)
wrong(
    """
    predictions = []
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(int(X[i] @ w >= c))
    return np.array(predictions)
    """,
    name="leave-out-tie-to-1",
    shows=TIE_TO_CLASS_1,
)
wrong(
    """
    predictions = []
    for i in range(30):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(classify(X[[i]], w, c)[0])
    return np.array(predictions)
    """,
    name="leave-out-thirty-rows",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    predictions = []
    for i in range(len(X) - 1):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
        predictions.append(classify(X[[i]], w, c)[0])
    return np.array(predictions)
    """,
    name="leave-out-skips-the-last-row",
    shows="wrong-shape",
)
wrong(
    """
    for i in range(len(X)):
        w, c = fit(np.delete(X, i, axis=0), np.delete(y, i))
    return classify(X, w, c)
    """,
    name="classifies-with-the-last-rule",
    shows=WRONG_ROW_CLASSIFIED,
)

mutant("others = np.arange len X == i", shows=OTHER_ROWS_FITTED)
