"""A second try."""

import linear
from checks import Mistake, hidden, public, right, usable, wrong
from mistakes import ERROR_RATE
from reference import AXES, accuracy, argmax_rule, own, split

ARGUMENTS_SWAPPED = Mistake(
    "Converted the wrong rows",
    "It has a row for each training tumor. Which argument of `standard_units` is converted?",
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


@public
def test_form(Z_train, Z_holdout, standard_accuracy):
    Z_holdout.require(len(Z_holdout.array(None, 2)) != 379, ARGUMENTS_SWAPPED)
    Z_train.require(abs(Z_train.array(379, 2).mean(axis=0)).max() < 1e-6, TRAINING_ROWS_OFF_CENTRE)
    Z_holdout.require(
        abs(Z_holdout.array(190, 2).mean(axis=0)).max() > 1e-12, HOLDOUT_ON_ITS_OWN_RULER
    )
    count = standard_accuracy.number(0, 1) * 379
    standard_accuracy.require(abs(count - round(count)) < 1e-3, NOT_OUT_OF_379)


@hidden
def test_matrices(Z_train, Z_holdout, standard_units):
    data = split()
    for answer, X, Z in [
        (Z_train, data.X_train, data.Z_train),
        (Z_holdout, data.X_holdout, data.Z_holdout),
    ]:
        answer.equals(
            Z,
            follow={
                "standard_units": lambda: own(
                    standard_units, linear.standard_units, X, data.X_train
                )
            },
        )


@hidden
def test_accuracy(standard_accuracy, Z_train, argmax_classify):
    data = split()

    def own_Z():
        return usable(Z_train, like=data.Z_train)

    right = accuracy(argmax_rule(data.Z_train, AXES), data.y_train)
    standard_accuracy.equals(
        right,
        follow={
            "Z_train": lambda: accuracy(argmax_rule(own_Z(), AXES), data.y_train),
            "argmax_classify": lambda: accuracy(
                own(argmax_classify, argmax_rule, own_Z(), AXES), data.y_train
            ),
        },
        mistakes={ERROR_RATE: 1 - right},
    )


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
    shows=ARGUMENTS_SWAPPED,
    also_loses=["q15"],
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
