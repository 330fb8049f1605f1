from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 3


from checks import Answer, Mistake
import numpy as np

FITS_RUN_TOGETHER = Mistake(
    "Joined all the fits into one flat array",
    "It is one flat array of 90 numbers, which is what `np.append` makes. Collect the fits in a "
    "list, and turn that list into an array.",
).named("fits-run-together")
SAME_FIT_EVERY_TIME = Mistake(
    "All the fits are the same", "All 30 fits are the same. Use `rows` to select each resample."
).named("same-fit-every-time")
CLASSES_NOT_RESAMPLED = Mistake(
    "Did not resample the classes",
    "The features were resampled but the classes were not, so they no longer match. Select the "
    "same rows of both.",
).named("classes-not-resampled")
NOT_THE_SD_OF_A_WEIGHT = Mistake(
    "Not the SD of any one weight",
    "It is not the SD of any one column of `twin_weights`. Select the 30 weights on radius, and "
    "use `np.std` on only those.",
).named("not-the-sd-of-a-weight")
BIAS_FOR_RADIUS = Mistake(
    "Used the bias instead of radius",
    "It is the SD of the bias. Which column holds the weight on radius?",
).named("bias-for-radius")
BIAS_IN_THE_SUM = Mistake(
    "Included the bias in the sum", "The sums include the bias. Add only the two feature weights."
).named("bias-in-the-sum")
ALL_FEATURES_FITTED = Mistake(
    "Fitted to all 30 features",
    "Each fit has 31 weights, so it uses all 30 features. Use `twin_X`.",
).named("all-features-fitted")
ROW_FOR_COLUMN = Mistake(
    "Used a row instead of a column",
    "It is the SD of one row of `twin_weights`, which holds the three weights of a single fit. The "
    "30 weights on radius are a column.",
).named("row-for-column")
PERIMETER_FOR_RADIUS = Mistake(
    "Used perimeter instead of radius",
    "It is the SD of the last column, which is for perimeter. Columns are counted from 0.",
).named("perimeter-for-radius")
SUM_IS_NOT_STEADIER = Mistake(
    "Not the SD of the sums",
    "It is not the SD of the 30 sums. Add the two columns of `twin_weights` that belong to the "
    "features, not two rows or two SDs. Then use `np.std` once.",
).named("sum-is-not-steadier")
VARIANCE_FOR_SD = Mistake(
    "Gave the variance instead of the SD", "It is the variance. The question asks for the SD."
).named("variance-for-sd")


def is_sd_of(values, answer):
    """With either divisor. The rows of `values` are the resamples."""
    variances = np.var(values, axis=0) * np.array([[1], [30 / 29]])
    return np.isclose(answer.number(0) ** 2, variances, rtol=1e-4).any()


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


@test_case(points=0, hidden=False)
def run_test_fits_and_their_spreads(twin_weights, radius_sd, sum_sd, fit_least_squares, twin_X, train_y, resamples):
    test_fits_and_their_spreads(Answer(twin_weights=twin_weights), Answer(radius_sd=radius_sd), Answer(sum_sd=sum_sd), Answer(fit_least_squares=fit_least_squares), Answer(twin_X=twin_X), Answer(train_y=train_y), Answer(resamples=resamples))
