from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 1


from checks import Answer, Mistake

NOT_TRAINING_ROWS = Mistake(
    "Did not use the training rows",
    "It has as many patients as `holdout` or `patients`. Explore only the training set.",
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
COUNTS_DO_NOT_ADD_UP = Mistake(
    "The counts do not add up to the training set",
    "Its counts should add up to the number of patients in `train`, and they do not. Give `pivot` "
    "the whole of `uniformity` and only two labels. It then counts the rows, with no `values` or "
    "`collect`.",
).named("counts-do-not-add-up")


def test_form(counts):
    table = counts.table()
    counts.require("count" not in table.labels, GROUPED_NOT_PIVOTED)
    counts.require(not ("Class" in table.labels and "2" in table.labels), PIVOT_SWAPPED)
    counts.table(["Uniformity", "0", "1"])
    total = counts.column("0").array().sum() + counts.column("1").array().sum()
    counts.require(total not in (342, 683), NOT_TRAINING_ROWS)
    counts.require(total == 341, COUNTS_DO_NOT_ADD_UP)


@test_case(points=0, hidden=False)
def run_test_form(counts):
    test_form(Answer(counts=counts))
