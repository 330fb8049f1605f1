"""Mirror, then argmax."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import MIRROR, MIRROR_VECTORS, argmax_rule, mirror_rule, own, points_to_mirror

NOT_MIRRORED = Mistake(
    "Did not mirror the points",
    "These are the predictions for the unmirrored points. Classify the mirrored ones.",
)
BOTH_COLUMNS_NEGATED = Mistake(
    "Changed the sign of both columns",
    "It changes the sign of both columns, which turns the plot upside down. A mirror changes only "
    "one column.",
)
HALF_LOST = Mistake(
    "Used vectors of equal length",
    "It treats the two vectors as equally long. Look again at the malignant one.",
)
CLASSES_REVERSED = Mistake(
    "Reversed every prediction",
    "Every prediction is reversed. Check that row 0 of `V` is the benign vector, and that you "
    "change the sign of the first column.",
)
MIRROR_TIE = Mistake(
    "Predicted malignant for a tie",
    "A point whose two scores are equal was predicted malignant. Which class should a tie get?",
)


@public
def test_example(mirror_classify):
    Z = np.array([[2.0, 1], [-2, -1], [-1, 5], [1, -5], [-3, 4], [3, -4], [-3, 2], [1, 5]])
    mirror_classify.example(Z).equals(
        [1, 0, 1, 0, 0, 1, 0, 1],
        mistakes={
            NOT_MIRRORED: [0, 1, 1, 0, 1, 0, 1, 1],
            BOTH_COLUMNS_NEGATED: [1, 0, 0, 1, 0, 1, 0, 0],
            HALF_LOST: [1, 0, 1, 0, 1, 0, 0, 1],
            CLASSES_REVERSED: [0, 1, 0, 1, 1, 0, 1, 0],
        },
    )


@public
def test_tie(mirror_classify):
    result = mirror_classify.example(np.array([[0.0, 0.0], [1.0, 1.0]]))
    result.equals([0, 1], mistakes={MIRROR_TIE: [1, 1]})


@hidden
def test_unseen_points(mirror_classify, argmax_classify):
    Z = points_to_mirror()
    mirror_classify(Z).equals(
        mirror_rule(Z),
        follow={
            "argmax_classify": lambda: own(argmax_classify, argmax_rule, Z * MIRROR, MIRROR_VECTORS)
        },
        mistakes={MIRROR_TIE: lambda: 1 - argmax_rule(Z * MIRROR, MIRROR_VECTORS[::-1])},
    )


right(
    """
    mirrored = Z.copy()
    mirrored[:, 0] = -mirrored[:, 0]
    return argmax_classify(mirrored, np.array([[1, 0], [0, 0.5]]))
    """,
    name="mirror-a-copy",
)
right("return 0.5 * Z[:, 1] > -Z[:, 0]", name="mirror-by-inequality")
right("return argmax_classify(Z @ np.diag([-1, 1]), np.diag([1, 0.5]))", name="mirror-by-matrix")
right(
    """
    mirrored = np.column_stack([-Z[:, 0], Z[:, 1]])
    V = np.array([[1, 0], [0, 0.5]])
    return argmax_classify(mirrored, V)
    """,
    name="blind-mirror-by-column-stack",
)
wrong(
    "return argmax_classify(Z, np.array([[1, 0], [0, 0.5]]))",
    name="mirror-forgotten",
    shows=NOT_MIRRORED,
)
wrong(
    "return argmax_classify(-Z, np.array([[1, 0], [0, 0.5]]))",
    name="mirror-everything",
    shows=BOTH_COLUMNS_NEGATED,
)
wrong(
    "return argmax_classify(Z * [-1, 1], axis_vectors)",
    name="mirror-with-axis-vectors",
    shows=HALF_LOST,
)
wrong(
    "return argmax_classify(Z * [-1, 1], np.array([[0, 0.5], [1, 0]]))",
    name="mirror-malignant-first",
    shows=CLASSES_REVERSED,
)
wrong(
    "return 1 - argmax_classify(Z * [-1, 1], np.array([[0, 0.5], [1, 0]]))",
    name="mirror-tie-malignant",
    shows=MIRROR_TIE,
)
