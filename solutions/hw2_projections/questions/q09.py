"""A second try."""

import linear
import numpy as np
from causes import equals_or_explain
from checks import Mistake, hidden, mutant, public, right, wrong
from mistakes import ANOTHER_CLASSIFIER, COUNT_FOR_PROPORTION
from reference import AXES, accuracy, argmax_rule, split

ARGUMENTS_SWAPPED = Mistake(
    "Converted the wrong rows",
    "One of the two matrices has the number of rows that the other should have. Which argument of "
    "`standard_units` is converted?",
)
TRAINING_ROWS_OFF_CENTRE = Mistake(
    "The training columns do not have mean 0",
    "Its columns do not have mean 0, as they would in their own standard units. Which rows should "
    "the means come from?",
)
HOLDOUT_ON_ITS_OWN_RULER = Mistake(
    "Used the holdout set's own means",
    "Its columns have a mean of exactly 0, so the means came from the holdout rows. Which rows "
    "should they come from?",
)
NOT_OUT_OF_379 = Mistake(
    "Rounded, or used other rows",
    "It is not a whole number of tumors out of 379. Use the training rows, and do not round.",
)
HOLDOUT_ON_OTHER_ROWS = Mistake(
    "Converted the holdout rows in another way",
    "Convert `X_holdout` with the means and SDs of `X_train`.",
)


@public
def test_form(Z_train, Z_holdout, standard_accuracy):
    Z_train.require(len(Z_train.array(None, 2)) != 190, ARGUMENTS_SWAPPED)
    Z_holdout.require(len(Z_holdout.array(None, 2)) != 379, ARGUMENTS_SWAPPED)
    Z_train.require(abs(Z_train.array(379, 2).mean(axis=0)).max() < 1e-4, TRAINING_ROWS_OFF_CENTRE)
    Z_holdout.require(
        abs(Z_holdout.array(190, 2).mean(axis=0)).max() > 1e-9, HOLDOUT_ON_ITS_OWN_RULER
    )
    standard_accuracy.require(
        standard_accuracy.number() not in range(101, 380), COUNT_FOR_PROPORTION
    )
    standard_accuracy.require(not 35 < standard_accuracy.number() < 65, "percentage")
    count = standard_accuracy.number(0, 1) * 379
    standard_accuracy.require(abs(count - round(count)) < 1e-3, NOT_OUT_OF_379)


@hidden
def test_matrices(Z_train, Z_holdout):
    data = split()
    Z_train.equals(data.Z_train)

    def slips():
        fitted_on = {
            "taking the means and SDs from `Z_train`": data.Z_train,
            "taking the means and SDs from all 569 rows": np.vstack([data.X_train, data.X_holdout]),
        }
        return {
            "leaving it in raw units": data.X_holdout,
            **{slip: linear.standard_units(data.X_holdout, X) for slip, X in fitted_on.items()},
        }

    equals_or_explain(Z_holdout, data.Z_holdout, HOLDOUT_ON_OTHER_ROWS, slips)


@hidden
def test_accuracy(standard_accuracy):
    data = split()
    expected = accuracy(argmax_rule(data.Z_train, AXES), data.y_train)

    def slips():
        return {
            "counting the wrong predictions": 1 - expected,
            "classifying `X_train`, or using `raw_predictions`": np.mean(data.y_train == 0),
        }

    equals_or_explain(standard_accuracy, expected, ANOTHER_CLASSIFIER, slips)


right(
    """
    Z_train = (X_train - X_train.mean(0)) / X_train.std(0)
    Z_holdout = (X_holdout - X_train.mean(0)) / X_train.std(0)
    standard_accuracy = sum((Z_train[:, 1] > Z_train[:, 0]) == y_train) / 379
    """,
    name="second-try-written-out",
)
wrong(
    """
    X_all = np.vstack([X_train, X_holdout])
    Z_train = standard_units(X_train, X_all)
    Z_holdout = standard_units(X_holdout, X_all)
    standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
    """,
    name="scaled-by-all-rows",
    shows=TRAINING_ROWS_OFF_CENTRE,
)
wrong(
    """
    Z_train = standard_units(X_train, X_train)
    Z_holdout = standard_units(X_train, X_holdout)
    standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
    """,
    name="scaling-arguments-swapped",
    shows=[ARGUMENTS_SWAPPED, "wrong-shape"],
)
wrong(
    """
    Z_train = standard_units(X_train, X_train)
    Z_holdout = standard_units(X_holdout, X_train)
    standard_accuracy = np.mean(argmax_classify(Z_holdout, axis_vectors) == y_holdout)
    """,
    name="second-try-on-holdout",
    shows=NOT_OUT_OF_379,
)
wrong(
    """
    Z_train = standard_units(X_train, X_train)
    Z_holdout = standard_units(X_holdout, X_holdout)
    standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
    standard_accuracy
    """,
    name="blind-holdout-scaled-by-itself",
    shows=HOLDOUT_ON_ITS_OWN_RULER,
)
wrong(
    """
    Z_train = standard_units(X_train, X_train)
    Z_holdout = standard_units(X_holdout, Z_train)
    standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) == y_train)
    """,
    name="holdout-scaled-by-z-train",
    shows=HOLDOUT_ON_OTHER_ROWS,
)
wrong(
    """
    Z_train = standard_units(X_train, X_train)
    Z_holdout = standard_units(X_holdout, X_train)
    standard_accuracy = np.mean(raw_predictions == y_train)
    """,
    name="second-try-with-the-first-predictions",
    shows=ANOTHER_CLASSIFIER,
)
wrong(
    """
    Z_train = standard_units(X_train, X_train)
    Z_holdout = standard_units(X_holdout, X_train)
    standard_accuracy = np.mean(argmax_classify(Z_train, axis_vectors) != y_train)
    """,
    name="second-try-error-rate",
    shows=ANOTHER_CLASSIFIER,
)
mutant(
    "standard_accuracy = np.mean argmax_classify Z_train, axis_vectors != y_train",
    shows=ANOTHER_CLASSIFIER,
)
