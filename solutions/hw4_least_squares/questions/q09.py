"""The points of Homework 3."""

from checks import Mistake, hidden, public, right, usable, wrong
from reference import RIGHT, follow

CHANGED_POINTS_FITTED = Mistake(
    "Fitted to the changed points",
    "These are the weights of the changed points. Fit again, to `old_X`.",
)
SCORES_OFF_CENTRE = Mistake(
    "The scores do not have mean 0",
    "With four points in each class, least-squares scores have a mean of 0, but these do not. "
    "Include the bias, and use `old_weights` with `old_X`.",
)
CHANGED_POINTS_SCORED = Mistake(
    "Scored the changed points",
    "These are scores of the changed points. Which array holds the old ones?",
)


@public
def test_weights_are_new(old_weights, eight_weights):
    weights = old_weights.array(4)
    old_weights.avoids({CHANGED_POINTS_FITTED: lambda: usable(eight_weights, like=weights)})


@public
def test_report_form(old_report, old_weights, eight_A):
    old_report.column("Predicted").labels(8)
    scores = old_report.column("Score")
    scores.require(abs(scores.array(8).mean()) < 1e-5, SCORES_OFF_CENTRE)
    scores.avoids({CHANGED_POINTS_SCORED: lambda: eight_A.array(8, 4).dot(old_weights.array(4))})


@hidden
def test_weights(old_weights, fit_least_squares):
    old_weights.equals(
        RIGHT.old_weights,
        follow=follow("old_weights", fit_least_squares=fit_least_squares),
        mistakes={CHANGED_POINTS_FITTED: RIGHT.eight_weights},
    )


@hidden
def test_report(old_report, old_weights, add_ones, predict):
    old_report.column("Score").equals(
        RIGHT.old_scores,
        follow=follow("old_scores", old_weights=old_weights, add_ones=add_ones),
        mistakes={CHANGED_POINTS_SCORED: RIGHT.eight_A @ RIGHT.old_weights},
    )
    old_report.column("Predicted").equals(
        RIGHT.old_predictions,
        follow=follow(
            "old_predictions",
            old_weights=old_weights,
            predict=predict,
            add_ones=add_ones,
        ),
    )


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
    shows=SCORES_OFF_CENTRE,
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
