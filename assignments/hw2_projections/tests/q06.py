from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 3


from checks import Answer, Mistake, Failure
from datascience import Table

NEGATIVE_CORRELATION_MISSED = Mistake(
    "Left out the strongest feature",
    "It leaves out `gloss`, the strongest feature, whose correlation is negative. Check that you "
    "rank by absolute value, and that you keep the first label after `Class` is gone.",
).named("negative-correlation-missed")
CLASS_AS_A_FEATURE = Mistake(
    "Included `Class` as a feature",
    "It includes `Class`, which is perfectly correlated with itself. Leave it out.",
).named("class-as-a-feature")
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features",
    "It holds the weakest features. Check the direction of the sort.",
).named("weakest-features")
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "It holds the correct features in the reverse order. Put the strongest first.",
).named("strongest-last")
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors features whose numbers are large. A correlation does not depend on units.",
).named("covariance-for-correlation")
K_IGNORED = Mistake(
    "Gave two labels instead of three",
    "It holds two labels, but `k` is 3. Check that you use `k`, and where your slice ends.",
).named("k-ignored")
NOTEBOOK_TABLE_USED = Mistake(
    "Used `tumours` instead of the argument",
    "It holds labels of `tumours`. Use the argument `table`, and start any list inside the "
    "function.",
).named("notebook-table-used")
ORDER_OF_THE_TABLE = Mistake(
    "Kept the order of the table",
    "Its labels are in the order of the table's columns. Sort them by strength, and keep the "
    "result of the sort.",
).named("order-of-the-table")
CLASS_ASSUMED_LAST = Mistake(
    "Compared with the last column instead of `Class`",
    "It ranks the correlations with the last column. `Class` can be in any position, so select it "
    "by its label.",
).named("class-assumed-last")


def is_right_with_class_last(top_features, table):
    reordered = table.drop("Class").with_column("Class", table.column("Class"))
    try:
        top_features(reordered, 3).equals(["gloss", "size", "mass"])
    except Failure:
        return False
    return True


def test_examples(top_features):
    table = Table().with_columns(
        "size", [1, 9, 2, 8, 7, 9],
        "gloss", [9, 3, 7, 2, 3, 9],
        "Class", [0, 1, 0, 1, 1, 0],
        "depth", [3, 7, 9, 2, 6, 1],
        "mass", [20, 30, 70, 80, 90, 50],
    )  # fmt: skip
    result = top_features.example(table, 3, unchanged=True)
    # Covariances give this ranking too.
    by_mass = ["mass", "gloss", "size"]
    if is_right_with_class_last(top_features, table):
        result.avoids({CLASS_ASSUMED_LAST: by_mass})
    result.equals(
        ["gloss", "size", "mass"],
        mistakes={
            CLASS_AS_A_FEATURE: ["Class", "gloss", "size"],
            WEAKEST_FEATURES: ["depth", "mass", "size"],
            STRONGEST_LAST: ["mass", "size", "gloss"],
            ORDER_OF_THE_TABLE: ["size", "gloss", "depth"],
            COVARIANCE_FOR_CORRELATION: by_mass,
            NEGATIVE_CORRELATION_MISSED: ["size", "mass", "depth"],
            CLASS_ASSUMED_LAST: ["gloss", "Class", "size"],
            K_IGNORED: ["gloss", "size"],
            NOTEBOOK_TABLE_USED: ["worst concave points", "worst perimeter", "mean concave points"],
        },
    )
    top_features.example(table, 1).equals(["gloss"])


@test_case(points=0, hidden=False)
def run_test_examples(top_features):
    test_examples(Answer(top_features=top_features))
