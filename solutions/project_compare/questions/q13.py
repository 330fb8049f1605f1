"""Learning from noise."""

import reference
from checks import Mistake, hidden, public, right, wrong
from reference import noise_predictions, theirs

STILL_LEAKING = Mistake(
    "The two sets of predictions are the same",
    "It is the same as `leaky_predictions`. `choose_then_classify` must choose its own features, "
    "from `X_known` and `y_known`.",
)
ALL_FEATURES_USED = Mistake(
    "Used all the features",
    "These predictions use all 400 features. Give `mean_classifier` only the chosen columns.",
)


@public
def test_properties(leaky_predictions, honest_predictions):
    leaky = leaky_predictions.labels(55)
    honest_predictions.labels(55)
    honest_predictions.avoids({STILL_LEAKING: leaky})


@hidden
def test_values(leaky_predictions, honest_predictions, top_features, mean_scores, cross_validate):
    pieces = [theirs(top_features), theirs(mean_scores), theirs(cross_validate)]
    right = reference.right_noise_predictions()
    answers = [
        leaky_predictions,
        honest_predictions,
    ]
    for way, answer in enumerate(answers):
        answer.equals(
            right[way],
            follow={
                "top_features": lambda: noise_predictions(*pieces[:1])[way],
                "mean_scores": lambda: noise_predictions(*pieces[:2])[way],
                "cross_validate": lambda: noise_predictions(*pieces)[way],
            },
            mistakes={ALL_FEATURES_USED: reference.noise_predictions_from_every_feature},
        )


right(
    """
    def on_columns(columns, X_known, y_known, X_new):
        return mean_scores(X_known[:, sorted(columns)], y_known, X_new[:, sorted(columns)]) > 0


    once = top_features(X_noise, y_noise, 10)
    leaky_predictions = (
        cross_validate(lambda *rows: on_columns(once, *rows), X_noise, y_noise, noise_folds) == 1
    )
    honest_predictions = cross_validate(
        lambda X, y, X_new: on_columns(top_features(X, y, 10), X, y, X_new),
        X_noise,
        y_noise,
        noise_folds,
    )
    """,
    name="noise-with-sorted-columns",
)
wrong(
    """
    chosen_once = top_features(X_noise, y_noise, 10)
    leaky_predictions = cross_validate(
        mean_classifier, X_noise[:, chosen_once], y_noise, noise_folds
    )


    def choose_then_classify(X_known, y_known, X_new):
        chosen = top_features(X_noise, y_noise, 10)
        predictions = mean_classifier(X_known[:, chosen], y_known, X_new[:, chosen])
        return predictions


    honest_predictions = cross_validate(choose_then_classify, X_noise, y_noise, noise_folds)
    """,
    name="honest-way-uses-all-rows",
    shows=STILL_LEAKING,
)
wrong(
    """
    chosen_once = top_features(X_noise, y_noise, 10)
    leaky_predictions = cross_validate(mean_classifier, X_noise, y_noise, noise_folds)

    def choose_then_classify(X_known, y_known, X_new):
        chosen = top_features(X_known, y_known, 10)
        predictions = mean_classifier(X_known[:, chosen], y_known, X_new[:, chosen])
        return predictions

    honest_predictions = cross_validate(choose_then_classify, X_noise, y_noise, noise_folds)
    """,
    name="leaky-way-keeps-every-column",
    shows=ALL_FEATURES_USED,
)
