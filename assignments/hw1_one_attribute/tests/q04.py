from otter.test_files import test_case

OK_FORMAT = False

name = "q04"
points = 1

@test_case(points=0, hidden=False)
def test_form(uniformity, train):
    from checks import Answer

    answer = Answer(uniformity=uniformity)
    table, source = answer.table(["Uniformity", "Class"]), Answer(train=train).table()
    answer.require("Uniformity" not in source.labels, "train-relabelled")
    answer.require(table.num_rows == source.num_rows, "not-training-rows")
    ratings = Answer(train=train).column("Uniformity of Cell Size").array()
    answer.require(sorted(answer.column("Uniformity").array()) == sorted(ratings), "other-values")

