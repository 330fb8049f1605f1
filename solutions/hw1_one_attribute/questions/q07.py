"""The distribution in each class."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import (
    SHAPE,
    by_rating,
    class_shares,
    equals_by_rating,
    other_half,
    own_train,
    whole_file,
)

SHARES_OF_EACH_RATING = Mistake(
    "Found proportions within each rating",
    "Each row adds up to 1, so it shows how each rating is divided between the classes. Here each "
    "class's column should add up to 1.",
)
SHARES_DO_NOT_ADD_UP = Mistake(
    "The proportions do not add up to 1",
    "`Benign` and `Malignant` should each add up to 1. Divide each class's counts by the size of "
    "that class, and do not round.",
)
POSITION_FOR_LABEL = Mistake(
    "Used a column position instead of a label",
    "`Benign` was computed from the ratings themselves. A number in `column(...)` is a position, "
    "and the labels that `pivot` made are text.",
)
CLASS_COLUMNS_MIXED_UP = Mistake(
    "The benign patients do not have the lower ratings",
    "In it, the benign patients do not have lower ratings than the malignant ones. Check which "
    "column of `counts` went into each of its columns.",
)
SHARES_OF_OTHER_ROWS = Mistake(
    "Used other patients than those in `train`",
    "It describes the patients of `holdout` or of the whole file. Start from `counts`.",
)
SHARES_OF_SHAPE = Mistake(
    "Used cell shape instead of cell size",
    "It describes `Uniformity of Cell Shape`. Start from `counts`.",
)
OTHER_SHARES = Mistake(
    "The proportions do not match the counts",
    "Take the ratings and both classes' counts from `counts`, and keep each row together.",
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
def test_contents(shares, train):
    answer, rows = by_rating(shares, "Benign", "Malignant"), own_train(train)
    answer.avoids({SHARES_OF_OTHER_ROWS: lambda: class_shares(other_half(rows))})
    mistakes = {
        SHARES_OF_OTHER_ROWS: class_shares(whole_file()),
        SHARES_OF_SHAPE: class_shares(rows, SHAPE),
    }
    equals_by_rating(answer, class_shares(rows), mistakes, OTHER_SHARES)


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
    shows=[SHARES_OF_EACH_RATING, OTHER_SHARES],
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
    shows=[SHARES_DO_NOT_ADD_UP, OTHER_SHARES],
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
    shows=[POSITION_FOR_LABEL, OTHER_SHARES],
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
    shows=[CLASS_COLUMNS_MIXED_UP, OTHER_SHARES],
)
wrong(
    """
    shares = Table().with_columns(
        "Uniformity", counts.column("Uniformity"),
        "Benign", proportions(counts.column("0")),
        "Malignant", proportions(counts.column("0") + counts.column("1")),
    )
    """,
    name="malignant-shares-of-everyone",
    shows=OTHER_SHARES,
)
wrong(
    """
    shares = Table().with_columns(
        "Uniformity", np.arange(counts.num_rows),
        "Benign", proportions(counts.column("0")),
        "Malignant", proportions(counts.column("1")),
    )
    """,
    name="ratings-from-zero",
    shows="not-one-row-a-rating",
)
wrong(
    """
    everyone = patients.pivot("Class", "Uniformity of Cell Size")
    shares = Table().with_columns(
        "Uniformity", everyone.column(0),
        "Benign", proportions(everyone.column("0")),
        "Malignant", proportions(everyone.column("1")),
    )
    """,
    name="shares-of-the-whole-file",
    shows=SHARES_OF_OTHER_ROWS,
)
