"""Sensitivity and specificity."""

import numpy as np
from causes import equals_or_explain
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import ANOTHER_RULE, FIXED_SHUFFLE
from reference import SIZE, class_accuracies, nearby_rules, own_split, rule_matrix

NOT_HOLDOUT_ROWS = Mistake(
    "The counts do not add up to the holdout set",
    "Its four counts should add up to the number of patients in `holdout`. Check which table you "
    "used.",
)
ROWS_ARE_NOT_ACTUAL = Mistake(
    "The rows do not match the actual classes",
    "Its bottom row should add up to the number of malignant patients in `holdout`. Check the two "
    "arguments that you gave `confusion`, and their order.",
)
MATRIX_OF_ANOTHER_RULE = Mistake(
    "The predictions are not those of the first rule",
    "Its left column should add up to the number of patients in `holdout` that the rule of q10 "
    "predicts benign. Use `Uniformity of Cell Size` and a threshold of 3, not `winner`, "
    "`threshold` or other predictions from an earlier cell.",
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
SUM_NOT_IN_PARENTHESES = Mistake(
    "Left out the parentheses",
    "It is 1 plus a count, which is what `a / a + b` gives. Put the whole denominator in "
    "parentheses.",
)
RATE_OF_MISTAKES = Mistake(
    "Gave the proportion that is wrong",
    "It is the proportion of that class that the rule gets wrong. Count the patients that it gets "
    "right.",
)
OUT_OF_THE_CORRECT = Mistake(
    "Divided by the correct predictions",
    "It was divided by TN + TP, which mixes the two classes. The patients of one actual class "
    "make up a row.",
)
NOT_OUT_OF_ITS_CLASS = Mistake(
    "Not a whole number of patients out of one class",
    "It is not a whole number of patients divided by the size of their class. Divide by the total "
    "of that class's row of `matrix`, and do not round.",
)
RATE_ABOVE_ONE = Mistake(
    "The rate is above 1",
    "A proportion cannot be above 1. Divide the correct predictions for one class by all the "
    "patients of that class, and do not multiply by 100.",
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


@hidden
def test_matrix(matrix, train, holdout):
    matrix.array(2, 2)
    _, rows = own_split(train, holdout)

    def slips():
        return {slip: rule_matrix(rows, *rule) for slip, rule in nearby_rules(SIZE, 3).items()}

    equals_or_explain(matrix, rule_matrix(rows), ANOTHER_RULE, slips)


@hidden
def test_sensitivity(sensitivity, train, holdout):
    sensitivity.number()
    sensitivity.equals(class_accuracies(rule_matrix(own_split(train, holdout)[1]))[1])


@hidden
def test_specificity(specificity, train, holdout):
    specificity.number()
    specificity.equals(class_accuracies(rule_matrix(own_split(train, holdout)[1]))[0])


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
    shows=[ROWS_ARE_NOT_ACTUAL, "transposed"],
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
    shows=[MATRIX_OF_ANOTHER_RULE, ANOTHER_RULE],
)
wrong(
    """
    matrix = confusion(holdout_predictions, holdout_classes)
    sensitivity = matrix[1, 1] / matrix[1, 1] + matrix[1, 0]
    specificity = matrix[0, 0] / matrix[0].sum()
    """,
    name="sensitivity-without-parentheses",
    shows=SUM_NOT_IN_PARENTHESES,
)
wrong(
    """
    matrix = confusion(holdout_predictions, holdout_classes)
    sensitivity = matrix[1, 1] / matrix[1].sum()
    specificity = matrix[0, 1] / matrix[0].sum()
    """,
    name="false-alarm-rate-for-specificity",
    shows=RATE_OF_MISTAKES,
)
wrong(
    """
    matrix = confusion(holdout_predictions, holdout_classes)
    sensitivity = matrix[1, 1] / matrix[1].sum()
    specificity = matrix[0, 0] / (matrix[0, 0] + matrix[1, 1])
    """,
    name="specificity-out-of-the-correct",
    shows=OUT_OF_THE_CORRECT,
)
wrong(
    """
    matrix = confusion(holdout_predictions, holdout_classes)
    sensitivity = round(matrix[1, 1] / matrix[1].sum(), 2)
    specificity = matrix[0, 0] / matrix[0].sum()
    """,
    name="sensitivity-rounded",
    shows=[NOT_OUT_OF_ITS_CLASS, "rounded"],
    others=FIXED_SHUFFLE,
)
wrong(
    """
    matrix = confusion(predict(holdout["Uniformity of Cell Shape"], 3), holdout_classes)
    sensitivity = matrix[1, 1] / matrix[1].sum()
    specificity = matrix[0, 0] / matrix[0].sum()
    """,
    name="matrix-of-cell-shape",
    shows=[MATRIX_OF_ANOTHER_RULE, ANOTHER_RULE],
    others=FIXED_SHUFFLE,
)
mutant(
    "matrix = confusion predict holdout.column 'Uniformity of Cell Size' , 4 , "
    "holdout.column 'Class'",
    shows=[ANOTHER_RULE, MATRIX_OF_ANOTHER_RULE],
)
mutant("sensitivity = matrix[0, 1] / matrix[1, 1] + matrix[1, 0]", shows=RATE_TOO_LOW)
mutant("sensitivity = matrix[1, 0] / matrix[1, 1] + matrix[1, 0]", shows=RATE_OF_MISTAKES)
mutant("sensitivity = matrix[1, 1] / matrix[0, 1] + matrix[1, 0]", shows=RATE_ABOVE_ONE)
mutant("sensitivity = matrix[1, 1] / matrix[1, 0] + matrix[1, 0]", shows=RATE_ABOVE_ONE)
mutant("sensitivity = matrix[1, 1] / matrix[1, 1] + matrix[0, 0]", shows=OUT_OF_THE_CORRECT)
mutant(
    "sensitivity = matrix[1, 1] / matrix[1, 1] + matrix[1, 1]",
    shows=[NOT_OUT_OF_ITS_CLASS, RATE_TOO_LOW],
)
mutant(
    "specificity = matrix[0, 0] / matrix[0, 0] + matrix[0, 0]",
    shows=[NOT_OUT_OF_ITS_CLASS, RATE_TOO_LOW],
)
mutant("specificity = matrix[0, 0] / matrix[0, 0] + matrix[1, 1]", shows=OUT_OF_THE_CORRECT)
mutant("specificity = matrix[0, 0] / matrix[0, 1] + matrix[0, 1]", shows=RATE_ABOVE_ONE)
mutant("specificity = matrix[0, 0] / matrix[1, 0] + matrix[0, 1]", shows=RATE_ABOVE_ONE)
mutant("specificity = matrix[0, 1] / matrix[0, 0] + matrix[0, 1]", shows=RATE_OF_MISTAKES)
mutant("specificity = matrix[1, 0] / matrix[0, 0] + matrix[0, 1]", shows=RATE_TOO_LOW)
mutant("sensitivity = matrix[1, 1] / matrix[1, 1] - matrix[1, 0]", shows=RATE_ABOVE_ONE)
mutant("specificity = matrix[0, 0] / matrix[0, 0] - matrix[0, 1]", shows=RATE_ABOVE_ONE)
