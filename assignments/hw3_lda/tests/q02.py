from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 2


from checks import Answer, Mistake
import numpy as np

MEANS_SWAPPED = Mistake(
    "Swapped the two class means",
    "The mean of class 1 comes first. Row 0 is for class 0, wherever its rows are in the data.",
).named("means-swapped")
MEAN_ALONG_THE_WRONG_AXIS = Mistake(
    "The shapes of the means do not match",
    "Check the `axis` of each mean. You want one average for each column.",
).named("mean-along-the-wrong-axis")
FEATURES_AVERAGED_TOGETHER = Mistake(
    "Averaged the features together",
    "It has one number for each class, so the features were averaged together. Give the mean an "
    "`axis`.",
).named("features-averaged-together")
DIVIDED_BY_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "Each class's total was divided by the number of rows in both classes. How many rows were "
    "added to get that total?",
).named("divided-by-all-rows")
MEDIAN_FOR_MEAN = Mistake(
    "Used the median instead of the mean", "These are the medians. The question asks for the means."
).named("median-for-mean")
CLASSES_NOT_SEPARATED = Mistake(
    "Did not separate the classes",
    "Both rows are the mean of all the data. Use `y` to select one class's rows before you "
    "average.",
).named("classes-not-separated")


def test_example(class_means):
    X = np.array([[1.0, 10], [4, 0], [3, 20], [5, 2], [9, 1]])
    result = class_means.example(
        X, np.array([1, 0, 1, 0, 0]), raises={"ValueError": MEAN_ALONG_THE_WRONG_AXIS}
    )
    result.equals(
        [[6, 1], [2, 15]],
        mistakes={
            MEANS_SWAPPED: [[2, 15], [6, 1]],
            FEATURES_AVERAGED_TOGETHER: [3.5, 8.5],
            DIVIDED_BY_ALL_ROWS: [[3.6, 0.6], [0.8, 6]],
            MEDIAN_FOR_MEAN: [[5, 1], [2, 15]],
            CLASSES_NOT_SEPARATED: [[4.4, 6.6], [4.4, 6.6]],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(class_means):
    test_example(Answer(class_means=class_means))
