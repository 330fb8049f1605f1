from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake
import numpy as np

CHANGED_POINTS_SCORED = Mistake(
    "Scored the changed points",
    "These are scores of the changed points. Which array holds the old ones?",
).named("changed-points-scored")
CHANGED_POINTS_FITTED = Mistake(
    "Fitted to the changed points",
    "These are the weights of the changed points. Fit again, to `old_X`.",
).named("changed-points-fitted")
WEIGHTS_OFF_CENTER = Mistake(
    "The weights do not fit the targets",
    "With four points in each class, least-squares weights give the mean point a score of 0, but "
    "these do not. Fit to `old_X` and `old_y`, keep the bias first, and do not round.",
).named("weights-off-center")
CHANGED_TABLE_USED = Mistake(
    "Started from the changed points",
    "Its column `x3` is that of `eight`. Add the two columns to `old_eight`.",
).named("changed-table-used")
ROWS_REORDERED = Mistake(
    "Changed the order of the rows", "Its rows are not in the order of `old_eight`."
).named("rows-reordered")
BIAS_LEFT_OUT = Mistake("Left out the bias", "These scores leave out the bias.").named("bias-left-out")
RESIDUALS_FOR_SCORES = Mistake(
    "Gave residuals instead of scores", "These are the residuals. Do not subtract the targets."
).named("residuals-for-scores")
OTHER_WEIGHTS_SCORED = Mistake(
    "Used `eight_weights`", "These are scores under `eight_weights`. Use `old_weights`."
).named("other-weights-scored")
NOT_THE_SCORES = Mistake(
    "Not the scores of `old_weights`",
    "These are not the exact scores of the points of `old_X` under `old_weights`. Check one on "
    "paper, and do not round.",
).named("not-the-scores")
PREDICTIONS_DO_NOT_FIT = Mistake(
    "The predictions do not match the scores",
    "It does not agree with the column `Score`. A point gets class 1 when its score is above 0, "
    "whatever its true class is.",
).named("predictions-do-not-fit")
LABELS = ["Point", "x1", "x2", "x3", "Class", "Score", "Predicted"]


def test_report_fits_the_weights(old_weights, old_report, eight_weights):
    weights = old_weights.array(4)
    old_weights.avoids({CHANGED_POINTS_FITTED: lambda: eight_weights.array(4)})
    old_weights.require(abs(weights.dot([1, 1.5, 1, 1])) < 0.01, WEIGHTS_OFF_CENTER)
    old_report.table(LABELS, rows=8)
    old_report.require((np.diff(old_report.column("Point").array(8)) == 1).all(), ROWS_REORDERED)
    points = np.array([np.ones(8), *(old_report.column(label).array(8) for label in LABELS[1:4])])
    old_report.require(list(points[3, 6:]) != [2, 0], CHANGED_TABLE_USED)

    column, scores = old_report.column("Score"), weights.dot(points)
    if not np.allclose(column.array(8), scores, rtol=0, atol=1e-5):
        column.avoids(
            {
                CHANGED_POINTS_SCORED: scores + weights[3] * np.array([0, 0, 0, 0, 0, 0, 2, -2]),
                BIAS_LEFT_OUT: scores - weights[0],
                RESIDUALS_FOR_SCORES: scores - np.repeat([-1, 1], 4),
                OTHER_WEIGHTS_SCORED: lambda: eight_weights.array(4).dot(points),
            }
        )
        column.fail(NOT_THE_SCORES)
    column = old_report.column("Predicted")
    column.require((column.labels(8) == (scores > 0)).all(), PREDICTIONS_DO_NOT_FIT)


@test_case(points=0, hidden=False)
def run_test_report_fits_the_weights(old_weights, old_report, eight_weights):
    test_report_fits_the_weights(Answer(old_weights=old_weights), Answer(old_report=old_report), Answer(eight_weights=eight_weights))
