"""The distribution in each class."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import by_rating, class_counts, own_shares, own_train

SHARES_OF_EACH_RATING = Mistake(
    "Found proportions within each rating",
    "Each row adds up to 1, so it shows how each rating is divided between the classes. Here each "
    "class's column should add up to 1.",
)
SHARES_DO_NOT_ADD_UP = Mistake(
    "The proportions do not add up to 1",
    "`Benign` and `Malignant` should each add up to 1. Check that q06 passes, give it one class's "
    "counts at a time, and do not round.",
)
POSITION_FOR_LABEL = Mistake(
    "Used a column position instead of a label",
    "`Benign` was computed from the ratings themselves. A number in `column(...)` is a position, "
    "and the labels that `pivot` made are text.",
)
CLASS_COLUMNS_MIXED_UP = Mistake(
    "Mixed up the class columns",
    "The benign patients should have the lower ratings. Check which column of `counts` belongs to "
    "which class.",
)


@public
def test_each_class_adds_up(shares):
    shares.table(["Uniformity", "Benign", "Malignant"])
    ratings = shares.column("Uniformity").array(None)
    benign, malignant = shares.column("Benign").array(None), shares.column("Malignant").array(None)
    shares.require(not np.allclose(benign + malignant, 1), SHARES_OF_EACH_RATING)
    shares.require(np.allclose([benign.sum(), malignant.sum()], 1), SHARES_DO_NOT_ADD_UP)
    shares.require(not np.allclose(benign * ratings.sum(), ratings), POSITION_FOR_LABEL)
    shares.require(benign @ ratings < malignant @ ratings, CLASS_COLUMNS_MIXED_UP)


@hidden
def test_contents(shares, counts, proportions, train):
    answer = by_rating(shares, "Benign", "Malignant", counts)
    right = class_counts(own_train(train))
    answer.equals(
        right / right.sum(axis=0),
        follow={
            "counts": lambda: own_shares(counts),
            "proportions": lambda: own_shares(counts, proportions),
        },
    )


right(
    """
    shares = counts.select("Uniformity").with_columns(
        "Malignant", counts["1"] / sum(counts["1"]), "Benign", counts["0"] / sum(counts["0"])
    )
    """,
    name="shares-from-counts-table",
)
wrong(
    """
    totals = counts.column("0") + counts.column("1")
    shares = Table().with_columns(
        "Uniformity", counts.column("Uniformity"),
        "Benign", counts.column("0") / totals,
        "Malignant", counts.column("1") / totals,
    )
    """,
    name="shares-across-each-row",
    shows=SHARES_OF_EACH_RATING,
)
wrong(
    """
    shares = Table().with_columns(
        "Uniformity", counts.column("Uniformity"),
        "Benign", counts.column("0") / train.num_rows,
        "Malignant", counts.column("1") / train.num_rows,
    )
    """,
    name="shares-of-all-patients",
    shows=SHARES_DO_NOT_ADD_UP,
)
wrong(
    """
    shares = Table().with_columns(
        "Uniformity", counts.column("Uniformity"),
        "Benign", proportions(counts.column(0)),
        "Malignant", proportions(counts.column(1)),
    )
    """,
    name="columns-by-number",
    shows=POSITION_FOR_LABEL,
)
wrong(
    """
    shares = Table().with_columns(
        "Uniformity", counts.column("Uniformity"),
        "Benign", proportions(counts.column("1")),
        "Malignant", proportions(counts.column("0")),
    )
    """,
    name="classes-the-other-way",
    shows=CLASS_COLUMNS_MIXED_UP,
)
