"""Gradient descent."""

import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import ARGUMENTS_IGNORED, SHAPE_ERRORS, TWO_FEATURES_ASSUMED, example_of
from mistakes import CLOSE, SHAPES_CLASH, WHOLE_A, WHOLE_Y, A, Y, check_one_feature, made_up

WALKED_UPHILL = Mistake(
    "Walked uphill", "It matches steps along the gradient, which points toward a higher loss."
)
EXTRA_STEP = Mistake("Took one step too many", "These are the weights after one more step.")
STEP_MISSING = Mistake("Took one step too few", "These are the weights after one step fewer.")
ONE_STEP = Mistake(
    "Took only one step",
    "These are the weights after one step. Check that each step starts from the last one, and that "
    "`return` comes after the loop.",
)
GRADIENT_OUT_OF_DATE = Mistake(
    "Used the first gradient for every step",
    "Every step used the gradient at the start. Compute it again after the weights change.",
)
ONE_WEIGHT_AT_A_TIME = Mistake(
    "Moved one weight at a time",
    "It matches finding the gradient again after each single weight moves. A step finds the "
    "gradient once, and then moves all the weights.",
)
STEP_SIZE_IGNORED = Mistake("Ignored the step size", "It matches a step size of 1.")
STARTED_FROM_ONES = Mistake(
    "Started from ones", "It matches a start with every weight at 1, not 0."
)
STAYED_AT_ZERO = Mistake(
    "The weights never moved",
    "Every weight is still 0. Check that you store each step, in an array of floats.",
)


@public
def test_examples(descend):
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (*made_up(569), 0.5, 4)
    with example_of(descend, A, Y, 0.5, 4, usual=usual, raises=raises) as result:
        result.equals(
            [0.1869989, 0.2597233, -0.6139415],
            mistakes={
                WALKED_UPHILL: [-0.2077252, -0.3337289, 1.034955],
                EXTRA_STEP: [0.2286447, 0.3109279, -0.7120623],
                STEP_MISSING: [0.1435017, 0.2040625, -0.4994907],
                ONE_STEP: [0.05, 0.075, -0.2],
                GRADIENT_OUT_OF_DATE: [0.2, 0.3, -0.8],
                ONE_WEIGHT_AT_A_TIME: [0.187704, 0.2604301, -0.6299464],
                STEP_SIZE_IGNORED: [0.3553615, 0.4655431, -0.980798],
                STARTED_FROM_ONES: [0.8117177, 0.5747488, -0.2858226],
                STAYED_AT_ZERO: [0, 0, 0],
            },
            **CLOSE,
        )
    check_one_feature(descend, (WHOLE_A, WHOLE_Y, 0.5, 4), [0.2772864, 0.850116])


@hidden
def test_unseen_points(descend):
    for (_, rows, y), walk in zip(reference.unseen_problems(), ((0.3, 9), (1, 2)), strict=True):
        descend(rows, y, *walk, unchanged=True).equals(reference.descend(rows, y, *walk), **CLOSE)


right(
    """
    w = np.zeros(len(A.T))
    while steps > 0:
        w -= step_size * (A.T @ (sigmoid(A @ w) - y)) / len(y)
        steps -= 1
    return w
    """,
    name="descent-counts-down",
)
right(
    """
    w = np.zeros(A.shape[1], dtype=np.float32)
    for _ in range(steps):
        w -= step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-in-float32",
)
right(
    """
    w = np.array([0] * A.shape[1])
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-from-integer-zeros",
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        w = w + step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="ascent",
    shows=WALKED_UPHILL,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps + 1):
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-one-more-step",
    shows=EXTRA_STEP,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(1, steps):
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-counts-from-one",
    shows=STEP_MISSING,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        return w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-returns-in-the-loop",
    shows=ONE_STEP,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(np.zeros(len(w)), A, y)
    return w
    """,
    name="descent-with-one-gradient",
    shows=GRADIENT_OUT_OF_DATE,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        w = w - log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-without-step-size",
    shows=STEP_SIZE_IGNORED,
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        new_w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-step-not-stored",
    shows=STAYED_AT_ZERO,
)
wrong(
    """
    w = np.ones(A.shape[1])
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-from-ones",
    shows=STARTED_FROM_ONES,
)
wrong(
    """
    w = np.zeros(3)
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-of-three-weights",
    shows=[TWO_FEATURES_ASSUMED, "raised-error"],
)
wrong(
    """
    w = np.zeros(len(y))
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-weight-for-each-row",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(w, tumor_A, tumor_y)
    return w
    """,
    name="descent-on-the-tumors",
    shows=[ARGUMENTS_IGNORED, "raised-error"],
)
wrong(
    """
    w = np.zeros(A.shape[1])
    while np.abs(log_loss_gradient(w, A, y)).max() > 0.01:
        w = w - step_size * log_loss_gradient(w, A, y)
    return w
    """,
    name="descent-until-flat",
)
wrong(
    """
    w = np.zeros(A.shape[1])
    for i in range(steps):
        for j in range(len(w)):
            w[j] -= step_size * log_loss_gradient(w, A, y)[j]
    return w
    """,
    name="blind-descent-weight-by-weight",
    shows=ONE_WEIGHT_AT_A_TIME,
)

mutant("w = np.zeros A.shape[0]", shows=SHAPES_CLASH)
mutant("w = w + step_size * log_loss_gradient w, A, y", shows=WALKED_UPHILL)
