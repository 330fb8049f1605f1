from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake, usable

CHANGED_POINTS_FITTED = Mistake(
    "Fitted to the changed points",
    "These are the weights of the changed points. Fit again, to `old_X`.",
).named("changed-points-fitted")
SCORES_OFF_CENTRE = Mistake(
    "The scores do not have mean 0",
    "With four points in each class, least-squares scores have a mean of 0, but these do not. "
    "Include the bias, and use `old_weights` with `old_X`.",
).named("scores-off-centre")
CHANGED_POINTS_SCORED = Mistake(
    "Scored the changed points",
    "These are scores of the changed points. Which array holds the old ones?",
).named("changed-points-scored")


def test_weights_are_new(old_weights, eight_weights):
    weights = old_weights.array(4)
    old_weights.avoids({CHANGED_POINTS_FITTED: lambda: usable(eight_weights, like=weights)})


def test_report_form(old_report, old_weights, eight_A):
    old_report.column("Predicted").labels(8)
    scores = old_report.column("Score")
    scores.require(abs(scores.array(8).mean()) < 1e-5, SCORES_OFF_CENTRE)
    scores.avoids({CHANGED_POINTS_SCORED: lambda: eight_A.array(8, 4).dot(old_weights.array(4))})


@test_case(points=0, hidden=False)
def run_test_weights_are_new(old_weights, eight_weights):
    test_weights_are_new(Answer(old_weights=old_weights), Answer(eight_weights=eight_weights))


@test_case(points=0, hidden=False)
def run_test_report_form(old_report, old_weights, eight_A):
    test_report_form(Answer(old_report=old_report), Answer(old_weights=old_weights), Answer(eight_A=eight_A))
