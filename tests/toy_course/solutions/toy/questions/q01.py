"""Read the data."""

from checks import hidden, public
from linear import read_columns


@public
def test_form(scores):
    scores.table(["Memory", "2-Back", "Class"], rows=30)


@hidden
def test_values(scores):
    scores.equals(read_columns("two-back.csv"))
