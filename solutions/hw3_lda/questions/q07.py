"""Leave-one-out predictions."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from reference import their_classify, trial

SHAPES_IN_THE_LOOP = Mistake(
    "An index or shape in the loop is wrong",
    "Check that `fit` gets a matrix and its classes with the same row missing from both, and that "
    "`classify` gets a matrix with one row.",
)
ONE_NUMBER_FOR_ALL_ROWS = Mistake(
    "Returned a single number",
    "It is a single number. Return all the predictions, not the accuracy, and return them only "
    "after the loop ends.",
)
ONE_ARRAY_PER_ROW = Mistake(
    "Each prediction is an array",
    "Each prediction is a separate array. Take the single number out of the array that `classify` "
    "returns.",
)
ROW_NOT_LEFT_OUT = Mistake(
    "Did not leave the row out",
    "These are the predictions of a rule that has seen the row it is predicting. Fit again for "
    "each row, without that row.",
)
FIT_IGNORED = Mistake(
    "Ignored the argument `fit`",
    "It seems to call `mean_rule`, even when another function is passed in. Call the argument "
    "`fit`, so that any rule can be tested.",
)
TRUE_CLASSES_RETURNED = Mistake(
    "Returned the true classes",
    "These are the true classes in `y`. Return what the fitted rules predict.",
)
RIGHT_OR_WRONG_FOR_CLASS = Mistake(
    "Returned whether each prediction is correct",
    "It says whether each prediction was correct. Return the predicted classes themselves.",
)


@public
def test_example(leave_one_out):
    def toy_fit(X, y):
        return np.array([1.0, 0]), np.array(X)[np.array(y) == 0, 0].max()

    X, y = np.array([[1.0, 0], [2, 0], [4, 0], [3, 9], [5, 9], [6, 0]]), np.repeat([0, 1], 3)
    # A named mistake needs only its hint. Any other is shown with the whole call.
    result = leave_one_out(toy_fit, X, y, raises={"IndexError": SHAPES_IN_THE_LOOP})
    result.require(result.array().size > 1, ONE_NUMBER_FOR_ALL_ROWS)
    result.require(result.array().shape != (6, 1), ONE_ARRAY_PER_ROW)
    result.avoids(
        {
            ROW_NOT_LEFT_OUT: [0, 0, 0, 0, 1, 1],
            FIT_IGNORED: [0, 0, 0, 1, 1, 0],
            TRUE_CLASSES_RETURNED: y,
            RIGHT_OR_WRONG_FOR_CLASS: [1, 1, 0, 0, 1, 1],
        }
    )
    leave_one_out.example(toy_fit, X, y).equals([0, 0, 1, 0, 1, 1])


@hidden
def test_unseen_rules(leave_one_out, classify):
    for fit, X, y, predictions in (trial(lda=False), trial(lda=True)):
        leave_one_out(fit, X, y).equals(
            predictions,
            follow={
                "classify": lambda: reference.leave_one_out(fit, X, y, their_classify(classify))
            },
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
    shows=ONE_NUMBER_FOR_ALL_ROWS,
    also_loses=["q09"],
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
    shows=ONE_ARRAY_PER_ROW,
    also_loses=["q09"],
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
    shows=SHAPES_IN_THE_LOOP,
    also_loses=["q09"],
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
    also_loses=["q09"],
)
