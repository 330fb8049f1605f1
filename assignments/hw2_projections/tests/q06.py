from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 3


from checks import Answer, Mistake
from datascience import Table

NEGATIVE_CORRELATION_MISSED = Mistake(
    "Missed a negative correlation",
    "It leaves out `gloss`, which decreases a lot as `Class` increases. That is also a strong "
    "feature.",
).named("negative-correlation-missed")
CLASS_AS_A_FEATURE = Mistake(
    "Included `Class` as a feature",
    "It includes `Class`, which is perfectly correlated with itself. Leave it out.",
).named("class-as-a-feature")
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features", "It holds the weakest features. Check the direction of the sort."
).named("weakest-features")
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "It holds the correct features in the reverse order. Put the strongest first.",
).named("strongest-last")
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors features whose numbers are large. A correlation does not depend on units.",
).named("covariance-for-correlation")
K_IGNORED = Mistake("Ignored `k`", "It holds two labels, even when `k` is not 2.").named("k-ignored")


def test_example(top_features):
    table = Table().with_columns(
        "size", [1, 2, 3, 4], "Class", [0, 0, 1, 1], "mass", [10, 50, 30, 70], "gloss", [9, 9, 2, 1]
    )
    top_features.example(table, 2).equals(
        ["gloss", "size"],
        mistakes={
            NEGATIVE_CORRELATION_MISSED: ["size", "mass"],
            CLASS_AS_A_FEATURE: ["Class", "gloss"],
            WEAKEST_FEATURES: ["mass", "size"],
            STRONGEST_LAST: ["size", "gloss"],
            COVARIANCE_FOR_CORRELATION: ["mass", "gloss"],
        },
    )
    top_features.example(table, 1).equals(["gloss"], mistakes={K_IGNORED: ["gloss", "size"]})


@test_case(points=0, hidden=False)
def run_test_example(top_features):
    test_example(Answer(top_features=top_features))
