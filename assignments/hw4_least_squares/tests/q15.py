from otter.test_files import test_case

OK_FORMAT = False

name = "q15"
points = 3

@test_case(points=0, hidden=False)
def test_table_form(ridge_table):
    import numpy as np
    from checks import Answer

    table = Answer(ridge_table=ridge_table)
    table.table(["Penalty", "Training accuracy", "Validation accuracy"], rows=6)
    listed = table.column("Penalty")
    listed.require(np.allclose(listed.array(6), [0, 0.1, 1, 10, 100, 1000]), "penalties-reordered")
    for label, rows in (("Training accuracy", 60), ("Validation accuracy", 150)):
        column = table.column(label)
        shares = column.array(6)
        column.require(shares.max() <= 1, "not-proportions")
        column.require(shares.max() > 0.5, "below-chance")
        column.require(np.allclose(shares * rows, np.round(shares * rows)), "other-rows-scored")

@test_case(points=0, hidden=False)
def test_choice_fits_the_table(best_penalty, ridge_table):
    import numpy as np
    from checks import Answer

    answer = Answer(best_penalty=best_penalty)
    answer.require(np.isclose(answer.number(), [0, 0.1, 1, 10, 100, 1000]).any(), "not-a-penalty")
    table = Answer(ridge_table=ridge_table)
    chosen = np.isclose(answer.number(), table.column("Penalty").array(6))
    shares = table.column("Validation accuracy").array(6)
    answer.require((shares[chosen] > shares.max() - 1e-9).any(), "not-the-best-row")

