"""Sensitivity and specificity."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import class_accuracies, own_holdout, own_matrix, rule_matrix, with_own

NOT_HOLDOUT_ROWS = Mistake(
    "The counts do not add up to the holdout set",
    "Its four counts should add up to the number of patients in `holdout`. Check that q15 passes, "
    "and which table you used.",
)
ROWS_ARE_NOT_ACTUAL = Mistake(
    "The rows do not match the actual classes",
    "Its bottom row should add up to the number of malignant patients in `holdout`. Check that "
    "q15 passes, and the order of the two arguments that you gave it.",
)
MATRIX_OF_ANOTHER_RULE = Mistake(
    "The matrix is for another rule",
    "Its left column should add up to the number of patients in `holdout` that the first rule "
    "predicts benign. Check that q08 passes, and that you used the rule of q10, not the contest's "
    "winner.",
)
RATE_TOO_LOW = Mistake(
    "The rate is too low",
    "It is too low. Count the correct predictions for one class, and divide by the number of "
    "patients in only that class.",
)
OUT_OF_EVERYONE = Mistake(
    "Divided by all the patients",
    "It was divided by the number of all patients. Divide by the number of patients in only one "
    "class.",
)
COLUMN_FOR_ROW = Mistake(
    "Divided by a column instead of a row",
    "It was divided by a column's total, which counts predictions. The patients of one actual "
    "class make up a row.",
)
RATES_SWAPPED = Mistake(
    "Swapped sensitivity and specificity",
    "It is the other rate. Sensitivity is about the malignant patients, and specificity about the "
    "benign ones.",
)


@public
def test_matrix_holds_the_holdout_set(matrix, holdout):
    cells, classes = matrix.array(2, 2), holdout.column("Class").array()
    matrix.require(cells.sum() == len(classes), NOT_HOLDOUT_ROWS)
    matrix.require(cells[1].sum() == classes.sum(), ROWS_ARE_NOT_ACTUAL)
    ratings = holdout.column("Uniformity of Cell Size").array()
    matrix.require(cells[:, 0].sum() == np.isin(ratings, (1, 2, 3)).sum(), MATRIX_OF_ANOTHER_RULE)


@public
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


@hidden
def test_matrix(matrix, holdout, train, predict, confusion):
    matrix.array(2, 2)
    rows = own_holdout(holdout, train)
    matrix.equals(
        rule_matrix(rows),
        follow=with_own(rule_matrix, rows, predict=predict, confusion=confusion),
    )


@hidden
def test_sensitivity(sensitivity, matrix, holdout, train):
    sensitivity.number()
    benign, malignant = class_accuracies(rule_matrix(own_holdout(holdout, train)))
    sensitivity.equals(
        malignant,
        follow={"matrix": lambda: class_accuracies(own_matrix(matrix))[1]},
        mistakes={RATES_SWAPPED: benign},
    )


@hidden
def test_specificity(specificity, matrix, holdout, train):
    specificity.number()
    benign, malignant = class_accuracies(rule_matrix(own_holdout(holdout, train)))
    specificity.equals(
        benign,
        follow={"matrix": lambda: class_accuracies(own_matrix(matrix))[0]},
        mistakes={RATES_SWAPPED: malignant},
    )


right(
    """
    matrix = confusion(
        predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")
    )
    (tn, fp), (fn, tp) = matrix
    sensitivity = tp / (tp + fn)
    specificity = 1 - fp / (tn + fp)
    """,
    name="rates-by-unpacking",
)
right(
    """
    matrix = confusion(
        predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")
    )
    sensitivity = np.mean(holdout.where("Class", 1).column("Uniformity of Cell Size") > 3)
    specificity = np.mean(holdout.where("Class", 0).column("Uniformity of Cell Size") <= 3)
    """,
    name="rates-from-the-table",
)
wrong(
    """
    matrix = confusion(predict(train.column("Uniformity of Cell Size"), 3), train.column("Class"))
    sensitivity = matrix[1, 1] / matrix[1].sum()
    specificity = matrix[0, 0] / matrix[0].sum()
    """,
    name="matrix-on-train",
    shows=NOT_HOLDOUT_ROWS,
)
wrong(
    """
    matrix = confusion(
        holdout.column("Class"), predict(holdout.column("Uniformity of Cell Size"), 3)
    )
    sensitivity = matrix[1, 1] / matrix[1].sum()
    specificity = matrix[0, 0] / matrix[0].sum()
    """,
    name="arguments-swapped",
    shows=ROWS_ARE_NOT_ACTUAL,
)
wrong(
    """
    matrix = confusion(
        predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")
    )
    sensitivity = matrix[1, 1] / (matrix[1, 1] + matrix[0, 1])
    specificity = matrix[0, 0] / matrix[0].sum()
    """,
    name="precision-for-sensitivity",
    shows=COLUMN_FOR_ROW,
)
wrong(
    """
    matrix = confusion(
        predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")
    )
    sensitivity = matrix[1, 1] / matrix[1].sum()
    specificity = matrix[0, 0] / matrix.sum()
    """,
    name="specificity-out-of-all",
    shows=OUT_OF_EVERYONE,
)
wrong(
    """
    matrix = confusion(
        predict(holdout.column("Uniformity of Cell Size"), 3), holdout.column("Class")
    )
    sensitivity = matrix[0, 0] / matrix[0].sum()
    specificity = matrix[1, 1] / matrix[1].sum()
    """,
    name="rates-the-other-way",
    shows=RATES_SWAPPED,
)
wrong(
    """
    winner_predictions = predict(holdout.column("Uniformity of Cell Size"), 2)
    matrix = confusion(winner_predictions, holdout_classes)
    sensitivity = matrix[1, 1] / (matrix[1, 1] + matrix[1, 0])
    specificity = matrix[0, 0] / (matrix[0, 0] + matrix[0, 1])
    """,
    name="blind-matrix-of-the-winner",
    shows=MATRIX_OF_ANOTHER_RULE,
)
