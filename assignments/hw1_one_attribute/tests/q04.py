from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 1


from checks import Answer, Mistake
import numpy as np

NOT_TRAINING_ROWS = Mistake(
    "Did not use the training rows",
    "It has as many patients as `holdout` or `patients`. Explore only the training set.",
).named("not-training-rows")
TRAIN_RELABELLED = Mistake(
    "Changed a label of `train`",
    "`relabel` has changed a label of `train` itself. Run your q03 cell again to get `train` "
    "back, and then use `relabeled`, which returns a new table.",
).named("train-relabelled")
OTHER_VALUES = Mistake(
    "Used other values than those in `train`",
    "Its values are not those of `Uniformity of Cell Size` and `Class` in `train`. Check the "
    "table and the column that you started from.",
).named("other-values")
SHAPE_FOR_SIZE = Mistake(
    "Used cell shape instead of cell size",
    "Its ratings are those of `Uniformity of Cell Shape`. The question asks for `Uniformity of "
    "Cell Size`.",
).named("shape-for-size")


def test_form(uniformity, train):
    table, source = uniformity.table(["Uniformity", "Class"]), train.table()
    uniformity.require("Uniformity" not in source.labels, TRAIN_RELABELLED)
    uniformity.require(table.num_rows not in (342, 683), NOT_TRAINING_ROWS)
    ratings = np.sort(uniformity.column("Uniformity").array(341))

    def comes_from(label):
        return np.array_equal(ratings, np.sort(train.column(label).array()))

    if not comes_from("Uniformity of Cell Size"):
        uniformity.fail(SHAPE_FOR_SIZE if comes_from("Uniformity of Cell Shape") else OTHER_VALUES)


@test_case(points=0, hidden=False)
def run_test_form(uniformity, train):
    test_form(Answer(uniformity=uniformity), Answer(train=train))
