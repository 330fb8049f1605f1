from otter.test_files import test_case

OK_FORMAT = False

name = "q01"
points = 1

@test_case(points=0, hidden=False)
def test_form(hand_dot, hand_length, hand_projection, point, direction):
    from checks import Answer

    dot, length = Answer(hand_dot=hand_dot), Answer(hand_length=hand_length)
    p, v = Answer(point=point).array(2), Answer(direction=direction).array(2)
    dot.avoids({"products-not-added": p * v, "entries-crossed": p @ v[::-1]})
    dot.whole_number(0)
    length.avoids(
        {"root-forgotten": v @ v, "entries-added": v.sum(), "length-of-the-point": (p @ p) ** 0.5}
    )
    length.number(0)
    projection = Answer(hand_projection=hand_projection)
    projection.avoids(
        {
            "divided-by-squared-length": p @ v / (v @ v),
            "projected-on-the-point": p @ v / (p @ p) ** 0.5,
        }
    )
    projection.require(0 < projection.number() < p.sum(), "shadow-out-of-reach")

