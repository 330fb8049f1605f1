"""Mistakes that several questions name. Each of the others is in its question's file."""

from checks import Mistake

UNUSABLE_TABLE = Mistake(
    "An earlier table cannot be used",
    "It needs many different patients, of both classes, before this question can be graded. Go "
    "back to the cell where you made it.",
)
NOT_TRAINING_ROWS = Mistake(
    "Did not use the training rows",
    "It does not have the same number of patients as `train`. Explore only the training set.",
)
NOT_ONE_ROW_A_RATING = Mistake(
    "Does not have one row for each rating",
    "Its `Uniformity` column should hold ratings from 1 to 10, each at most once.",
)
TIE_CALLED_MALIGNANT = Mistake(
    "Predicted malignant for a tie",
    "A rating equal to the threshold was predicted malignant. The rule predicts malignant only "
    "above the threshold.",
)
PROPORTION_NOT_COUNT = Mistake(
    "Gave a proportion instead of a count",
    "It is given as a proportion, but the question asks how many. Do not divide yet.",
)
COUNT_NOT_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of patients. An accuracy is a proportion, so divide by how many were "
    "tested.",
)
NOT_OUT_OF_HOLDOUT = Mistake(
    "Rounded, or used another table",
    "It looks rounded, or computed from another table. Count the correct predictions in "
    "`holdout`, divide by its number of rows, and keep every digit.",
)
ONE_ATTRIBUTE_THROUGHOUT = Mistake(
    "The rows do not show nine different attributes",
    "Its rows do not show the nine attributes separately. Inside the loop, use the column whose "
    "label is `attribute`.",
)
NOT_AN_ATTRIBUTE = Mistake(
    "Not the label of an attribute", "It should be the full label of one of the nine attributes."
)
