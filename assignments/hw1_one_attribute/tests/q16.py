from otter.test_files import test_case

OK_FORMAT = False

name = "q16"
points = 3

@test_case(points=0, hidden=False)
def test_matrix_holds_the_holdout_set(matrix, holdout):
    import numpy as np
    from checks import Answer

    answer = Answer(matrix=matrix)
    cells, classes = answer.array(2, 2), Answer(holdout=holdout).column("Class").array()
    answer.require(cells.sum() == len(classes), "not-holdout-rows")
    answer.require(cells[1].sum() == classes.sum(), "rows-are-not-actual")
    ratings = Answer(holdout=holdout).column("Uniformity of Cell Size").array()
    answer.require(cells[:, 0].sum() == np.isin(ratings, (1, 2, 3)).sum(), "matrix-of-another-rule")

@test_case(points=0, hidden=False)
def test_known_slips(sensitivity, specificity, matrix):
    from checks import Answer

    cells = Answer(matrix=matrix).array(2, 2)
    for code, answer in ((1, Answer(sensitivity=sensitivity)), (0, Answer(specificity=specificity))):
        answer.require(answer.number(0, 1) > 0.5, "rate-too-low")
        answer.avoids({"out-of-everyone": lambda: cells[code, code] / cells.sum()})
        if cells[0, 1] != cells[1, 0]:
            answer.avoids({"column-for-row": lambda: cells[code, code] / cells[:, code].sum()})
        if cells[0, 0] * cells[1, 0] != cells[1, 1] * cells[0, 1]:
            answer.avoids({"rates-swapped": lambda: cells[1 - code, 1 - code] / cells[1 - code].sum()})

