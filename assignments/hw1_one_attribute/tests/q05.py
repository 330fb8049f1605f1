from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 1


from checks import Answer, Mistake

NOT_TRAINING_ROWS = Mistake(
    "Did not use the training rows",
    "It does not have the same number of patients as `train`. Explore only the training set.",
).named("not-training-rows")
GROUPED_NOT_PIVOTED = Mistake(
    "Used `group` instead of `pivot`",
    "It has one `count` column, like the result of `group`. Use `pivot`, which gives each class "
    "its own column.",
).named("grouped-not-pivoted")
PIVOT_SWAPPED = Mistake(
    "Swapped the arguments of `pivot`",
    "The classes are the rows and the ratings are the columns. Try the two labels in the other "
    "order.",
).named("pivot-swapped")


def test_form(counts, train):
    labels = counts.table().labels
    counts.require("count" not in labels, GROUPED_NOT_PIVOTED)
    counts.require("Class" not in labels, PIVOT_SWAPPED)
    counts.table(["Uniformity", "0", "1"])
    total = counts.column("0").array().sum() + counts.column("1").array().sum()
    counts.require(total == train.table().num_rows, NOT_TRAINING_ROWS)


@test_case(points=0, hidden=False)
def run_test_form(counts, train):
    test_form(Answer(counts=counts), Answer(train=train))
