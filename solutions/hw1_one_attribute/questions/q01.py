"""Read the data."""

from checks import Mistake, hidden, public, right, wrong
from reference import whole_file

ID_KEPT = Mistake(
    "Kept the ID column",
    "It still has the `ID` column. `drop` returns a new table and does not change the old one, so "
    "assign its result to `patients`.",
)
OTHER_COLUMNS_CHANGED = Mistake(
    "Changed other columns",
    "It should have ten columns, the nine attributes and `Class`. Remove `ID` and nothing else.",
)
ROWS_REORDERED = Mistake(
    "The first rows are not those of the file",
    "Its first rows are not the first rows of the file. Do not sort or shuffle them until the "
    "next question.",
)


@public
def test_form(patients):
    table = patients.table(rows=683)
    patients.require("ID" not in table.labels, ID_KEPT)
    patients.require(table.num_columns == 10 and "Class" in table.labels, OTHER_COLUMNS_CHANGED)
    first_rows = patients.column("Clump Thickness").array(683)[:6]
    patients.require(list(first_rows) == [5, 5, 3, 6, 4, 8], ROWS_REORDERED)


@hidden
def test_contents(patients):
    patients.equals(whole_file().columns)


right(
    """
    raw = Table.read_table("breast-cancer.csv")
    patients = raw.drop(0)
    """,
    name="drop-by-position",
)
right(
    """
    raw = Table.read_table("breast-cancer.csv")
    patients = raw.select(np.arange(1, 11))
    """,
    name="select-the-rest",
)
right(
    """
    import pandas as pd
    patients = Table.from_df(pd.read_csv("breast-cancer.csv").drop(columns="ID"))
    """,
    name="read-with-pandas",
)
wrong(
    """
    patients = Table.read_table("breast-cancer.csv")
    patients.drop("ID")
    """,
    name="drop-not-assigned",
    shows=[ID_KEPT, "wrong-columns"],
)
wrong(
    'patients = Table.read_table("breast-cancer.csv").drop("ID", "Mitoses")',
    name="last-attribute-dropped",
    shows=[OTHER_COLUMNS_CHANGED, "wrong-columns"],
)
wrong(
    'patients = Table.read_table("breast-cancer.csv").drop("ID").shuffle()',
    name="shuffled-while-reading",
    shows=ROWS_REORDERED,
)
wrong(
    'patients = Table.read_table("breast-cancer.csv").sort("ID").drop("ID")',
    name="sorted-by-id",
    shows=ROWS_REORDERED,
)
wrong(
    'patients = Table.read_table("breast-cancer.csv").sort("ID", distinct=True).drop("ID")',
    name="one-row-for-each-id",
    shows="wrong-shape",
)
