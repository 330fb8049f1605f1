from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake
import numpy as np

DIVIDED_BY_SQUARED_LENGTH = Mistake(
    "Divided by the squared length",
    "It counts how many copies of the vector fit into the shadow. The question asks for the "
    "shadow's own length.",
).named("divided-by-squared-length")
ENTRIES_ADDED = Mistake(
    "Used the sum of the entries as the length",
    "It uses the sum of the vector's entries as its length. That is the distance along two sides "
    "of the triangle, but the arrow is the third side.",
).named("entries-added")
LENGTH_IGNORED = Mistake(
    "Did not divide by the length",
    "It would double if the vector doubled, but the shadows would stay where they are.",
).named("length-ignored")
PRODUCTS_NOT_ADDED = Mistake(
    "Did not add the products",
    "It holds the separate products. What does a dot product do with them next?",
).named("products-not-added")
ENTRIES_CROSSED = Mistake(
    "Paired the wrong entries",
    "It pairs the first entry of one vector with the second entry of the other. Pair the entries "
    "that are in the same position.",
).named("entries-crossed")
ROOT_FORGOTTEN = Mistake(
    "Left out the square root",
    "It is the square of the length. One step of the Pythagorean theorem is left.",
).named("root-forgotten")
LENGTH_OF_THE_POINT = Mistake(
    "Found the length of the other vector",
    "It is the length of `point`. The question asks about `direction`.",
).named("length-of-the-point")
PROJECTED_ON_THE_POINT = Mistake(
    "Projected on the wrong vector",
    "It is the shadow of `direction` on `point`. The question asks for the reverse.",
).named("projected-on-the-point")
SHADOW_OUT_OF_REACH = Mistake(
    "The projection is outside the possible range",
    "The shadow in the plot is ahead of the origin, and a shadow is never longer than its arrow. "
    "Compare your number with the plot.",
).named("shadow-out-of-reach")
CARET_FOR_POWER = Mistake(
    "Wrote `^` for a power",
    "It is the number that you get by writing `^` for a power. In Python, a power is written `**`.",
).named("caret-for-power")
NOT_THE_DOT_PRODUCT = Mistake(
    "Not the dot product",
    "It is not the dot product of the two vectors that are printed above. Multiply their first "
    "entries, multiply their second entries, and add the results.",
).named("not-the-dot-product")
NOT_THE_LENGTH = Mistake(
    "Not the length of the vector",
    "Its square is not the sum of the squares of the entries of `direction`. In Python, a power "
    "is written `**`, and `** 1/2` needs parentheses around `1/2`.",
).named("not-the-length")
NOT_THE_PROJECTION = Mistake(
    "Does not follow from the other two numbers",
    "Your dot product and length are right, but it does not follow from them. Use the formula for "
    "the scalar projection, divide with `/`, and do not round.",
).named("not-the-projection")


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


@test_case(points=0, hidden=False)
def run_test_form(hand_dot, hand_length, hand_projection, point, direction):
    test_form(Answer(hand_dot=hand_dot), Answer(hand_length=hand_length), Answer(hand_projection=hand_projection), Answer(point=point), Answer(direction=direction))
