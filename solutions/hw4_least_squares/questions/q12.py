"""From a table to standard units."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    public,
    right,
    wrong,
)
from common_mistakes import INTEGERS_MISHANDLED, TIED_TO_THE_NOTEBOOK, example_of, failing_as
from datascience import Table
from linear import standard_units
from reference import unseen_tables

OWN_MEAN_AND_SD = Mistake(
    "Used the mean and SD of the wrong table",
    "It uses the mean and SD of `table`. Both should come from `train`.",
)
CLASS_LEFT_IN = Mistake(
    "Kept the `Class` column",
    "It has one column too many. `Class` is what we predict, so it is not a feature.",
)
VARIANCE_FOR_SD = Mistake(
    "Divided by the variance instead of the SD",
    "It divides by the variance. Standard units divide by the SD.",
)
FEATURES_IN_ROWS = Mistake(
    "Swapped the rows and columns",
    "It has a row for each feature. It should have a row for each row of `table`.",
)
NOT_A_PLAIN_ARRAY = Mistake(
    "Did not convert the table to an array of numbers",
    "A table, or the array of records that `to_array()` makes, cannot do this arithmetic. Turn the "
    "table's `.columns` into an array, as the question shows.",
)
SD_WITH_N_LESS_ONE = Mistake(
    "Used the SD that divides by n - 1",
    "Every value is a little too close to 0, because the SD divides by n - 1. That is the default "
    "in pandas, but `np.std` divides by n.",
)
OWN_MEAN = Mistake(
    "Used the mean of the wrong table",
    "The SD comes from `train`, but the mean comes from `table`. Both should come from `train`.",
)
OWN_SD = Mistake(
    "Used the SD of the wrong table",
    "The mean comes from `train`, but the SD comes from `table`. Both should come from `train`.",
)
ONLY_MEAN_DIVIDED = Mistake(
    "Divided only the mean",
    "Only the mean was divided by the SD. Put the subtraction in parentheses.",
)
ONE_SD_FOR_ALL = Mistake(
    "Used one SD for all the columns",
    "It uses one SD for the whole array. Each column needs its own, so use the `axis` argument.",
)
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean for all the columns",
    "It uses one mean for the whole array. Each column needs its own mean and SD, so use the "
    "`axis` argument.",
)
BOTH_TABLES_USED = Mistake(
    "Used the mean and SD of both tables",
    "It uses the mean and SD of the two tables together. They should come only from `train`.",
)
TRAIN_CONVERTED = Mistake(
    "Converted the training rows",
    "These are the rows of `train`. Convert the rows of `table`, with the mean and SD of `train`.",
)


@public
def test_examples(standardised, train):
    def tables(kind):
        return [
            Table().with_columns(
                "size", np.array(size, kind), "age", np.array(age, kind), "Class", classes
            )
            for size, age, classes in [
                ([3, 9, 13], [15, 40, 72], [0, 1, 1]),
                ([3, 3, 3, 3, 8], [20, 20, 70, 20, 20], [0, 1, 0, 0, 1]),
            ]
        ]

    errors = [
        "TypeError: 'Table'",
        "TypeError: 'str'",
        "TypeError: flexible type",
        "TypeError: Cannot cast",
        "UFuncTypeError: Void",
        "UFuncTypeError: dtype([",
    ]
    raises = dict.fromkeys(errors, NOT_A_PLAIN_ARRAY)
    with example_of(standardised, *tables(float), usual=(train, train), raises=raises) as result:
        result.avoids({ONE_MEAN_FOR_ALL: [[-7, -0.1], [-4, 1.15], [-2, 2.75]]})
    expected = np.array([[-0.5, -0.75], [2.5, 0.5], [4.5, 2.1]])
    result.require(result.array().shape != (3, 3), CLASS_LEFT_IN)
    result.equals(
        expected,
        mistakes={
            OWN_MEAN_AND_SD: [
                [-1.2977714, -1.1716677],
                [0.16222142, -0.10002041],
                [1.1355499, 1.2716881],
            ],
            OWN_MEAN: [[-2.6666667, -1.3666667], [0.33333333, -0.11666667], [2.3333333, 1.4833333]],
            OWN_SD: [[-0.24333213, -0.64298838], [1.2166607, 0.42865892], [2.1899892, 1.8003675]],
            SD_WITH_N_LESS_ONE: expected * 0.8**0.5,
            VARIANCE_FOR_SD: expected / [2, 20],
            ONLY_MEAN_DIVIDED: [[1, 13.5], [7, 38.5], [11, 70.5]],
            ONE_MEAN_FOR_ALL: [
                [-0.72684378, -0.10383483],
                [-0.41533931, 1.1941005],
                [-0.20766965, 2.8554577],
            ],
            ONE_SD_FOR_ALL: [
                [-0.051917413, -0.7787612],
                [0.25958707, 0.51917413],
                [0.46725672, 2.1805314],
            ],
            BOTH_TABLES_USED: [
                [-0.72156854, -0.88680753],
                [0.92773098, 0.24288359],
                [2.027264, 1.6888882],
            ],
            TRAIN_CONVERTED: [[-0.5, -0.5], [-0.5, -0.5], [-0.5, 2], [-0.5, -0.5], [2, -0.5]],
            FEATURES_IN_ROWS: expected.T,
        },
    )
    with failing_as(INTEGERS_MISHANDLED):
        standardised.example(*tables(int)).equals(expected)


@hidden
def test_unseen_tables(standardised):
    for table, train, X, train_X in unseen_tables():
        standardised(table, train, unchanged=True).equals(standard_units(X, train_X))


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
right(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    X, T = X.astype(np.float32), T.astype(np.float32)
    return (X - T.mean(axis=0)) / T.std(axis=0)
    """,
    name="standard-units-in-float32",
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
    shows=[CLASS_LEFT_IN, "wrong-shape"],
)
wrong(
    """
    X, T = table.drop("Class").to_array(), train.drop("Class").to_array()
    return (X - T.mean(axis=0)) / T.std(axis=0)
    """,
    name="units-from-records",
    shows=[NOT_A_PLAIN_ARRAY, "raised-error"],
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return (X - T.mean(axis=0)) / X.std(axis=0)
    """,
    name="units-sd-of-own-table",
    shows=OWN_SD,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return (X - X.mean(axis=0)) / T.std(axis=0)
    """,
    name="units-mean-of-own-table",
    shows=OWN_MEAN,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return X - T.mean(axis=0) / T.std(axis=0)
    """,
    name="units-parentheses-missing",
    shows=ONLY_MEAN_DIVIDED,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return (X - T.mean(axis=0)) / T.std()
    """,
    name="units-sd-without-axis",
    shows=ONE_SD_FOR_ALL,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return (X - T.mean()) / T.std(axis=0)
    """,
    name="units-mean-without-axis",
    shows=ONE_MEAN_FOR_ALL,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    both = np.vstack([X, T])
    return (X - both.mean(axis=0)) / both.std(axis=0)
    """,
    name="units-of-both-tables",
    shows=BOTH_TABLES_USED,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(tumours.drop("Class").columns)
    return (X - T.mean(axis=0)) / T.std(axis=0)
    """,
    name="units-of-all-tumors",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return (X - T.mean(axis=0)) / T.var(axis=0)
    """,
    name="units-by-variance",
    shows=VARIANCE_FOR_SD,
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    return (T - T.mean(axis=0)) / T.std(axis=0)
    """,
    name="units-of-train-itself",
    shows=[TRAIN_CONVERTED, "wrong-shape"],
)
wrong(
    """
    X = np.transpose(table.drop("Class").columns)
    T = np.transpose(train.drop("Class").columns)
    for j in range(X.shape[1]):
        X[:, j] = (X[:, j] - T[:, j].mean()) / T[:, j].std()
    return X
    """,
    name="units-written-into-the-array",
    shows=INTEGERS_MISHANDLED,
)
wrong(
    """
    for label in table.drop("Class").labels:
        table[label] = (table[label] - train[label].mean()) / train[label].std()
    return np.transpose(table.drop("Class").columns)
    """,
    name="units-written-into-the-table",
    shows="changed-argument",
)
right(
    """
    def standard_units(X, X_fit):
        return (X - np.mean(X_fit, axis=0)) / np.std(X_fit, axis=0)

    def standardised(table, train):
        features = np.transpose(table.drop("Class").columns)
        return standard_units(features, np.transpose(train.drop("Class").columns))
    """,
    name="standard-units-of-homework-2-pasted",
)
