from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 2


from checks import Answer, Mistake

LATER_TIE_SKIPPED = Mistake(
    "Skipped a margin of exactly 0",
    "It matches a run in which a later margin of exactly 0 caused no update. Read the tie rule.",
).named("later-tie-skipped")
NEVER_UPDATED = Mistake(
    "The weights never moved",
    "Every weight is still 0. At the start every margin is exactly 0. What should happen then?",
).named("never-updated")
PASS_UNFINISHED = Mistake(
    "Stopped before the end of the pass",
    "These are the weights after point 2 or point 3. Visit all four points.",
).named("pass-unfinished")
TARGET_LEFT_OUT = Mistake(
    "Added a row of class 0",
    "It matches a pass in which the row of point 3 is added. Multiply it by its target first.",
).named("target-left-out")


def test_known_slips(hand_weights):
    hand_weights.array(3)
    hand_weights.avoids(
        {
            NEVER_UPDATED: [0, 0, 0],
            LATER_TIE_SKIPPED: [1, 2, -1],
            PASS_UNFINISHED: [0, 1, -3],
            TARGET_LEFT_OUT: [1, 4, -2],
        }
    )
    hand_weights.avoids({PASS_UNFINISHED: [-1, -2, -4]})


@test_case(points=0, hidden=False)
def run_test_known_slips(hand_weights):
    test_known_slips(Answer(hand_weights=hand_weights))
