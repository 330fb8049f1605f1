from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake

ROWS_COUNTED = Mistake(
    "Counted the rows instead of averaging",
    "It counts the rows of each class. Tell `group` what to do with the values that it collects.",
).named("rows-counted")
MEAN_OUTSIDE_THE_CLOUD = Mistake(
    "A mean is far from the points",
    "A value lies far from the middle of the points in the plot. Is it an average?",
).named("mean-outside-the-cloud")


def test_form(group_means):
    group_means.require("count" not in group_means.table().labels, ROWS_COUNTED)
    group_means.table(["Class", "Memory mean", "2-Back mean"], rows=2)
    for label in ("Memory mean", "2-Back mean"):
        means = group_means.column(label).array(2)
        group_means.require(((means > 40) & (means < 70)).all(), MEAN_OUTSIDE_THE_CLOUD)


@test_case(points=0, hidden=False)
def run_test_form(group_means):
    test_form(Answer(group_means=group_means))
