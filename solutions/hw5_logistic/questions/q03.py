"""Margins, as a function."""

import reference
from checks import Mistake, hidden, public, right, wrong
from common_mistakes import SHAPE_ERRORS, TIED_TO_THE_NOTEBOOK, TWO_FEATURES_ASSUMED, example_of
from mistakes import (
    BIAS_LEFT_OUT,
    CLASSES_FOR_TARGETS,
    SCORES_FOR_MARGINS,
    SHAPES_CLASH,
    WHOLE,
    A,
    W,
    Y,
    check_one_feature,
    made_up,
)

ONE_TOTAL = Mistake(
    "Added up the margins",
    "It is the sum of the margins. Between two flat arrays, `@` adds up the products, while `*` "
    "keeps one for each point.",
)
MARGIN_SIGNS_LOST = Mistake(
    "Lost the signs of the margins",
    "These are the absolute values of the margins. A point on the wrong side has a negative one.",
)
ONLY_SIGNS = Mistake(
    "Kept only the signs", "These are the signs of the margins. Keep their sizes too."
)


@public
def test_examples(margins):
    raises = dict.fromkeys(SHAPE_ERRORS, SHAPES_CLASH)
    with example_of(margins, W, A, Y, usual=(W, *made_up(4)), raises=raises) as result:
        result.equals(
            [-2.25, -1.875, -1.5, 1.375, 0.25],
            mistakes={
                SCORES_FOR_MARGINS: [-2.25, 1.875, 1.5, 1.375, 0.25],
                CLASSES_FOR_TARGETS: [-2.25, 0, 0, 1.375, 0.25],
                BIAS_LEFT_OUT: [-2.75, -1.375, -1, 0.875, -0.25],
                MARGIN_SIGNS_LOST: [2.25, 1.875, 1.5, 1.375, 0.25],
                ONE_TOTAL: -4,
                ONLY_SIGNS: [-1, -1, -1, 1, 1],
            },
        )
    check_one_feature(margins, WHOLE, [-3, -3, 1, -5])


@hidden
def test_unseen_points(margins):
    for problem in reference.unseen_problems():
        margins(*problem, unchanged=True).equals(reference.margins(*problem))


right("return np.where(y == 1, A @ w, -(A @ w))", name="margins-by-where")
right(
    "return np.array([np.dot(w, a) * (1 if c else -1) for a, c in zip(A, y)])",
    name="margins-in-a-loop",
)
wrong("return A @ w", name="margins-are-scores", shows=SCORES_FOR_MARGINS)
wrong("return y * (A @ w)", name="margins-from-classes", shows=CLASSES_FOR_TARGETS)
wrong("return (2 * y - 1) * (A[:, 1:] @ w[1:])", name="margins-without-bias", shows=BIAS_LEFT_OUT)
wrong("return np.abs(A @ w)", name="margins-as-distances", shows=MARGIN_SIGNS_LOST)
wrong("return (2 * y - 1) @ (A @ w)", name="margins-added-up", shows=[ONE_TOTAL, "wrong-shape"])
wrong("return (2 * y - 1) * np.sign(A @ w)", name="margins-of-signs", shows=ONLY_SIGNS)
wrong("return (1 - 2 * y) * (A @ w)", name="margins-targets-swapped", shows="wrong-sign")
wrong(
    "return (2 * y - 1) * A @ w",
    name="margins-without-parentheses",
    shows=[SHAPES_CLASH, "raised-error"],
)
wrong(
    "return (2 * four_y - 1) * (A @ w)",
    name="margins-of-four-y",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    "return (2 * y - 1) * (w[0] + w[1] * A[:, 1] + w[2] * A[:, 2])",
    name="margins-of-two-features",
    shows=[TWO_FEATURES_ASSUMED, "raised-error"],
)
wrong(
    """
    y[y == 0] = -1
    return y * (A @ w)
    """,
    name="margins-overwrite-the-classes",
    shows="changed-argument",
)
