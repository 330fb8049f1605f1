from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 2


from checks import Answer, Mistake
import numpy as np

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


def test_example(standard_units):
    X, X_fit = np.array([[7.0, 10.0], [1.0, 50.0]]), np.array([[1.0, 10.0], [5.0, 30.0]])
    standard_units.example(X, X_fit).equals(
        [[2, -1], [-1, 3]],
        mistakes={
            FITTED_ON_THE_WRONG_ROWS: [[1, -1], [-1, 1]],
            DIVIDED_BY_VARIANCE: [[1, -0.1], [-0.5, 0.3]],
            SAMPLE_SD: [[1.4142136, -0.7071068], [-0.7071068, 2.1213203]],
            NOT_CENTRED: [[3.5, 1], [0.5, 5]],
            BRACKETS_MISSING: [[5.5, 8], [-0.5, 48]],
            ONE_MEAN_FOR_ALL: [[-0.40370517, -0.13456839], [-0.94197874, 3.45392204]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(standard_units):
    test_example(Answer(standard_units=standard_units))
