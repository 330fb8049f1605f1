"""From a table to standard units."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from datascience import Table
from linear import standard_units
from reference import unseen_tables

NOT_A_PLAIN_ARRAY = Mistake(
    "Did not convert the table to an array of numbers",
    "A table, or the array of records that `to_array()` makes, cannot do this arithmetic. Turn "
    "the table's `.columns` into an array, as the question shows.",
)
OWN_MEAN_AND_SD = Mistake(
    "Used the mean and SD of the wrong table",
    "It uses the mean and SD of `table`. Both should come from `train`.",
)
CLASS_LEFT_IN = Mistake(
    "Kept the `Class` column",
    "It has one column too many. `Class` is what we predict, so it is not a feature.",
)
SD_WITH_N_LESS_ONE = Mistake(
    "Used the SD that divides by n - 1",
    "Every value is a little too small, which happens when the SD divides by n - 1. That is the "
    "default in pandas, but `np.std` divides by n.",
)
VARIANCE_FOR_SD = Mistake(
    "Divided by the variance instead of the SD",
    "It divides by the variance. Standard units divide by the SD.",
)
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean for all the columns",
    "It uses one mean and one SD for the whole array. Each column needs its own, so use the "
    "`axis` argument.",
)
FEATURES_IN_ROWS = Mistake(
    "Swapped the rows and columns",
    "It has a row for each feature. It should have a row for each row of `table`.",
)


@public
def test_example(standardised):
    table = Table().with_columns("a", [2.0, 5, 8], "b", [10.0, 40, 70], "Class", [0, 1, 1])
    train = Table().with_columns("a", [1.0, 5], "b", [10.0, 30], "Class", [0, 1])
    result = standardised.example(
        table, train, raises=dict.fromkeys(["TypeError", "UFuncTypeError"], NOT_A_PLAIN_ARRAY)
    )
    expected = np.array([[-0.5, -1], [1, 2], [2.5, 5]])
    result.equals(
        expected,
        mistakes={
            OWN_MEAN_AND_SD: np.array([[-1, -1], [0, 0], [1, 1]]) * 1.5**0.5,
            CLASS_LEFT_IN: [[-0.5, -1, -1], [1, 2, 1], [2.5, 5, 1]],
            SD_WITH_N_LESS_ONE: expected / 2**0.5,
            VARIANCE_FOR_SD: expected / [2, 10],
            ONE_MEAN_FOR_ALL: np.array([[-9.5, -1.5], [-6.5, 28.5], [-3.5, 58.5]]) / 124.25**0.5,
            FEATURES_IN_ROWS: expected.T,
        },
    )


@hidden
def test_unseen_tables(standardised):
    table, train, X, train_X = unseen_tables()
    standardised(table, train).equals(standard_units(X, train_X))


right(
    """
    columns = []
    for label in table.drop("Class").labels:
        known = train.column(label)
        columns.append((table.column(label) - np.mean(known)) / np.std(known))
    return np.column_stack(columns)
    """,
    name="standard-units-by-column",
)
right(
    """
    X, T = table.to_df().iloc[:, :-1], train.to_df().iloc[:, :-1]
    return ((X - T.mean()) / T.std(ddof=0)).to_numpy()
    """,
    name="standard-units-through-pandas",
)
right(
    """
    features = table.drop("Class")
    train_features = train.drop("Class")
    columns = []
    for label in features.labels:
        c = train_features.column(label)
        columns.append((features.column(label) - np.mean(c)) / np.std(c))
    return np.transpose(columns)
    """,
    name="blind-units-label-by-label",
)
wrong(
    """
    X = np.column_stack(table.drop("Class").columns)
    return (X - X.mean(axis=0)) / X.std(axis=0)
    """,
    name="units-of-own-table",
    shows=OWN_MEAN_AND_SD,
)
wrong(
    """
    X = np.column_stack(table.drop("Class").columns)
    T = np.column_stack(train.drop("Class").columns)
    return (X - np.mean(T)) / np.std(T)
    """,
    name="units-without-axis",
    shows=ONE_MEAN_FOR_ALL,
)
wrong(
    """
    X, T = table.drop("Class").to_df(), train.drop("Class").to_df()
    return ((X - T.mean()) / T.std()).to_numpy()
    """,
    name="units-pandas-sd",
    shows=SD_WITH_N_LESS_ONE,
)
wrong(
    """
    X, T = np.transpose(table.columns), np.transpose(train.columns)
    return (X - T.mean(axis=0)) / T.std(axis=0)
    """,
    name="units-keep-class",
    shows=CLASS_LEFT_IN,
    also_loses=["q13", "q15", "q16"],
)
wrong(
    """
    X, T = table.drop("Class").to_array(), train.drop("Class").to_array()
    return (X - T.mean(axis=0)) / T.std(axis=0)
    """,
    name="units-from-records",
    shows=NOT_A_PLAIN_ARRAY,
    also_loses=["q13", "q15", "q16"],
)
