from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 2


from checks import Answer, Mistake
import numpy as np

DECIMALS_CUT_OFF = Mistake(
    "Lost the decimals",
    "The decimals were lost. `//` and rounding remove them, and so does an array of integers. If "
    "`X` holds integers, so does `X.copy()` or an array made like `X`. Use `np.zeros` to start an "
    "array instead.",
).named("decimals-cut-off")
FITTED_ON_THE_WRONG_ROWS = Mistake(
    "Used the means and SDs of the wrong rows",
    "It converts `X` with its own means and SDs. Which matrix should they come from?",
).named("fitted-on-the-wrong-rows")
DIVIDED_BY_VARIANCE = Mistake(
    "Divided by the variance instead of the SD",
    "It divides by the variance, which is in squared units. Divide by the SD.",
).named("divided-by-variance")
SAMPLE_SD = Mistake(
    "Used the SD that divides by n - 1",
    "Its SD divides by the number of rows minus 1, as pandas does. Use the SD that the question "
    "names.",
).named("sample-sd")
NOT_CENTRED = Mistake(
    "Did not subtract the mean",
    "It rescales the values but does not shift them. An average value should become 0.",
).named("not-centred")
BRACKETS_MISSING = Mistake(
    "Left out the parentheses",
    "Only the mean was divided by the SD. Python divides before it subtracts.",
).named("brackets-missing")
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean for all the columns",
    "It uses one mean and one SD for the whole matrix. Each column needs its own, so give an "
    "`axis`.",
).named("one-mean-for-all")
SD_OF_THE_WRONG_ROWS = Mistake(
    "Used the SDs of the wrong rows",
    "Its means come from `X_fit`, but its SDs come from `X`. Take both from the same matrix.",
).named("sd-of-the-wrong-rows")
MEAN_OF_THE_WRONG_ROWS = Mistake(
    "Used the means of the wrong rows",
    "Its SDs come from `X_fit`, but its means come from `X`. Take both from the same matrix.",
).named("mean-of-the-wrong-rows")
ONE_SD_FOR_ALL = Mistake(
    "Used one SD for all the columns",
    "It uses one SD for the whole matrix. Each column needs its own, so give `np.std` an `axis` "
    "too.",
).named("one-sd-for-all")
FIT_CONVERTED = Mistake(
    "Converted `X_fit` instead of `X`",
    "It holds `X_fit` in standard units. Convert the rows of `X`.",
).named("fit-converted")
MEAN_WITHOUT_AXIS = Mistake(
    "Subtracted one mean from all the columns",
    "It subtracts the mean of the whole matrix. Each column needs its own, so give `np.mean` an "
    "`axis` too.",
).named("mean-without-axis")


def test_examples(standard_units):
    X = np.array([[7, 12], [-1, 52]])
    X_fit = np.array([[3, 30], [3, 5], [8, 30], [3, 30], [3, 30]])
    means, sds = np.array([4, 25]), np.array([2, 10])
    standard_units.example(X, X_fit, unchanged=True).equals(
        [[1.5, -1.3], [-2.5, 2.7]],
        mistakes={
            DECIMALS_CUT_OFF: [[1, -1], [-2, 2]],
            FITTED_ON_THE_WRONG_ROWS: [[1, -1], [-1, 1]],
            SD_OF_THE_WRONG_ROWS: (X - means) / [4, 20],
            MEAN_OF_THE_WRONG_ROWS: (X - [3, 32]) / sds,
            DIVIDED_BY_VARIANCE: (X - means) / sds**2,
            SAMPLE_SD: (X - means) / np.sqrt([5, 125]),
            NOT_CENTRED: X / sds,
            BRACKETS_MISSING: X - means / sds,
            ONE_MEAN_FOR_ALL: (X - 14.5) / np.sqrt(162.25),
            MEAN_WITHOUT_AXIS: (X - 14.5) / sds,
            ONE_SD_FOR_ALL: (X - means) / np.sqrt(162.25),
            FIT_CONVERTED: [[-0.5, 0.5], [-0.5, -2], [2, 0.5], [-0.5, 0.5], [-0.5, 0.5]],
        },
    )
    X, X_fit = np.array([[4.5, 1, 9]]), np.array([[1.0, 2, -3], [5, 10, 7]])
    standard_units.example(X, X_fit, unchanged=True).equals([[0.75, -1.25, 1.4]])


@test_case(points=0, hidden=False)
def run_test_examples(standard_units):
    test_examples(Answer(standard_units=standard_units))
