from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 1


from checks import Answer, Mistake

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which class 0 has a target of 0. `y` holds 0 and 1, but a margin "
    "needs targets of -1 and +1.",
).named("classes-for-targets")
SCORES_FOR_MARGINS = Mistake(
    "Used scores instead of margins",
    "It uses the scores where the margins belong, so it does not depend on the classes.",
).named("scores-for-margins")
NO_NEGATIVE_MARGIN = Mistake(
    "No margin is negative",
    "None of these is negative, but the weights put at least one point on the wrong side. For "
    "each point, ask whether its score has the sign of its target.",
).named("no-negative-margin")


def test_known_slips(hand_margins):
    hand_margins.array(4)
    hand_margins.avoids(
        {
            SCORES_FOR_MARGINS: [2, -3, 4, -1],
            CLASSES_FOR_TARGETS: [2, 0, 0, -1],
        }
    )
    hand_margins.require(hand_margins.array(4).min() < 0, NO_NEGATIVE_MARGIN)


@test_case(points=0, hidden=False)
def run_test_known_slips(hand_margins):
    test_known_slips(Answer(hand_margins=hand_margins))
