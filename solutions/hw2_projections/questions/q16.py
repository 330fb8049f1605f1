"""What makes a basis."""

from checks import Mistake, hidden, public, right, wrong

RIGHT_ANGLE_DEMANDED = Mistake(
    "Assumed that a basis needs a right angle",
    "It assumes that a basis needs a right angle. Look again at the slanted grid.",
)
SIGN_OR_LENGTH = Mistake(
    "Decided by signs or lengths",
    "Signs and lengths do not decide whether a pair is a basis. Ask which points the two vectors "
    "can reach.",
)
SAME_LINE = Mistake(
    "Chose two vectors on the same line",
    "It includes a pair in which one vector is a multiple of the other. Which points can their "
    "combinations reach?",
)
ZERO_VECTOR = Mistake(
    "Chose a pair with the zero vector",
    "It includes a pair with the zero vector. Where do steps along that vector take you?",
)
NEARLY_PARALLEL = Mistake(
    "Left out a nearly parallel pair",
    "It leaves out a pair that is nearly parallel. Is either vector exactly a multiple of the "
    "other?",
)


@public
def test_form(no_basis_reason, bases):
    no_basis_reason.choices(4)
    bases.choices(6, several=True)


@hidden
def test_reason(no_basis_reason):
    no_basis_reason.picks(
        3, 4, mistakes={1: RIGHT_ANGLE_DEMANDED, 2: SIGN_OR_LENGTH, 4: SIGN_OR_LENGTH}
    )


@hidden
def test_pairs(bases):
    bases.picks(
        [2, 4, 5],
        6,
        mistakes={
            1: SAME_LINE,
            2: RIGHT_ANGLE_DEMANDED,
            3: ZERO_VECTOR,
            4: SIGN_OR_LENGTH,
            5: NEARLY_PARALLEL,
            6: SAME_LINE,
        },
    )


right(
    """
    no_basis_reason = 3
    bases = np.array([5, 2, 4])
    """,
    name="bases-as-an-array",
)
right(
    """
    no_basis_reason = [3]
    bases = {2, 4, 5}
    """,
    name="bases-as-a-set",
)
wrong(
    """
    no_basis_reason = 1
    bases = [4]
    """,
    name="bases-must-be-perpendicular",
    shows=RIGHT_ANGLE_DEMANDED,
)
wrong(
    """
    no_basis_reason = 3
    bases = [1, 2, 4, 5]
    """,
    name="bases-with-opposite-vectors",
    shows=SAME_LINE,
)
wrong(
    """
    no_basis_reason = 3
    bases = [2, 3, 4, 5]
    """,
    name="bases-with-zero",
    shows=ZERO_VECTOR,
)
wrong(
    """
    no_basis_reason = 3
    bases = [2, 4]
    """,
    name="blind-bases-without-the-narrow-pair",
    shows=NEARLY_PARALLEL,
)
