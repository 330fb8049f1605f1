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
ROW_FOR_COLUMN = Mistake(
    "Used a row instead of a column",
    "It is the SD of one row of `twin_weights`, which holds the three weights of a single fit. "
    "The 30 weights on radius are a column.",
).named("row-for-column")
NOT_THE_SD_OF_A_WEIGHT = Mistake(
    "Not the SD of any one weight",
    "It is not the SD of any one column of `twin_weights`. Select the 30 weights on radius, and "
    "use `np.std` on only those.",
).named("not-the-sd-of-a-weight")
BIAS_FOR_RADIUS = Mistake(
    "Used the bias instead of radius",
    "It is the SD of the bias. Which column holds the weight on radius?",
).named("bias-for-radius")
PERIMETER_FOR_RADIUS = Mistake(
    "Used perimeter instead of radius",
    "It is the SD of the weights on perimeter. Columns are counted from 0.",
).named("perimeter-for-radius")
SUM_IS_NOT_STEADIER = Mistake(
    "The SD of the sums is too large",
    "It should be much smaller than `radius_sd`. Add two columns of `twin_weights`, not two rows "
    "or two SDs. Then take the SD of those 30 sums.",
).named("sum-is-not-steadier")
BIAS_IN_THE_SUM = Mistake(
    "Included the bias in the sum", "The sums include the bias. Add only the two feature weights."
).named("bias-in-the-sum")


def test_fits_differ(twin_weights, fit_least_squares, twin_X, train_y, resamples):
    twin_weights.require(twin_weights.array().shape != (90,), FITS_RUN_TOGETHER)
    twin_weights.require(twin_weights.array(30, 3).std(axis=0).max() > 1e-9, SAME_FIT_EVERY_TIME)

    def with_classes_out_of_step():
        first_rows = resamples.array(30, 60)[0].astype(int)
        X = twin_X.array(60, 2)[first_rows]
        return fit_least_squares(X, train_y).array(3)

    first_fit = Answer(twin_weights=twin_weights.array()[0])
    first_fit.avoids({CLASSES_NOT_RESAMPLED: with_classes_out_of_step})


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


@test_case(points=0, hidden=False)
def run_test_fits_differ(twin_weights, fit_least_squares, twin_X, train_y, resamples):
    test_fits_differ(Answer(twin_weights=twin_weights), Answer(fit_least_squares=fit_least_squares), Answer(twin_X=twin_X), Answer(train_y=train_y), Answer(resamples=resamples))


@test_case(points=0, hidden=False)
def run_test_spreads_fit_the_weights(radius_sd, sum_sd, twin_weights):
    test_spreads_fit_the_weights(Answer(radius_sd=radius_sd), Answer(sum_sd=sum_sd), Answer(twin_weights=twin_weights))
