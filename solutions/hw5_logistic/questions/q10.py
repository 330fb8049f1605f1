"""The log loss."""

import reference
from checks import Mistake, hidden, public, right, wrong
from common_mistakes import (
    ARGUMENTS_IGNORED,
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    example_of,
    failing_as,
)
from mistakes import (
    CLASSES_FOR_TARGETS,
    CLOSE,
    DIVIDED_BY_569,
    SCORES_FOR_MARGINS,
    SHAPES_CLASH,
    SUM_FOR_MEAN,
    WHOLE,
    WRONG_COUNT_AVERAGED,
    A,
    W,
    Y,
    check_one_feature,
    made_up,
)

NOT_AVERAGED = Mistake(
    "Gave a loss for each point", "These are the losses of the points. Return their mean."
)
MARGINS_AVERAGED = Mistake(
    "Averaged before taking the loss",
    "It is the loss of the mean margin. Find each point's loss first.",
)
FAR_SCORES_FAIL = Mistake(
    "Fails for very large scores",
    "It is correct for small scores, but not for these. A probability that is rounded to 0 or 1, "
    "or kept away from them, has lost the size of its score. Which form of the loss needs no `p`?",
)


@public
def test_examples(log_loss):
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(log_loss, W, A, Y, usual=(-W, *made_up(569)), raises=raises) as result:
        result.equals(
            1.374129,
            mistakes={
                SUM_FOR_MEAN: 6.870647,
                WRONG_COUNT_AVERAGED: 2.290216,
                DIVIDED_BY_569: 0.01207495,
                NOT_AVERAGED: [2.350207, 2.017675, 1.701413, 0.2254127, 0.5759394],
                MARGINS_AVERAGED: 1.171101,
                CLASSES_FOR_TARGETS: 0.9075706,
                SCORES_FOR_MARGINS: 0.6991294,
            },
            **CLOSE,
        )
    check_one_feature(log_loss, WHOLE, 2.854288)
    with failing_as(FAR_SCORES_FAIL):
        log_loss.example(400 * W, A, Y).equals(450, **CLOSE)


@hidden
def test_unseen_points(log_loss):
    for problem in (*reference.unseen_problems(), reference.extreme_problem()):
        log_loss(*problem, unchanged=True).equals(reference.log_loss(*problem), **CLOSE)


right("return np.mean(np.logaddexp(0, A @ w) - y * (A @ w))", name="log-loss-from-scores")
right("return sum(logistic_loss(margins(w, A, y))) / len(A)", name="log-loss-by-built-in-sum")
wrong("return np.sum(logistic_loss(margins(w, A, y)))", name="log-loss-summed", shows=SUM_FOR_MEAN)
wrong(
    "return np.sum(logistic_loss(margins(w, A, y))) / len(w)",
    name="log-loss-over-weights",
    shows=WRONG_COUNT_AVERAGED,
)
wrong(
    "return logistic_loss(margins(w, A, y))",
    name="log-loss-of-each-point",
    shows=[NOT_AVERAGED, "wrong-shape"],
)
wrong(
    "return logistic_loss(np.mean(margins(w, A, y)))",
    name="log-loss-of-the-mean",
    shows=MARGINS_AVERAGED,
)
wrong(
    "return np.mean(logistic_loss(y * (A @ w)))",
    name="log-loss-with-classes",
    shows=CLASSES_FOR_TARGETS,
)
wrong("return np.mean(logistic_loss(A @ w))", name="log-loss-of-scores", shows=SCORES_FOR_MARGINS)
wrong("return -np.mean(logistic_loss(margins(w, A, y)))", name="log-likelihood", shows="wrong-sign")
wrong(
    "return np.mean(logistic_loss(margins(guess, tumor_A, tumor_y)))",
    name="log-loss-of-the-guess",
    shows=ARGUMENTS_IGNORED,
)
wrong(
    "return np.mean(logistic_loss(margins(w, A, tumor_y)))",
    name="log-loss-of-tumor-y",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    p = sigmoid(A @ w)
    return np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p))
    """,
    name="log-loss-from-probabilities",
    shows=[FAR_SCORES_FAIL, "not-finite"],
)
wrong(
    """
    p = np.clip(sigmoid(A @ w), 1e-15, 1 - 1e-15)
    return np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p))
    """,
    name="log-loss-from-clipped-probabilities",
    shows=FAR_SCORES_FAIL,
)
wrong(
    """
    return np.sum(logistic_loss(margins(w, A, y))) / len(tumor_y)
    """,
    name="log-loss-over-569",
    shows=DIVIDED_BY_569,
)
