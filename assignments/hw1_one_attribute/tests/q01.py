from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake

ID_KEPT = Mistake(
    "Kept the ID column",
    "It still has the `ID` column. `drop` returns a new table and does not change the old one, so "
    "assign its result to `patients`.",
).named("id-kept")
OTHER_COLUMNS_CHANGED = Mistake(
    "Changed other columns",
    "It should have ten columns, the nine attributes and `Class`. Remove `ID` and nothing else.",
).named("other-columns-changed")
ROWS_REORDERED = Mistake(
    "The first rows are not those of the file",
    "Its first rows are not the first rows of the file. Do not sort or shuffle them until the "
    "next question.",
).named("rows-reordered")


def test_form(patients):
    table = patients.table(rows=683)
    patients.require("ID" not in table.labels, ID_KEPT)
    patients.require(table.num_columns == 10 and "Class" in table.labels, OTHER_COLUMNS_CHANGED)
    first_rows = patients.column("Clump Thickness").array(683)[:6]
    patients.require(list(first_rows) == [5, 5, 3, 6, 4, 8], ROWS_REORDERED)


@test_case(points=0, hidden=False)
def run_test_form(patients):
    test_form(Answer(patients=patients))
