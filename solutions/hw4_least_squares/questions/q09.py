"""The points of Homework 3."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from reference import EIGHT_Y, OLD_X, RIGHT, with_their

CHANGED_POINTS_SCORED = Mistake(
    "Scored the changed points",
    "These are scores of the changed points. Which array holds the old ones?",
)
CHANGED_POINTS_FITTED = Mistake(
    "Fitted to the changed points",
    "These are the weights of the changed points. Fit again, to `old_X`.",
)
WEIGHTS_OFF_CENTER = Mistake(
    "The weights do not fit the targets",
    "With four points in each class, least-squares weights give the mean point a score of 0, but "
    "these do not. Fit to `old_X` and `old_y`, keep the bias first, and do not round.",
)
CHANGED_TABLE_USED = Mistake(
    "Started from the changed points",
    "Its column `x3` is that of `eight`. Add the two columns to `old_eight`.",
)
ROWS_REORDERED = Mistake(
    "Changed the order of the rows", "Its rows are not in the order of `old_eight`."
)
BIAS_LEFT_OUT = Mistake("Left out the bias", "These scores leave out the bias.")
RESIDUALS_FOR_SCORES = Mistake(
    "Gave residuals instead of scores", "These are the residuals. Do not subtract the targets."
)
OTHER_WEIGHTS_SCORED = Mistake(
    "Used `eight_weights`", "These are scores under `eight_weights`. Use `old_weights`."
)
NOT_THE_SCORES = Mistake(
    "Not the scores of `old_weights`",
    "These are not the exact scores of the points of `old_X` under `old_weights`. Check one on "
    "paper, and do not round.",
)
PREDICTIONS_DO_NOT_FIT = Mistake(
    "The predictions do not match the scores",
    "It does not agree with the column `Score`. A point gets class 1 when its score is above 0, "
    "whatever its true class is.",
)
LABELS = ["Point", "x1", "x2", "x3", "Class", "Score", "Predicted"]


@public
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


@hidden
def test_weights(old_weights, fit_least_squares):
    own = with_their(fit_least_squares=fit_least_squares)
    old_weights.equals(
        RIGHT.old_weights,
        also=[lambda: own().old_weights],
        mistakes={CHANGED_POINTS_FITTED: RIGHT.eight_weights},
    )


@hidden
def test_report(old_report, fit_least_squares):
    def report(working):
        columns = [np.arange(1, 9), *OLD_X.T, EIGHT_Y, working.old_scores, working.old_predictions]
        return dict(zip(LABELS, columns, strict=True))

    own = with_their(fit_least_squares=fit_least_squares)
    old_report.equals(report(RIGHT), also=[lambda: report(own())])


right(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = old_weights[0] + old_X @ old_weights[1:]
    classes = scores > 0
    old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    """,
    name="report-column-by-column",
)
wrong(
    """
    old_weights = fit_least_squares(eight_X, eight_y)
    scores = add_ones(old_X) @ old_weights
    classes = predict(old_weights, old_X)
    old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    """,
    name="report-from-changed-points",
    shows=CHANGED_POINTS_FITTED,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = eight_A @ old_weights
    classes = predict(old_weights, old_X)
    old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    """,
    name="report-scores-changed-points",
    shows=CHANGED_POINTS_SCORED,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = old_X @ old_weights[1:]
    classes = predict(old_weights, old_X)
    old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    """,
    name="report-without-bias",
    shows=BIAS_LEFT_OUT,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ old_weights
    classes = np.sign(scores)
    old_report = old_eight.with_column("Score", scores).with_column("Predicted", classes)
    """,
    name="report-signs",
    shows="wrong-coding",
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ old_weights
    classes = predict(old_weights, old_X)
    old_report = eight.with_columns("Score", scores, "Predicted", classes)
    """,
    name="report-on-the-changed-table",
    shows=CHANGED_TABLE_USED,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ old_weights
    classes = predict(old_weights, old_X)
    old_report = old_eight.with_columns("Score", scores, "Predicted", classes).sort("Score")
    """,
    name="report-sorted-by-score",
    shows=ROWS_REORDERED,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ old_weights
    classes = predict(old_weights, old_X)
    old_report = Table().with_columns("Score", scores, "Predicted", classes)
    """,
    name="report-of-two-columns",
    shows="wrong-columns",
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ old_weights
    classes = old_y
    old_report = old_eight.with_columns("Score", scores, "Predicted", classes)
    """,
    name="report-true-classes",
    shows=PREDICTIONS_DO_NOT_FIT,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ old_weights - to_targets(old_y)
    classes = predict(old_weights, old_X)
    old_report = old_eight.with_columns("Score", scores, "Predicted", classes)
    """,
    name="report-residuals",
    shows=RESIDUALS_FOR_SCORES,
)
wrong(
    """
    old_weights = fit_least_squares(old_X, old_y)
    scores = add_ones(old_X) @ eight_weights
    classes = predict(old_weights, old_X)
    old_report = old_eight.with_columns("Score", scores, "Predicted", classes)
    """,
    name="report-scores-with-eight-weights",
    shows=OTHER_WEIGHTS_SCORED,
)
