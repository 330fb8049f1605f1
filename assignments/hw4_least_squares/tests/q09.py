from otter.test_files import test_case

OK_FORMAT = False

name = "q09"
points = 2

@test_case(points=0, hidden=False)
def test_weights_are_new(old_weights, eight_weights):
    from checks import Answer, usable

    answer = Answer(old_weights=old_weights)
    weights = answer.array(4)
    answer.avoids({"changed-points-fitted": lambda: usable(eight_weights, like=weights)})

@test_case(points=0, hidden=False)
def test_report_form(old_report, old_weights, eight_A):
    from checks import Answer

    report = Answer(old_report=old_report)
    report.column("Predicted").labels(8)
    scores = report.column("Score")
    scores.require(abs(scores.array(8).mean()) < 1e-5, "scores-off-centre")
    changed, weights = Answer(eight_A=eight_A), Answer(old_weights=old_weights)
    scores.avoids({"changed-points-scored": lambda: changed.array(8, 4).dot(weights.array(4))})

