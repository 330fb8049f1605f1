from otter.test_files import test_case

OK_FORMAT = False

name = 'q04'
points = 1


from checks import Answer, Mistake

NOT_TRAINING_ROWS = Mistake(
    "Did not use the training rows",
    "It does not have the same number of patients as `train`. Explore only the training set.",
).named("not-training-rows")
TRAIN_RELABELLED = Mistake(
    "Changed a label of `train`",
    "`relabel` has changed a label of `train` itself. Run your q03 cell again to get `train` "
    "back, then `select` first and relabel that new table.",
).named("train-relabelled")
OTHER_VALUES = Mistake(
    "Used other values than those in `train`",
    "Its values are not those of `Uniformity of Cell Size` and `Class` in `train`. Check the "
    "table and the column that you started from.",
).named("other-values")


def test_form(uniformity, train):
    table, source = uniformity.table(["Uniformity", "Class"]), train.table()
    uniformity.require("Uniformity" not in source.labels, TRAIN_RELABELLED)
    uniformity.require(table.num_rows == source.num_rows, NOT_TRAINING_ROWS)
    ratings = train.column("Uniformity of Cell Size").array()
    uniformity.require(
        sorted(uniformity.column("Uniformity").array()) == sorted(ratings), OTHER_VALUES
    )


@test_case(points=0, hidden=False)
def run_test_form(uniformity, train):
    test_form(Answer(uniformity=uniformity), Answer(train=train))
