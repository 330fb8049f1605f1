from otter.test_files import test_case

OK_FORMAT = False

name = "q05"
points = 1

@test_case(points=0, hidden=False)
def test_form(counts, train):
    from checks import Answer

    answer = Answer(counts=counts)
    labels = answer.table().labels
    answer.require("count" not in labels, "grouped-not-pivoted")
    answer.require("Class" not in labels, "pivot-swapped")
    answer.table(["Uniformity", "0", "1"])
    total = answer.column("0").array().sum() + answer.column("1").array().sum()
    answer.require(total == Answer(train=train).table().num_rows, "not-training-rows")

