"""The strongest features."""

from checks import Mistake, hidden, public, right, wrong
from datascience import Table
from reference import ranked_table

NEGATIVE_CORRELATION_MISSED = Mistake(
    "Missed a negative correlation",
    "It leaves out `gloss`, which decreases a lot as `Class` increases. That is also a strong "
    "feature.",
)
CLASS_AS_A_FEATURE = Mistake(
    "Included `Class` as a feature",
    "It includes `Class`, which is perfectly correlated with itself. Leave it out.",
)
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features", "It holds the weakest features. Check the direction of the sort."
)
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "It holds the correct features in the reverse order. Put the strongest first.",
)
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors features whose numbers are large. A correlation does not depend on units.",
)
K_IGNORED = Mistake("Ignored `k`", "It holds two labels, even when `k` is not 2.")


@public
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


@hidden
def test_unseen_tables(top_features):
    for width, k in [(6, 4), (4, 1)]:
        table, ranking = ranked_table(width)
        top_features(table, k).equals(ranking[:k], mistakes={K_IGNORED: ranking[:2]})


right(
    """
    r = table.to_df().corr()["Class"]
    return r.drop("Class").abs().nlargest(k).index
    """,
    name="features-as-an-index",
)
right(
    """
    r = table.to_df().corr()["Class"]
    return r.abs().sort_values(ascending=False).index[1 : k + 1].to_numpy()
    """,
    name="features-skipping-the-first",
)
right(
    """
    labels = table.drop("Class").labels
    r = [abs(np.corrcoef(table[label], table["Class"])[0, 1]) for label in labels]
    ranked = Table().with_columns("label", labels, "r", r).sort("r", descending=True)
    return ranked.column("label")[:k]
    """,
    name="features-by-table",
)
right(
    """
    def top_features(table, k):
        correlations = table.to_df().corr()["Class"]
        strengths = correlations.drop("Class").abs().sort_values(ascending=False)
        return strengths.index[:k]


    top_features(tumours, 2)
    """,
    name="blind-features-as-a-sliced-index",
)
wrong(
    """
    r = table.to_df().corr()["Class"]
    return list(r.abs().sort_values(ascending=False).index[:k])
    """,
    name="features-with-class",
    shows=CLASS_AS_A_FEATURE,
)
wrong(
    """
    r = table.to_df().corr()["Class"]
    return list(r.drop("Class").abs().sort_values().index[:k])
    """,
    name="features-ascending",
    shows=WEAKEST_FEATURES,
)
wrong(
    """
    r = table.to_df().corr()["Class"]
    return list(r.drop("Class").abs().sort_values().index[-k:])
    """,
    name="features-from-the-tail",
    shows=STRONGEST_LAST,
)
wrong(
    """
    r = table.to_df().cov()["Class"]
    return list(r.drop("Class").abs().nlargest(k).index)
    """,
    name="features-by-covariance",
    shows=COVARIANCE_FOR_CORRELATION,
)
wrong(
    """
    r = table.to_df().corr()["Class"]
    return list(r.drop("Class").abs().nlargest(2).index)
    """,
    name="features-always-two",
    shows=K_IGNORED,
)
wrong(
    """
    def top_features(table, k):
        correlations = table.to_df().corr()["Class"]
        strengths = correlations.drop("Class").sort_values(ascending=False)
        return strengths.index[:k]


    top_features(tumours, 2)
    """,
    name="blind-features-without-abs",
    shows=NEGATIVE_CORRELATION_MISSED,
)
