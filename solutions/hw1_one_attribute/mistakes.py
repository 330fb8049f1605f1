"""Mistakes that several questions name, and the public checks that find them."""

from checks import Answer, Mistake

# For a wrong answer in the catalog that gives the right accuracy on some splits, by chance.
FIXED_SHUFFLE = {"q02": "shuffled = patients.take(np.random.RandomState(14).permutation(683))"}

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
    "Not a whole number of patients out of 342",
    "It is not a whole number of patients divided by the size of `holdout`. Count the correct "
    "predictions in `holdout`, divide by its number of rows, and do not round.",
)
NOT_AN_ATTRIBUTE = Mistake(
    "Not the label of an attribute", "It should be the full label of one of the nine attributes."
)
NOT_TRAINING_ROWS = Mistake(
    "Did not use the training rows",
    "It has as many patients as `holdout` or `patients`. Explore only the training set.",
)
OUT_OF_341 = Mistake(
    "Divided by 341",
    "It is a number of patients out of 341, the right size for `train`. Check that you test on "
    "`holdout`, which should have 342 rows, and divide by its number of rows.",
)
OUT_OF_683 = Mistake(
    "Divided by the number of all the patients",
    "It is a number of patients out of all 683. Test only on `holdout`, and divide by its number "
    "of rows.",
)
MOSTLY_WRONG = Mistake(
    "The accuracy is below one half",
    "It says that the rule is wrong more often than it is right. Check that you count the "
    "predictions that equal the class, and that `predict` gets the ratings first and the "
    "threshold second.",
)
ANOTHER_RULE = Mistake(
    "Does not match the rule in the question",
    "Check the table, the column and the threshold that you used.",
)
ONE_ROW_AN_ATTRIBUTE = Mistake(
    "Does not have one row for each attribute",
    "Its `Attribute` column repeats a name. It should hold the whole list `attributes`.",
)
NOTEBOOK_ARRAY_USED = Mistake(
    "Used an array from the notebook",
    "It uses an array with one value for each patient in `train` or `holdout`. Use only the "
    "function's arguments.",
)
NOTEBOOK_SIZES = {f"ValueError: ({size},)": NOTEBOOK_ARRAY_USED for size in (341, 342)}


def could_be_a_holdout_accuracy(answer: Answer) -> None:
    value = answer.number()
    answer.require(value <= 100 and value not in range(2, 50), COUNT_NOT_PROPORTION)
    answer.require(value < 50, "percentage")
    answer.number(0, 1)

    def is_out_of(patients: int) -> bool:
        return abs(value * patients - round(value * patients)) < 1e-4

    if not is_out_of(342):
        answer.require(not is_out_of(341), OUT_OF_341)
        answer.require(not is_out_of(683), OUT_OF_683)
        answer.fail(NOT_OUT_OF_HOLDOUT)
