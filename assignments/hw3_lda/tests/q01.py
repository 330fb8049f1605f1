from otter.test_files import test_case

OK_FORMAT = False

name = "q01"
points = 1

@test_case(points=0, hidden=False)
def test_form(group_means):
    from checks import Answer

    answer = Answer(group_means=group_means)
    answer.require("count" not in answer.table().labels, "rows-counted")
    answer.table(["Class", "Memory mean", "2-Back mean"], rows=2)
    for label in ("Memory mean", "2-Back mean"):
        means = answer.column(label).array(2)
        answer.require(((40 < means) & (means < 70)).all(), "mean-outside-the-cloud")

