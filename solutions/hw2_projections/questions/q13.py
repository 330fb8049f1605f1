"""Mirror, then argmax."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, wrong
from reference import mirror_rule, points_to_mirror

NOT_MIRRORED = Mistake(
    "Did not mirror the points",
    "These are the predictions for the unmirrored points. Classify the mirrored ones.",
)
BOTH_COLUMNS_NEGATED = Mistake(
    "The second column counts the wrong way",
    "In these predictions, a larger second column counts as more benign. Check that you change "
    "the sign of only the first column, and check the two vectors.",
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
Z_CHANGED = Mistake(
    "Changed `Z`",
    "The question asks you to leave `Z` as it is. After `mirrored = Z`, both names refer to the "
    "same array, so change a copy instead.",
)
HALF_ON_BENIGN = Mistake(
    "Gave the shorter vector to the benign class",
    "It treats the benign vector as the shorter one. Which class has the 0.5?",
)
SECOND_COLUMN_IGNORED = Mistake(
    "The second column has no effect",
    "These predictions depend only on the first column. Check the malignant vector: an array of "
    "integers stores 0.5 as 0.",
)


@public
def test_examples(mirror_classify):
    Z = np.array([[2.0, 1], [-2, -1], [-1, 5], [1, -5], [-3, 4], [3, -4], [-3, 2], [1, 5], [-3, 1]])
    mirror_classify.example(Z, unchanged=Z_CHANGED).equals(
        [1, 0, 1, 0, 0, 1, 0, 1, 0],
        mistakes={
            NOT_MIRRORED: [0, 1, 1, 0, 1, 0, 1, 1, 1],
            BOTH_COLUMNS_NEGATED: [1, 0, 0, 1, 0, 1, 0, 0, 0],
            HALF_LOST: [1, 0, 1, 0, 1, 0, 0, 1, 0],
            HALF_ON_BENIGN: [1, 0, 1, 0, 1, 0, 1, 1, 0],
            SECOND_COLUMN_IGNORED: [1, 0, 0, 1, 0, 1, 0, 1, 0],
            CLASSES_REVERSED: [0, 1, 0, 1, 1, 0, 1, 0, 1],
        },
    )
    # The first point is a tie, and the others are just beside it.
    result = mirror_classify.example(np.array([[-1.5, 3], [-1.5, 3.25], [-1.5, 2.75]]))
    result.equals([0, 1, 0], mistakes={MIRROR_TIE: [1, 1, 0]})


@hidden
def test_unseen_points(mirror_classify):
    Z = points_to_mirror()
    mirror_classify(Z, unchanged=Z_CHANGED).equals(
        mirror_rule(Z), cases={"the two scores are equal": Z @ [2, 1] == 0}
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
wrong(
    """
    mirrored = Z
    mirrored[:, 0] = -mirrored[:, 0]
    return argmax_classify(mirrored, np.array([[1, 0], [0, 0.5]]))
    """,
    name="mirror-in-place",
    shows=Z_CHANGED,
)
wrong(
    """
    V = axis_vectors.copy()
    V[1, 1] = 0.5
    return argmax_classify(Z * [-1, 1], V)
    """,
    name="half-stored-in-integers",
    shows=SECOND_COLUMN_IGNORED,
)
wrong(
    "return argmax_classify(Z * [-1, 1], np.array([[0.5, 0], [0, 1]]))",
    name="half-for-benign",
    shows=HALF_ON_BENIGN,
)
wrong(
    "return argmax_classify(standard_units(Z, Z) * [-1, 1], np.array([[1, 0], [0, 0.5]]))",
    name="mirror-standardized-again",
)
wrong(
    "return argmax_classify(Z_train * [-1, 1], np.array([[1, 0], [0, 0.5]]))",
    name="mirror-of-z-train",
    shows="wrong-shape",
)
mutant("V = np.array [[1, 1], [0, 0.5]]", shows=BOTH_COLUMNS_NEGATED)
mutant("mirrored = Z * np.array [-1, 0]", shows=SECOND_COLUMN_IGNORED)
mutant("mirrored = Z * np.array [1, 1]", shows=NOT_MIRRORED)
