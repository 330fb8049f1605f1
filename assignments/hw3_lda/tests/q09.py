from otter.test_files import test_case

OK_FORMAT = False

name = "q09"
points = 2

@test_case(points=0, hidden=False)
def test_accuracy_and_table_agree(mean_accuracy, missed):
    from checks import Answer

    accuracy, table = Answer(mean_accuracy=mean_accuracy), Answer(missed=missed)
    accuracy.require(not 1 < accuracy.number() <= 30, "count-for-proportion")
    share = accuracy.number(0, 1)
    rows = table.table(["Memory", "2-Back", "Class"]).num_rows
    marks = table.column("Memory").array(rows)
    table.require(rows < 30 or len(set(marks)) > 2, "take-with-booleans")
    accuracy.require(abs(share + rows / 30 - 1) < 0.01, "accuracy-and-table-disagree")
    accuracy.require(share >= 0.5, "worse-than-guessing")

