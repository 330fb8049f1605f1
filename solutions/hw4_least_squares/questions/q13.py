"""Unstable weights."""

import numpy as np
from checks import Answer, Mistake, hidden, public, right, wrong
from reference import RIGHT, accept_either_divisor, follow, resamples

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
ROW_FOR_COLUMN = Mistake(
    "Used a row instead of a column",
    "It is the SD of one row of `twin_weights`, which holds the three weights of a single fit. "
    "The 30 weights on radius are a column.",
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
PERIMETER_FOR_RADIUS = Mistake(
    "Used perimeter instead of radius",
    "It is the SD of the weights on perimeter. Columns are counted from 0.",
)
SUM_IS_NOT_STEADIER = Mistake(
    "The SD of the sums is too large",
    "It should be much smaller than `radius_sd`. Add two columns of `twin_weights`, not two rows "
    "or two SDs. Then take the SD of those 30 sums.",
)
BIAS_IN_THE_SUM = Mistake(
    "Included the bias in the sum", "The sums include the bias. Add only the two feature weights."
)


@public
def test_fits_differ(twin_weights, fit_least_squares, twin_X, train_y, resamples):
    twin_weights.require(twin_weights.array().shape != (90,), FITS_RUN_TOGETHER)
    twin_weights.require(twin_weights.array(30, 3).std(axis=0).max() > 1e-9, SAME_FIT_EVERY_TIME)

    def with_classes_out_of_step():
        first_rows = resamples.array(30, 60)[0].astype(int)
        X = twin_X.array(60, 2)[first_rows]
        return fit_least_squares(X, train_y).array(3)

    first_fit = Answer(twin_weights=twin_weights.array()[0])
    first_fit.avoids({CLASSES_NOT_RESAMPLED: with_classes_out_of_step})


@public
def test_spreads_fit_the_weights(radius_sd, sum_sd, twin_weights):
    weights = twin_weights.array(30, 3)
    gaps = abs(radius_sd.number(0) - np.array([weights.std(axis=0, ddof=ddof) for ddof in (0, 1)]))
    if gaps.min() > 1e-5 * radius_sd.number():
        is_of_a_row = np.isclose(radius_sd.number(), weights.std(axis=1)).any()
        radius_sd.fail(ROW_FOR_COLUMN if is_of_a_row else NOT_THE_SD_OF_A_WEIGHT)
    column = gaps.min(axis=0).argmin()
    radius_sd.require(column != 0, BIAS_FOR_RADIUS)
    radius_sd.require(column != 2, PERIMETER_FOR_RADIUS)
    sum_sd.require(sum_sd.number(0) < radius_sd.number(), SUM_IS_NOT_STEADIER)
    sum_sd.avoids({BIAS_IN_THE_SUM: weights.sum(axis=1).std()})


@hidden
def test_weights(twin_weights, twin_X, fit_least_squares):
    X, y = RIGHT.twin_X, RIGHT.train_y
    twin_weights.equals(
        RIGHT.twin_weights,
        follow=follow("twin_weights", twin_X=twin_X, fit_least_squares=fit_least_squares),
        mistakes={
            CLASSES_NOT_RESAMPLED: lambda: [
                RIGHT.fit_least_squares(X[rows], y) for rows in resamples()
            ]
        },
    )


@hidden
def test_spreads(radius_sd, sum_sd, twin_weights):
    bias, radius, perimeter = RIGHT.twin_weights.T
    mistakes = {BIAS_FOR_RADIUS: np.std(bias)}
    accept_either_divisor(radius_sd, "radius_sd", mistakes=mistakes, twin_weights=twin_weights)
    mistakes = {BIAS_IN_THE_SUM: np.std(bias + radius + perimeter)}
    accept_either_divisor(sum_sd, "sum_sd", mistakes=mistakes, twin_weights=twin_weights)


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
    shows=FITS_RUN_TOGETHER,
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
    shows=NOT_THE_SD_OF_A_WEIGHT,
)
