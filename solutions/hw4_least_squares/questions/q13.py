"""Unstable weights."""

import numpy as np
from checks import (
    Answer,
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from reference import RIGHT, Working, resamples, split, with_their

FITS_RUN_TOGETHER = Mistake(
    "Joined all the fits into one flat array",
    "It is one flat array of 90 numbers, which is what `np.append` makes. Collect the fits in a "
    "list, and turn that list into an array.",
)
SAME_FIT_EVERY_TIME = Mistake(
    "All the fits are the same", "All 30 fits are the same. Use `rows` to select each resample."
)
CLASSES_NOT_RESAMPLED = Mistake(
    "Did not resample the classes",
    "The features were resampled but the classes were not, so they no longer match. Select the "
    "same rows of both.",
)
NOT_THE_SD_OF_A_WEIGHT = Mistake(
    "Not the SD of any one weight",
    "It is not the SD of any one column of `twin_weights`. Select the 30 weights on radius, and "
    "use `np.std` on only those.",
)
BIAS_FOR_RADIUS = Mistake(
    "Used the bias instead of radius",
    "It is the SD of the bias. Which column holds the weight on radius?",
)
BIAS_IN_THE_SUM = Mistake(
    "Included the bias in the sum", "The sums include the bias. Add only the two feature weights."
)
ALL_FEATURES_FITTED = Mistake(
    "Fitted to all 30 features",
    "Each fit has 31 weights, so it uses all 30 features. Use `twin_X`.",
)
ROW_FOR_COLUMN = Mistake(
    "Used a row instead of a column",
    "It is the SD of one row of `twin_weights`, which holds the three weights of a single fit. The "
    "30 weights on radius are a column.",
)
PERIMETER_FOR_RADIUS = Mistake(
    "Used perimeter instead of radius",
    "It is the SD of the last column, which is for perimeter. Columns are counted from 0.",
)
SUM_IS_NOT_STEADIER = Mistake(
    "Not the SD of the sums",
    "It is not the SD of the 30 sums. Add the two columns of `twin_weights` that belong to the "
    "features, not two rows or two SDs. Then use `np.std` once.",
)
VARIANCE_FOR_SD = Mistake(
    "Gave the variance instead of the SD", "It is the variance. The question asks for the SD."
)
FIRST_TWO_FEATURES = Mistake(
    "Fitted to radius and texture",
    "These fits use the first two columns of `train_X`, which are radius and texture. Use "
    "`twin_X`.",
)
CLASSES_OF_OTHER_ROWS = Mistake(
    "Used the classes of other rows",
    "These fits use classes from the validation rows. The classes of `twin_X` are `train_y`.",
)
REPEATS_DROPPED = Mistake(
    "Used each row only once",
    "These fits leave out the repeats in each resample. A row that is drawn twice should count "
    "twice.",
)


def is_sd_of(values, answer):
    """With either divisor. The rows of `values` are the resamples."""
    variances = np.var(values, axis=0) * np.array([[1], [30 / 29]])
    return np.isclose(answer.number(0) ** 2, variances, rtol=1e-4).any()


@public
def test_fits_and_their_spreads(
    twin_weights, radius_sd, sum_sd, fit_least_squares, twin_X, train_y, resamples
):
    twin_weights.require(twin_weights.array().shape != (90,), FITS_RUN_TOGETHER)
    twin_weights.require(twin_weights.array().shape != (30, 31), ALL_FEATURES_FITTED)
    weights = twin_weights.array(30, 3)
    twin_weights.require(weights.std(axis=0).max() > 1e-9, SAME_FIT_EVERY_TIME)

    def with_classes_out_of_step():
        first_rows = resamples.array(30, 60)[0].astype(int)
        return fit_least_squares(twin_X.array(60, 2)[first_rows], train_y).array(3)

    Answer(twin_weights=weights[0]).avoids({CLASSES_NOT_RESAMPLED: with_classes_out_of_step})

    bias, radius, perimeter = weights.T
    if not is_sd_of(radius, radius_sd):
        radius_sd.require(not is_sd_of(bias, radius_sd), BIAS_FOR_RADIUS)
        radius_sd.require(not is_sd_of(perimeter, radius_sd), PERIMETER_FOR_RADIUS)
        radius_sd.avoids({VARIANCE_FOR_SD: np.var(radius)})
        radius_sd.require(
            not np.isclose(radius_sd.number(), weights.std(axis=1)).any(), ROW_FOR_COLUMN
        )
        radius_sd.fail(NOT_THE_SD_OF_A_WEIGHT)
    if not is_sd_of(radius + perimeter, sum_sd):
        sum_sd.avoids(
            {
                BIAS_IN_THE_SUM: weights.sum(axis=1).std(),
                VARIANCE_FOR_SD: np.var(radius + perimeter),
            }
        )
        sum_sd.fail(SUM_IS_NOT_STEADIER)


@hidden
def test_weights(twin_weights, twin_X, fit_least_squares):
    X, y, fit = RIGHT.twin_X, RIGHT.train_y, RIGHT.fit_least_squares
    own = with_their(twin_X=twin_X, fit_least_squares=fit_least_squares)
    twin_weights.equals(
        RIGHT.twin_weights,
        also=[lambda: own().twin_weights],
        mistakes={
            CLASSES_NOT_RESAMPLED: lambda: [fit(X[rows], y) for rows in resamples()],
            FIRST_TWO_FEATURES: lambda: Working(twin_X=RIGHT.train_X[:, :2]).twin_weights,
            CLASSES_OF_OTHER_ROWS: lambda: Working(train_y=split()["validation"][1]).twin_weights,
            REPEATS_DROPPED: lambda: [
                fit(X[rows], y[rows]) for rows in map(np.unique, resamples())
            ],
        },
    )


@hidden
def test_spreads(radius_sd, sum_sd, twin_X, fit_least_squares):
    own = with_their(twin_X=twin_X, fit_least_squares=fit_least_squares)
    for answer, spread in ((radius_sd, Working.radius_sd), (sum_sd, Working.sum_sd)):
        answer.equals(
            spread(RIGHT, unbiased=False),
            also=[
                spread(RIGHT, unbiased=True),
                lambda: spread(own(), unbiased=False),
                lambda: spread(own(), unbiased=True),
            ],
        )


right(
    """
    fits = [fit_least_squares(twin_X[rows], train_y[rows]) for rows in resamples]
    twin_weights = np.array(fits)
    radius_sd = twin_weights[:, 1].std(ddof=1)
    sum_sd = np.std(twin_weights @ [0, 1, 1], ddof=1)
    """,
    name="spreads-with-n-less-one",
)
wrong(
    """
    fits = [fit_least_squares(twin_X[rows], train_y) for rows in resamples]
    twin_weights = np.array(fits)
    radius_sd = twin_weights[:, 1].std()
    sum_sd = twin_weights[:, 1:].sum(axis=1).std()
    """,
    name="twins-classes-in-old-order",
    shows=CLASSES_NOT_RESAMPLED,
)
wrong(
    """
    fits = [fit_least_squares(twin_X, train_y) for rows in resamples]
    twin_weights = np.array(fits)
    radius_sd = twin_weights[:, 1].std()
    sum_sd = twin_weights[:, 1:].sum(axis=1).std()
    """,
    name="twins-rows-unused",
    shows=SAME_FIT_EVERY_TIME,
)
wrong(
    """
    fits = [fit_least_squares(twin_X[rows], train_y[rows]) for rows in resamples]
    twin_weights = np.array(fits)
    radius_sd = twin_weights[:, 1].std()
    sum_sd = twin_weights[:, 1].std() + twin_weights[:, 2].std()
    """,
    name="twins-sds-added",
    shows=SUM_IS_NOT_STEADIER,
)
wrong(
    """
    fits = [fit_least_squares(twin_X[rows], train_y[rows]) for rows in resamples]
    twin_weights = np.array(fits)
    radius_sd = twin_weights[:, 1].std()
    sum_sd = twin_weights.sum(axis=1).std()
    """,
    name="twins-bias-summed",
    shows=BIAS_IN_THE_SUM,
)
wrong(
    """
    twin_weights = np.array([])
    for rows in resamples:
        twin_weights = np.append(twin_weights, fit_least_squares(twin_X[rows], train_y[rows]))
    """,
    name="twins-appended-flat",
    shows=[FITS_RUN_TOGETHER, "wrong-shape"],
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[1])
    sum_sd = np.std(twin_weights[1] + twin_weights[2])
    """,
    name="blind-rows-for-columns",
    shows=ROW_FOR_COLUMN,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 2])
    sum_sd = np.std(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-columns-counted-from-one",
    shows=PERIMETER_FOR_RADIUS,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.var(twin_weights[:, 1])
    sum_sd = np.var(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-variances",
    shows=VARIANCE_FOR_SD,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(train_X[rows, :2], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 1])
    sum_sd = np.std(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-from-the-first-two-features",
    shows=FIRST_TWO_FEATURES,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[rows], validation_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 1])
    sum_sd = np.std(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-with-validation-classes",
    shows=CLASSES_OF_OTHER_ROWS,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(train_X[rows], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 1])
    sum_sd = np.std(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-from-all-features",
    shows=[ALL_FEATURES_FITTED, "wrong-shape"],
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 1])
    sum_sd = np.var(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-variance-of-sums",
    shows=VARIANCE_FOR_SD,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[rows], train_y[rows]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 1])
    sum_sd = np.std(twin_weights[:, 0] + twin_weights[:, 1])
    """,
    name="twins-bias-plus-radius",
    shows=SUM_IS_NOT_STEADIER,
)
wrong(
    """
    fits = []
    for rows in resamples:
        fits.append(fit_least_squares(twin_X[np.unique(rows)], train_y[np.unique(rows)]))
    twin_weights = np.array(fits)
    radius_sd = np.std(twin_weights[:, 1])
    sum_sd = np.std(twin_weights[:, 1] + twin_weights[:, 2])
    """,
    name="twins-each-row-once",
    shows=REPEATS_DROPPED,
)

mutant("sum_sd = np.std twin_weights[:, 1] - twin_weights[:, 2]", shows=SUM_IS_NOT_STEADIER)
mutant("radius_sd = np.std twin_weights[:, 0]", shows=BIAS_FOR_RADIUS)
mutant("sum_sd = np.std twin_weights[:, 0] + twin_weights[:, 2]", shows=SUM_IS_NOT_STEADIER)
