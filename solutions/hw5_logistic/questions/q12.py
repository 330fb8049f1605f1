"""Test the gradient."""

import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from common_mistakes import INTEGERS_MISHANDLED, SHAPE_ERRORS, example_of
from mistakes import CLOSE, SHAPES_CLASH, WHOLE, A, W, Y, check_one_feature, made_up

NOT_MEASURED = Mistake(
    "Gave the exact gradient",
    "It is the exact gradient, as if `h` were tiny. With a large `h`, a finite difference is a "
    "little different. Use `log_loss` and the given `h`.",
)
ONE_SIDED = Mistake(
    "Moved the weight only one way",
    "It compares the loss after moving up with the loss at `w`. Move the weight down too.",
)
DIVIDED_BY_H = Mistake(
    "Divided by h", "It is twice the slope. How far apart are the two values of the weight?"
)
MULTIPLIED_BY_H = Mistake(
    "Multiplied by h",
    "It divides by 2 and then multiplies by `h`. Put the whole denominator in parentheses.",
)
ALL_WEIGHTS_MOVED = Mistake(
    "Moved all the weights together",
    "It matches adding `h` to every weight at once. Move one weight for each slope.",
)
SAME_WEIGHTS_TWICE = Mistake(
    "Found no change in the loss",
    "Every slope is 0. Check that the two losses use different weights. After `b = a`, both names "
    "refer to one array.",
)


@public
def test_examples(measured_slopes):
    raises, usual = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH), (-W, *made_up(569), 0.75)
    with example_of(measured_slopes, W, A, Y, 0.75, usual=usual, raises=raises) as result:
        result.avoids(
            {ONE_SIDED: [0.04026574, -0.165212, 0.3287914], ALL_WEIGHTS_MOVED: 0.1013734}, **CLOSE
        )
        result.equals(
            [0.02376718, -0.4362312, 0.5583523],
            mistakes={
                NOT_MEASURED: [0.0280646, -0.4603493, 0.5676427],
                ONE_SIDED: [0.08053148, -0.330424, 0.6575828],
                DIVIDED_BY_H: [0.04753436, -0.8724624, 1.116705],
                MULTIPLIED_BY_H: [0.01336904, -0.2453801, 0.3140731],
                ALL_WEIGHTS_MOVED: [0.1013734] * 3,
                SAME_WEIGHTS_TWICE: [0, 0, 0],
            },
            **CLOSE,
        )
    check_one_feature(measured_slopes, (*WHOLE, 0.75), [-0.3174549, -1.445236])


@hidden
def test_unseen_points(measured_slopes):
    for problem, h in zip(reference.unseen_problems(), (0.6, 0.9), strict=True):
        expected = reference.measured_slopes(*problem, h)
        measured_slopes(*problem, h, unchanged=True).equals(expected, **CLOSE)


right(
    """
    moves = np.eye(len(w)) * h
    return [(log_loss(w + e, A, y) - log_loss(w - e, A, y)) / 2 / h for e in moves]
    """,
    name="slopes-as-a-list",
)
right(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.astype(float), w.astype(float)
        up[j] += h
        down[j] -= h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / (2 * h)
    return slopes
    """,
    name="slopes-from-float-copies",
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.copy(), w.copy()
        up[j] += h
        down[j] -= h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / (2 * h)
    return slopes
    """,
    name="slopes-from-plain-copies",
    shows=INTEGERS_MISHANDLED,
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w, w
        up[j] += h
        down[j] -= h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / (2 * h)
    return slopes
    """,
    name="slopes-without-copies",
    shows=[SAME_WEIGHTS_TWICE, "changed-argument"],
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.astype(float), w.astype(float)
        up += h
        down -= h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / (2 * h)
    return slopes
    """,
    name="slopes-move-every-weight",
    shows=ALL_WEIGHTS_MOVED,
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.astype(float), w.astype(float)
        up[j] += h
        pass
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / h
    return slopes
    """,
    name="slopes-one-sided",
    shows=ONE_SIDED,
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.astype(float), w.astype(float)
        up[j] += h
        down[j] -= h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / h
    return slopes
    """,
    name="slopes-over-h",
    shows=DIVIDED_BY_H,
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.astype(float), w.astype(float)
        up[j] += h
        down[j] -= h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / 2 * h
    return slopes
    """,
    name="slopes-without-parentheses",
    shows=MULTIPLIED_BY_H,
)
wrong(
    """
    slopes = np.zeros(len(w))
    for j in range(len(w)):
        up, down = w.astype(float), w.astype(float)
        up[j] -= h
        down[j] += h
        slopes[j] = (log_loss(up, A, y) - log_loss(down, A, y)) / (2 * h)
    return slopes
    """,
    name="slopes-reversed",
    shows="wrong-sign",
)
wrong("return log_loss_gradient(w, A, y)", name="slopes-from-the-formula", shows=NOT_MEASURED)
wrong(
    "return (log_loss(w + h, A, y) - log_loss(w - h, A, y)) / (2 * h)",
    name="slopes-without-a-loop",
    shows=[ALL_WEIGHTS_MOVED, "wrong-shape"],
)

mutant("rise = log_loss w + move, A, y - log_loss w + move, A, y", shows=SAME_WEIGHTS_TWICE)
mutant("rise = log_loss w - move, A, y - log_loss w - move, A, y", shows=SAME_WEIGHTS_TWICE)
