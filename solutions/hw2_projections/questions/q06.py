"""The strongest features."""

from checks import Failure, Mistake, hidden, public, right, wrong
from datascience import Table
from reference import ranked_table

NEGATIVE_CORRELATION_MISSED = Mistake(
    "Left out the strongest feature",
    "It leaves out `gloss`, the strongest feature, whose correlation is negative. Check that you "
    "rank by absolute value, and that you keep the first label after `Class` is gone.",
)
CLASS_AS_A_FEATURE = Mistake(
    "Included `Class` as a feature",
    "It includes `Class`, which is perfectly correlated with itself. Leave it out.",
)
WEAKEST_FEATURES = Mistake(
    "Chose the weakest features",
    "It holds the weakest features. Check the direction of the sort.",
)
STRONGEST_LAST = Mistake(
    "Put the strongest feature last",
    "It holds the correct features in the reverse order. Put the strongest first.",
)
COVARIANCE_FOR_CORRELATION = Mistake(
    "Used covariance instead of correlation",
    "It favors features whose numbers are large. A correlation does not depend on units.",
)
K_IGNORED = Mistake(
    "Gave two labels instead of three",
    "It holds two labels, but `k` is 3. Check that you use `k`, and where your slice ends.",
)
NOTEBOOK_TABLE_USED = Mistake(
    "Used `tumours` instead of the argument",
    "It holds labels of `tumours`. Use the argument `table`, and start any list inside the "
    "function.",
)
ORDER_OF_THE_TABLE = Mistake(
    "Kept the order of the table",
    "Its labels are in the order of the table's columns. Sort them by strength, and keep the "
    "result of the sort.",
)
CLASS_ASSUMED_LAST = Mistake(
    "Compared with the last column instead of `Class`",
    "It ranks the correlations with the last column. `Class` can be in any position, so select it "
    "by its label.",
)


def is_right_with_class_last(top_features, table):
    reordered = table.drop("Class").with_column("Class", table.column("Class"))
    try:
        top_features(reordered, 3).equals(["gloss", "size", "mass"])
    except Failure:
        return False
    return True


@public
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


@hidden
def test_unseen_tables(top_features):
    for width, k in [(6, 4), (4, 1), (3, 3)]:
        table, ranking = ranked_table(width)
        top_features(table, k, unchanged=True).equals(ranking[:k])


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
    shows=[K_IGNORED, "wrong-shape"],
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
wrong(
    """
    r = tumours.to_df().corr()["Class"]
    return list(r.drop("Class").abs().nlargest(k).index)
    """,
    name="features-of-tumours",
    shows=NOTEBOOK_TABLE_USED,
)
wrong(
    """
    r = table.to_df().corr()["Class"].drop("Class").abs()
    r.sort_values(ascending=False)
    return list(r.index[:k])
    """,
    name="features-sort-not-assigned",
    shows=ORDER_OF_THE_TABLE,
)
wrong(
    """
    r = table.to_df().corr().iloc[:-1, -1]
    return list(r.abs().nlargest(k).index)
    """,
    name="class-assumed-last",
    shows=CLASS_ASSUMED_LAST,
)
wrong(
    """
    r = table.to_df().corr()["Class"].drop("Class").abs()
    return list(r.sort_values(ascending=False).index[1 : k + 1])
    """,
    name="features-dropped-twice",
    shows=NEGATIVE_CORRELATION_MISSED,
)
wrong(
    """
    df = table.to_df()
    return df.drop(columns="Class").corrwith(df.iloc[:, -1]).abs().nlargest(k).index
    """,
    name="blind-correlated-with-the-last-column",
    shows=CLASS_ASSUMED_LAST,
)
