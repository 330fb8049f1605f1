from otter.test_files import test_case

OK_FORMAT = False

name = 'q18'
points = 2


from checks import Answer, Mistake

NOT_PROBABILITIES = Mistake(
    "Gave values outside 0 to 1",
    "It has values below 0 or above 1, as scores do. Turn each score into a probability.",
).named("not-probabilities")
CLASSES_FOR_PROBABILITIES = Mistake(
    "Gave classes instead of probabilities",
    "It holds at most two different values. Keep the probabilities.",
).named("classes-for-probabilities")
HIGHER_FOR_BENIGN = Mistake(
    "The benign tumors have the higher probabilities",
    "On average, the benign tumors have the higher values. Give the probability of class 1.",
).named("higher-for-benign")


def test_form(holdout_p, holdout_y):
    p, y = holdout_p.array(369), holdout_y.labels(369)
    holdout_p.require(p.min() >= 0 and p.max() <= 1, NOT_PROBABILITIES)
    holdout_p.require(len(set(p)) > 2, CLASSES_FOR_PROBABILITIES)
    holdout_p.require(p @ (y - y.mean()) >= 0, HIGHER_FOR_BENIGN)


@test_case(points=0, hidden=False)
def run_test_form(holdout_p, holdout_y):
    test_form(Answer(holdout_p=holdout_p), Answer(holdout_y=holdout_y))
