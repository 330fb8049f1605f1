"""Learning from noise."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import TESTED_ON_KNOWN_ROWS

ALL_FEATURES_USED = Mistake(
    "Used all the features",
    "These predictions use all 400 features. Give `mean_classifier` only the chosen columns.",
)
STILL_LEAKING = Mistake(
    "The two sets of predictions are the same",
    "It is the same as `leaky_predictions`. The leaky way chooses its features once, from all the "
    "rows. `choose_then_classify` chooses its own, from `X_known` and `y_known`, out of all 400.",
)
WAYS_SWAPPED = Mistake(
    "Swapped the two ways",
    "It holds the predictions of the other way. The leaky way is the one that chooses only once.",
)
OTHER_COLUMNS_PREDICTED = Mistake(
    "Used other columns for the new rows",
    "The classifier learned from the chosen columns, but was given the first 10 columns of the "
    "new rows. Keep the same columns of both.",
)
LDA_FOR_MEANS = Mistake(
    "Used LDA", "These are LDA's predictions. This question uses `mean_classifier`."
)
OTHER_COUNT = Mistake(
    "Did not keep 10 features", "These predictions use another number of features. Keep 10."
)


@public
def test_properties(leaky_predictions, honest_predictions):
    leaky = leaky_predictions.labels(55)
    honest_predictions.labels(55)
    honest_predictions.avoids({STILL_LEAKING: leaky})


@hidden
def test_values(leaky_predictions, honest_predictions, y_noise):
    is_shuffled = not np.array_equal(y_noise.value, np.arange(55) % 2)
    study, right = reference.noise(is_shuffled), reference.right_noise_predictions(is_shuffled)
    for way, answer in enumerate([leaky_predictions, honest_predictions]):
        if np.array_equal(answer.labels(55), right[way]):
            continue

        def with_other(way=way, **changes):
            return reference.noise_predictions(study, **changes)[way]

        answer.avoids({ALL_FEATURES_USED: with_other(count=400)})
        for count in (5, 9, 11, 20):
            answer.avoids({OTHER_COUNT: with_other(count=count)})
        if np.array_equal(honest_predictions.labels(55), right[0]) and way == 0:
            answer.avoids({WAYS_SWAPPED: right[1]})
        answer.equals(
            right[way],
            mistakes={
                LDA_FOR_MEANS: with_other(scorer=reference.lda_scores),
                TESTED_ON_KNOWN_ROWS: with_other(validate=reference.fit_on_all),
                OTHER_COLUMNS_PREDICTED: lambda: reference.first_columns_predictions(study),
            },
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

ANSWER = """
once = top_features(X_noise, y_noise, 10)
leaky_predictions = cross_validate(mean_classifier, X_noise[:, once], y_noise, noise_folds)

def choose_then_classify(X_known, y_known, X_new):
    chosen = top_features(X_known, y_known, 10)
    return mean_classifier(X_known[:, chosen], y_known, X_new[:, chosen])

honest_predictions = cross_validate(choose_then_classify, X_noise, y_noise, noise_folds)
"""
wrong(
    ANSWER.replace("classify, X_noise", "classify, X_noise[:, once]"),
    name="honest-way-on-the-chosen-columns",
    shows=STILL_LEAKING,
)
wrong(
    ANSWER.replace("X_new[:, chosen]", "X_new[:, :10]"),
    name="honest-way-predicts-first-columns",
    shows=OTHER_COLUMNS_PREDICTED,
)
wrong(ANSWER.replace("y_known, 10", "y_known, 5"), name="honest-way-keeps-five", shows=OTHER_COUNT)
wrong(
    ANSWER.replace("mean_classifier", 'contenders["LDA"]'), name="noise-by-lda", shows=LDA_FOR_MEANS
)
wrong(
    ANSWER.replace("mean_classifier", "mean_scores"), name="noise-as-scores", shows="wrong-coding"
)
wrong(
    ANSWER.replace(
        "honest_predictions =", "honest_predictions = leaky_predictions\nleaky_predictions ="
    ),
    name="noise-ways-swapped",
    shows=WAYS_SWAPPED,
)
wrong(
    ANSWER.replace(
        "cross_validate(choose_then_classify, X_noise, y_noise, noise_folds)",
        "choose_then_classify(X_noise, y_noise, X_noise)",
    ),
    name="honest-way-not-cross-validated",
    shows=TESTED_ON_KNOWN_ROWS,
)
mutant("chosen_once = top_features X_noise, y_noise, 11", shows=OTHER_COUNT)
mutant("chosen = top_features X_known, y_known, 11", shows=OTHER_COUNT)
