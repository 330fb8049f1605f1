from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 2


from checks import Answer, Mistake

SAME_WEIGHTS_TWICE = Mistake(
    "Gave the same weights twice",
    "It equals `far_weights`. The two fits should differ in the class of the far point.",
).named("same-weights-twice")
OTHER_WALK = Mistake(
    "Not the weights after these steps",
    "They are not what `descend` gives for these 41 rows. Check the classes, the step size and the "
    "number of steps, and the order of the arguments.",
).named("other-walk")


def test_form(far_weights, typo_weights):
    weights = far_weights.array(3)
    typo_weights.array(3)
    typo_weights.avoids({SAME_WEIGHTS_TWICE: weights})
    far_weights.require(1.5 < weights[1] < 3.5, OTHER_WALK)
    typo_weights.require(-1.5 < typo_weights.array(3)[2] < -0.5, OTHER_WALK)


@test_case(points=0, hidden=False)
def run_test_form(far_weights, typo_weights):
    test_form(Answer(far_weights=far_weights), Answer(typo_weights=typo_weights))
