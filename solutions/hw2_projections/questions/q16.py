"""What makes a basis."""

from checks import Mistake, hidden, mutant, public, right, wrong

RIGHT_ANGLE_DEMANDED = Mistake(
    "Assumed that a basis needs a right angle",
    "A basis does not need a right angle. Look again at the slanted grid.",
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
SLANTED_PAIR_LEFT_OUT = Mistake(
    "Left out a slanted pair",
    "It leaves out a pair whose vectors are not perpendicular, but reach every point. Look again "
    "at the slanted grid.",
)
PERPENDICULAR_PAIR_LEFT_OUT = Mistake(
    "Left out a perpendicular pair",
    "It leaves out a pair of perpendicular vectors. Their signs, lengths and order do not matter. "
    "Which points can they reach?",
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
            2: SLANTED_PAIR_LEFT_OUT,
            3: ZERO_VECTOR,
            4: PERPENDICULAR_PAIR_LEFT_OUT,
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
    shows=[RIGHT_ANGLE_DEMANDED, SLANTED_PAIR_LEFT_OUT],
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
wrong(
    """
    no_basis_reason = 3
    bases = [4, 5]
    """,
    name="bases-without-the-slanted-pair",
    shows=SLANTED_PAIR_LEFT_OUT,
)
wrong(
    """
    no_basis_reason = 3
    bases = [2, 5]
    """,
    name="bases-without-the-negative-entry",
    shows=PERPENDICULAR_PAIR_LEFT_OUT,
)
wrong(
    """
    no_basis_reason = 2
    bases = [2, 4, 5]
    """,
    name="reason-is-the-sign",
    shows=SIGN_OR_LENGTH,
)
mutant("bases = [2, 4, 6]", shows=SAME_LINE)
mutant("bases = [2, 5, 5]", shows=PERPENDICULAR_PAIR_LEFT_OUT)
mutant("bases = [3, 4, 5]", shows=ZERO_VECTOR)
mutant("no_basis_reason = 4", shows=SIGN_OR_LENGTH)
