"""From a table to A."""

import reference
from checks import Mistake, hidden, public, right, wrong
from common_mistakes import TWO_FEATURES_ASSUMED, failing_as
from datascience import Table
from mistakes import CLOSE

OWN_UNITS = Mistake(
    "Used the table's own mean and SD",
    "It uses the mean and SD of `table`. They should come from `train`.",
)
OWN_SD = Mistake(
    "Used the table's own SD", "Its means come from `train`, but its SDs come from `table`."
)
OWN_MEAN = Mistake(
    "Used the table's own mean", "Its SDs come from `train`, but its means come from `table`."
)
SAMPLE_SD = Mistake(
    "Divided by n - 1", "Its SD divides by n - 1. Use `np.std`, which divides by n."
)
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean and SD for all features",
    "It uses the mean and SD of all the numbers together. Each column needs its own: use `axis=0`.",
)
ONES_MISSING = Mistake(
    "Left out the column of ones", "The features are correct, but the column of ones is missing."
)
ONES_LAST = Mistake(
    "Put the ones in the last column", "The ones are in the last column. They must come first."
)
NOT_CONVERTED = Mistake(
    "Did not use standard units", "The features are still in their original units."
)
NOT_PASTED = Mistake(
    "Used a name that this notebook does not have",
    "This notebook cannot see your other notebooks. If the name is a function from Homework 4, "
    "paste its whole `def` into this cell. Otherwise, check its spelling.",
)


@public
def test_examples(prepared):
    train = Table().with_columns("u", [1, 1, 5, 5], "v", [10, 30, 10, 30], "Class", [0, 1, 1, 0])
    table = Table().with_columns("u", [2, 7, 4], "v", [35, 20, 0], "Class", [1, 0, 1])
    prepared.example(table, train, raises={"NameError": NOT_PASTED}, unchanged=True).equals(
        [[1, -0.5, 1.5], [1, 2, 0], [1, 0.5, -2]],
        mistakes={
            OWN_UNITS: [
                [1, -1.13555, 1.162476],
                [1, 1.297771, 0.1162476],
                [1, -0.1622214, -1.278724],
            ],
            OWN_SD: [[1, -0.4866643, 1.046229], [1, 1.946657, 0], [1, 0.4866643, -1.394972]],
            OWN_MEAN: [
                [1, -1.166667, 1.666667],
                [1, 1.333333, 0.1666667],
                [1, -0.1666667, -1.833333],
            ],
            SAMPLE_SD: [[1, -0.4330127, 1.299038], [1, 1.732051, 0], [1, 0.4330127, -1.732051]],
            ONE_MEAN_FOR_ALL: [
                [1, -0.8522665, 2.108238],
                [1, -0.4037052, 0.7625542],
                [1, -0.672842, -1.031691],
            ],
            ONES_MISSING: [[-0.5, 1.5], [2, 0], [0.5, -2]],
            ONES_LAST: [[-0.5, 1.5, 1], [2, 0, 1], [0.5, -2, 1]],
            NOT_CONVERTED: [[1, 2, 35], [1, 7, 20], [1, 4, 0]],
        },
        **CLOSE,
    )
    with failing_as(TWO_FEATURES_ASSUMED):
        table, train = (t.with_column("w", t["u"]).select(0, 1, 3, 2) for t in (table, train))
        prepared.example(table, train).equals(
            [[1, -0.5, 1.5, -0.5], [1, 2, 0, 2], [1, 0.5, -2, 0.5]], **CLOSE
        )


@hidden
def test_unseen_tables(prepared):
    for table, train, expected in reference.unseen_tables():
        prepared(table, train, unchanged=True).equals(expected, **CLOSE)


right(
    """
    def standardised(table, train):
        features = np.transpose(table.drop("Class").columns)
        train_features = np.transpose(train.drop("Class").columns)
        return (features - train_features.mean(axis=0)) / train_features.std(axis=0)
    def add_ones(X):
        return np.insert(X, 0, 1, axis=1)
    def to_targets(y):
        return np.where(y == 1, 1, -1)
    def prepared(table, train):
        return add_ones(standardised(table, train))
    """,
    name="pasted-from-homework-4",
    others={"q03": "def margins(w, A, y):\n    return to_targets(y) * np.dot(A, w)"},
)
right(
    """
    columns = [np.ones(table.num_rows)]
    for label in table.labels[:-1]:
        columns.append((table[label] - np.mean(train[label])) / np.std(train[label]))
    return np.array(columns).T
    """,
    name="prepared-column-by-column",
)
right(
    """
    X, F = (np.array(t.drop("Class").columns, dtype=np.float32).T for t in (table, train))
    return np.insert((X - F.mean(axis=0)) / F.std(axis=0), 0, 1, axis=1)
    """,
    name="prepared-in-float32",
)
wrong(
    "return add_ones(standardised(table, train))",
    name="nothing-pasted",
    shows=[NOT_PASTED, "raised-error"],
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert((X - X.mean(axis=0)) / X.std(axis=0), 0, 1, axis=1)
    """,
    name="prepared-in-its-own-units",
    shows=OWN_UNITS,
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert((X - F.mean(axis=0)) / F.std(axis=0, ddof=1), 0, 1, axis=1)
    """,
    name="prepared-with-sample-sd",
    shows=SAMPLE_SD,
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert((X - F.mean()) / F.std(), 0, 1, axis=1)
    """,
    name="prepared-without-axis",
    shows=ONE_MEAN_FOR_ALL,
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return (X - F.mean(axis=0)) / F.std(axis=0)
    """,
    name="prepared-without-ones",
    shows=[ONES_MISSING, "wrong-shape"],
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.column_stack([(X - F.mean(axis=0)) / F.std(axis=0), np.ones(len(X))])
    """,
    name="prepared-ones-last",
    shows=ONES_LAST,
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert(X, 0, 1, axis=1)
    """,
    name="prepared-in-original-units",
    shows=NOT_CONVERTED,
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert((X - F.mean(axis=0)) / F.std(axis=0), 0, 1, axis=1)[:, :3]
    """,
    name="prepared-keeps-two-features",
    shows=[TWO_FEATURES_ASSUMED, "wrong-shape"],
)
right(
    """
    X, T = (t.drop("Class").to_df().to_numpy(float) for t in (table, train))
    return np.c_[np.ones(len(X)), (X - T.mean(0)) / T.std(0)]
    """,
    name="blind-prepared-through-pandas",
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert((X - F.mean(axis=0)) / X.std(axis=0), 0, 1, axis=1)
    """,
    name="blind-prepared-with-its-own-sd",
    shows=OWN_SD,
)
wrong(
    """
    X, F = (np.transpose(t.drop("Class").columns) for t in (table, train))
    return np.insert((X - X.mean(axis=0)) / F.std(axis=0), 0, 1, axis=1)
    """,
    name="prepared-with-its-own-mean",
    shows=OWN_MEAN,
)
