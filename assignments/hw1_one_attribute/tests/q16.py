from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 3


from checks import Answer, Mistake
import numpy as np

NOT_HOLDOUT_ROWS = Mistake(
    "The counts do not add up to the holdout set",
    "Its four counts should add up to the number of patients in `holdout`. Check which table you "
    "used.",
).named("not-holdout-rows")
ROWS_ARE_NOT_ACTUAL = Mistake(
    "The rows do not match the actual classes",
    "Its bottom row should add up to the number of malignant patients in `holdout`. Check the two "
    "arguments that you gave `confusion`, and their order.",
).named("rows-are-not-actual")
MATRIX_OF_ANOTHER_RULE = Mistake(
    "The predictions are not those of the first rule",
    "Its left column should add up to the number of patients in `holdout` that the rule of q10 "
    "predicts benign. Use `Uniformity of Cell Size` and a threshold of 3, not `winner`, "
    "`threshold` or other predictions from an earlier cell.",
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
SUM_NOT_IN_PARENTHESES = Mistake(
    "Left out the parentheses",
    "It is 1 plus a count, which is what `a / a + b` gives. Put the whole denominator in "
    "parentheses.",
).named("sum-not-in-parentheses")
RATE_OF_MISTAKES = Mistake(
    "Gave the proportion that is wrong",
    "It is the proportion of that class that the rule gets wrong. Count the patients that it gets "
    "right.",
).named("rate-of-mistakes")
OUT_OF_THE_CORRECT = Mistake(
    "Divided by the correct predictions",
    "It was divided by TN + TP, which mixes the two classes. The patients of one actual class "
    "make up a row.",
).named("out-of-the-correct")
NOT_OUT_OF_ITS_CLASS = Mistake(
    "Not a whole number of patients out of one class",
    "It is not a whole number of patients divided by the size of their class. Divide by the total "
    "of that class's row of `matrix`, and do not round.",
).named("not-out-of-its-class")
RATE_ABOVE_ONE = Mistake(
    "The rate is above 1",
    "A proportion cannot be above 1. Divide the correct predictions for one class by all the "
    "patients of that class, and do not multiply by 100.",
).named("rate-above-one")


def test_matrix_holds_the_holdout_set(matrix, holdout):
    cells, classes = matrix.array(2, 2), holdout.column("Class").array()
    matrix.require(cells.sum() == len(classes), NOT_HOLDOUT_ROWS)
    matrix.require(cells[1].sum() == classes.sum(), ROWS_ARE_NOT_ACTUAL)
    ratings = holdout.column("Uniformity of Cell Size").array()
    matrix.require(cells[:, 0].sum() == np.isin(ratings, (1, 2, 3)).sum(), MATRIX_OF_ANOTHER_RULE)


def test_known_slips(sensitivity, specificity, matrix):
    cells = matrix.array(2, 2)
    for code, answer in ((1, sensitivity), (0, specificity)):
        hits, misses = cells[code, code], cells[code, 1 - code]
        if misses:
            answer.avoids({SUM_NOT_IN_PARENTHESES: 1 + misses})
        answer.avoids(
            {
                OUT_OF_EVERYONE: lambda: hits / cells.sum(),
                OUT_OF_THE_CORRECT: lambda: hits / cells.trace(),
                RATE_OF_MISTAKES: lambda: misses / cells[code].sum(),
            }
        )
        if cells[0, 1] != cells[1, 0]:
            answer.avoids({COLUMN_FOR_ROW: lambda: hits / cells[:, code].sum()})
        if cells[0, 0] * cells[1, 0] != cells[1, 1] * cells[0, 1]:
            answer.avoids(
                {RATES_SWAPPED: lambda: cells[1 - code, 1 - code] / cells[1 - code].sum()}
            )
        answer.require(answer.number() <= 1, RATE_ABOVE_ONE)
        patients = answer.number(0, 1) * cells[code].sum()
        answer.require(abs(patients - round(patients)) < 0.001, NOT_OUT_OF_ITS_CLASS)
        answer.require(answer.number() > 0.5, RATE_TOO_LOW)


@test_case(points=0, hidden=False)
def run_test_matrix_holds_the_holdout_set(matrix, holdout):
    test_matrix_holds_the_holdout_set(Answer(matrix=matrix), Answer(holdout=holdout))


@test_case(points=0, hidden=False)
def run_test_known_slips(sensitivity, specificity, matrix):
    test_known_slips(Answer(sensitivity=sensitivity), Answer(specificity=specificity), Answer(matrix=matrix))
