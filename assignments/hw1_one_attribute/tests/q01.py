from otter.test_files import test_case

OK_FORMAT = False

name = "q01"
points = 1

@test_case(points=0, hidden=False)
def test_form(patients):
    from checks import Answer

    answer = Answer(patients=patients)
    table = answer.table(rows=683)
    answer.require("ID" not in table.labels, "id-kept")
    answer.require(table.num_columns == 10 and "Class" in table.labels, "other-columns-changed")
    first_rows = answer.column("Clump Thickness").array(683)[:6]
    answer.require(list(first_rows) == [5, 5, 3, 6, 4, 8], "rows-reordered")

