"""One projection by hand."""

import numpy as np
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import DIVIDED_BY_SQUARED_LENGTH, ENTRIES_ADDED, LENGTH_IGNORED, PRODUCTS_NOT_ADDED
from reference import hand_vectors

ENTRIES_CROSSED = Mistake(
    "Paired the wrong entries",
    "It pairs the first entry of one vector with the second entry of the other. Pair the entries "
    "that are in the same position.",
)
ROOT_FORGOTTEN = Mistake(
    "Left out the square root",
    "It is the square of the length. One step of the Pythagorean theorem is left.",
)
LENGTH_OF_THE_POINT = Mistake(
    "Found the length of the other vector",
    "It is the length of `point`. The question asks about `direction`.",
)
PROJECTED_ON_THE_POINT = Mistake(
    "Projected on the wrong vector",
    "It is the shadow of `direction` on `point`. The question asks for the reverse.",
)
SHADOW_OUT_OF_REACH = Mistake(
    "The projection is outside the possible range",
    "The shadow in the plot is ahead of the origin, and a shadow is never longer than its arrow. "
    "Compare your number with the plot.",
)
CARET_FOR_POWER = Mistake(
    "Wrote `^` for a power",
    "It is the number that you get by writing `^` for a power. In Python, a power is written `**`.",
)
NOT_THE_DOT_PRODUCT = Mistake(
    "Not the dot product",
    "It is not the dot product of the two vectors that are printed above. Multiply their first "
    "entries, multiply their second entries, and add the results.",
)
NOT_THE_LENGTH = Mistake(
    "Not the length of the vector",
    "Its square is not the sum of the squares of the entries of `direction`. In Python, a power "
    "is written `**`, and `** 1/2` needs parentheses around `1/2`.",
)
NOT_THE_PROJECTION = Mistake(
    "Does not follow from the other two numbers",
    "Your dot product and length are right, but it does not follow from them. Use the formula for "
    "the scalar projection, divide with `/`, and do not round.",
)


@public
def test_form(hand_dot, hand_length, hand_projection, point, direction):
    p, v = point.array(2), direction.array(2)
    hand_dot.avoids({PRODUCTS_NOT_ADDED: p * v, ENTRIES_CROSSED: p @ v[::-1]})
    hand_dot.require(np.isclose(hand_dot.number(), sum(p * v)), NOT_THE_DOT_PRODUCT)
    hand_length.avoids(
        {ROOT_FORGOTTEN: v @ v, ENTRIES_ADDED: v.sum(), LENGTH_OF_THE_POINT: (p @ p) ** 0.5}
    )
    a, b = v.astype(int)
    for squared in (a ^ (2 + b) ^ 2, b ^ (2 + a) ^ 2, (a ^ 2) + (b ^ 2)):
        hand_length.avoids({CARET_FOR_POWER: squared**0.5})
    hand_length.require(np.isclose(hand_length.number(0) ** 2, v @ v), NOT_THE_LENGTH)
    hand_projection.avoids(
        {
            LENGTH_IGNORED: p @ v,
            DIVIDED_BY_SQUARED_LENGTH: p @ v / (v @ v),
            PROJECTED_ON_THE_POINT: p @ v / (p @ p) ** 0.5,
        }
    )
    hand_projection.require(0 < hand_projection.number() < p.sum(), SHADOW_OUT_OF_REACH)
    product = hand_projection.number() * hand_length.number()
    hand_projection.require(np.isclose(product, hand_dot.number()), NOT_THE_PROJECTION)


@hidden
def test_values(hand_dot, hand_length, hand_projection):
    p, v = hand_vectors()
    hand_dot.equals(p @ v)
    hand_length.equals(np.hypot(*v))
    hand_projection.equals(p @ v / np.hypot(*v))


right(
    """
    hand_dot = np.dot(point, direction)
    hand_length = np.hypot(*direction)
    hand_projection = point @ (direction / hand_length)
    """,
    name="hand-values-by-numpy",
)
right(
    """
    hand_dot = int(sum(point * direction))
    hand_length = round(sum(direction**2) ** 0.5)
    hand_projection = round(hand_dot / hand_length, 1)
    """,
    name="hand-values-as-python-numbers",
)
wrong(
    """
    hand_dot = point * direction
    hand_length = np.linalg.norm(direction)
    hand_projection = hand_dot / hand_length
    """,
    name="dot-with-star",
    shows=[PRODUCTS_NOT_ADDED, "wrong-shape"],
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = sum(direction**2)
    hand_projection = hand_dot / hand_length
    """,
    name="length-without-root",
    shows=ROOT_FORGOTTEN,
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = sum(direction)
    hand_projection = hand_dot / hand_length
    """,
    name="length-as-sum",
    shows=ENTRIES_ADDED,
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = np.linalg.norm(point)
    hand_projection = hand_dot / np.linalg.norm(direction)
    """,
    name="length-of-p",
    shows=LENGTH_OF_THE_POINT,
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = np.linalg.norm(direction)
    hand_projection = hand_dot * hand_length
    """,
    name="hand-projection-multiplied",
    shows=SHADOW_OUT_OF_REACH,
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = np.linalg.norm(direction)
    hand_projection = hand_dot / np.linalg.norm(point)
    """,
    name="hand-projection-on-p",
    shows=PROJECTED_ON_THE_POINT,
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = (direction[0]^2 + direction[1]^2) ** 0.5
    hand_projection = hand_dot / hand_length
    """,
    name="length-with-carets",
    shows=CARET_FOR_POWER,
)
wrong(
    """
    hand_dot = point @ direction
    hand_length = (direction[0] ** 2 + direction[1] ** 2) ** 1/2
    hand_projection = hand_dot / hand_length
    """,
    name="length-halved",
    shows=NOT_THE_LENGTH,
)
wrong(
    """
    hand_dot = point @ direction[::-1]
    hand_length = np.linalg.norm(direction)
    hand_projection = hand_dot / hand_length
    """,
    name="dot-crossed",
    shows=ENTRIES_CROSSED,
)
wrong(
    """
    hand_dot = sum(point) * sum(direction)
    hand_length = np.linalg.norm(direction)
    hand_projection = hand_dot / hand_length
    """,
    name="dot-of-sums",
    shows=NOT_THE_DOT_PRODUCT,
)
mutant("hand_dot = point[0] * direction[0] + point[0] * direction[1]", shows=NOT_THE_DOT_PRODUCT)
mutant("hand_dot = point[0] * direction[0] + point[1] * direction[0]", shows=NOT_THE_DOT_PRODUCT)
mutant("hand_dot = point[0] * direction[0] - point[1] * direction[1]", shows=NOT_THE_DOT_PRODUCT)
mutant("hand_dot = point[0] * direction[1] + point[1] * direction[1]", shows=NOT_THE_DOT_PRODUCT)
mutant("hand_dot = point[1] * direction[0] + point[1] * direction[1]", shows=NOT_THE_DOT_PRODUCT)
mutant("hand_length = direction[0] ** 2 + direction[0] ** 2 ** 0.5", shows=NOT_THE_LENGTH)
mutant("hand_length = direction[0] ** 2 + direction[1] ** 3 ** 0.5", shows=NOT_THE_LENGTH)
mutant("hand_length = direction[0] ** 2 - direction[1] ** 2 ** 0.5", shows=NOT_THE_LENGTH)
mutant("hand_length = direction[0] ** 3 + direction[1] ** 2 ** 0.5", shows=NOT_THE_LENGTH)
mutant("hand_length = direction[1] ** 2 + direction[1] ** 2 ** 0.5", shows=NOT_THE_LENGTH)
wrong(
    """
    hand_dot = point @ direction
    hand_length = np.linalg.norm(direction)
    hand_projection = hand_length / hand_dot
    """,
    name="hand-projection-upside-down",
    shows=NOT_THE_PROJECTION,
)
