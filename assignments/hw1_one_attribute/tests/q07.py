from otter.test_files import test_case

OK_FORMAT = False

name = 'q07'
points = 2


from checks import Answer, Mistake
import numpy as np

SHARES_OF_EACH_RATING = Mistake(
    "Found proportions within each rating",
    "Each row adds up to 1, so it shows how each rating is divided between the classes. Here each "
    "class's column should add up to 1.",
).named("shares-of-each-rating")
SHARES_DO_NOT_ADD_UP = Mistake(
    "The proportions do not add up to 1",
    "`Benign` and `Malignant` should each add up to 1. Divide each class's counts by the size of "
    "that class, and do not round.",
).named("shares-do-not-add-up")
POSITION_FOR_LABEL = Mistake(
    "Used a column position instead of a label",
    "`Benign` was computed from the ratings themselves. A number in `column(...)` is a position, "
    "and the labels that `pivot` made are text.",
).named("position-for-label")
CLASS_COLUMNS_MIXED_UP = Mistake(
    "The benign patients do not have the lower ratings",
    "In it, the benign patients do not have lower ratings than the malignant ones. Check which "
    "column of `counts` went into each of its columns.",
).named("class-columns-mixed-up")


def test_each_class_adds_up(shares):
    shares.table(["Uniformity", "Benign", "Malignant"])
    ratings = shares.column("Uniformity").array(None)
    benign, malignant = shares.column("Benign").array(None), shares.column("Malignant").array(None)
    shares.require(not np.allclose(benign + malignant, 1), SHARES_OF_EACH_RATING)
    shares.require(np.allclose([benign.sum(), malignant.sum()], 1), SHARES_DO_NOT_ADD_UP)
    shares.require(not np.allclose(benign * ratings.sum(), ratings), POSITION_FOR_LABEL)
    shares.require(benign @ ratings < malignant @ ratings, CLASS_COLUMNS_MIXED_UP)


@test_case(points=0, hidden=False)
def run_test_each_class_adds_up(shares):
    test_each_class_adds_up(Answer(shares=shares))
