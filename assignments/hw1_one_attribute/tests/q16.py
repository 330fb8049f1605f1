from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 3


from checks import Answer, Mistake
import numpy as np

NOT_HOLDOUT_ROWS = Mistake(
    "The counts do not add up to the holdout set",
    "Its four counts should add up to the number of patients in `holdout`. Check that q15 passes, "
    "and which table you used.",
).named("not-holdout-rows")
ROWS_ARE_NOT_ACTUAL = Mistake(
    "The rows do not match the actual classes",
    "Its bottom row should add up to the number of malignant patients in `holdout`. Check that "
    "q15 passes, and the order of the two arguments that you gave it.",
).named("rows-are-not-actual")
MATRIX_OF_ANOTHER_RULE = Mistake(
    "The matrix is for another rule",
    "Its left column should add up to the number of patients in `holdout` that the first rule "
    "predicts benign. Check that q08 passes, and that you used the rule of q10, not the contest's "
    "winner.",
).named("matrix-of-another-rule")
RATE_TOO_LOW = Mistake(
    "The rate is too low",
    "It is too low. Count the correct predictions for one class, and divide by the number of "
    "patients in only that class.",
).named("rate-too-low")
OUT_OF_EVERYONE = Mistake(
    "Divided by all the patients",
    "It was divided by the number of all patients. Divide by the number of patients in only one "
    "class.",
).named("out-of-everyone")
COLUMN_FOR_ROW = Mistake(
    "Divided by a column instead of a row",
    "It was divided by a column's total, which counts predictions. The patients of one actual "
    "class make up a row.",
).named("column-for-row")
RATES_SWAPPED = Mistake(
    "Swapped sensitivity and specificity",
    "It is the other rate. Sensitivity is about the malignant patients, and specificity about the "
    "benign ones.",
).named("rates-swapped")


def test_matrix_holds_the_holdout_set(matrix, holdout):
    cells, classes = matrix.array(2, 2), holdout.column("Class").array()
    matrix.require(cells.sum() == len(classes), NOT_HOLDOUT_ROWS)
    matrix.require(cells[1].sum() == classes.sum(), ROWS_ARE_NOT_ACTUAL)
    ratings = holdout.column("Uniformity of Cell Size").array()
    matrix.require(cells[:, 0].sum() == np.isin(ratings, (1, 2, 3)).sum(), MATRIX_OF_ANOTHER_RULE)


def test_known_slips(sensitivity, specificity, matrix):
    cells = matrix.array(2, 2)
    for code, answer in ((1, sensitivity), (0, specificity)):
        answer.require(answer.number(0, 1) > 0.5, RATE_TOO_LOW)
        answer.avoids({OUT_OF_EVERYONE: lambda: cells[code, code] / cells.sum()})
        if cells[0, 1] != cells[1, 0]:
            answer.avoids({COLUMN_FOR_ROW: lambda: cells[code, code] / cells[:, code].sum()})
        if cells[0, 0] * cells[1, 0] != cells[1, 1] * cells[0, 1]:
            answer.avoids(
                {RATES_SWAPPED: lambda: cells[1 - code, 1 - code] / cells[1 - code].sum()}
            )


@test_case(points=0, hidden=False)
def run_test_matrix_holds_the_holdout_set(matrix, holdout):
    test_matrix_holds_the_holdout_set(Answer(matrix=matrix), Answer(holdout=holdout))


@test_case(points=0, hidden=False)
def run_test_known_slips(sensitivity, specificity, matrix):
    test_known_slips(Answer(sensitivity=sensitivity), Answer(specificity=specificity), Answer(matrix=matrix))
