"""Holdout accuracy."""

from contextlib import suppress

import numpy as np
from checks import (
    Failure,
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from linear import standard_units
from mistakes import BELOW_CHANCE, OTHER_ROWS_SCORED
from reference import PENALTIES, RIGHT, Working, split, with_their

ACCURACIES_SWAPPED = Mistake(
    "Swapped the two accuracies", "`plain_holdout` and `ridge_holdout` have each other's values."
)
SAME_AS_THE_OTHER = Mistake(
    "Gave one classifier's accuracy twice",
    "It equals the accuracy of the other classifier. Check which weights each line uses, and that "
    "ridge gets `best_penalty`.",
)
LAST_PENALTY_USED = Mistake(
    "Equals the accuracy for the last penalty",
    "It equals the accuracy for a penalty of 1000, the last one in the loop. Check that ridge gets "
    "`best_penalty`, not a typed number, or a `penalty` or weights left over from that loop.",
)
TRAINING_ACCURACY = Mistake(
    "Gave the training accuracy",
    "It is the accuracy on the training rows. Measure it on the holdout rows.",
)
OWN_STANDARD_UNITS = Mistake(
    "Equals the accuracy in the holdout's own units",
    "It equals the accuracy that you get if `holdout` is converted with its own mean and SD. Check "
    "that you use `holdout_X`.",
)
VALIDATION_ROWS_FITTED = Mistake(
    "Equals the accuracy of a fit to more rows",
    "It equals the accuracy of weights that were fitted to the training and validation rows "
    "together. Check that you fit to only the 60 training rows.",
)
HOLDOUT_ROWS_FITTED = Mistake(
    "Equals the accuracy of a fit to the holdout rows",
    "It equals the accuracy of weights that were fitted to the rows that test them. Check that you "
    "fit only to the training rows.",
)
ONLY_VALIDATION_ROWS = Mistake(
    "Equals the accuracy of a fit to the validation rows",
    "It equals the accuracy of weights that were fitted to the validation rows. Check that you fit "
    "to `train_X` and `train_y`.",
)


@public
def test_shares_of_the_holdout(plain_holdout, ridge_holdout):
    for answer in (plain_holdout, ridge_holdout):
        share = answer.number(0, 1)
        answer.require(share > 0.5, BELOW_CHANCE)
        answer.require(abs(share * 359 - round(share * 359)) < 1e-3, OTHER_ROWS_SCORED)


def or_penalty(mistake):
    """Holdout accuracies take few values, so another penalty often gives the same one."""
    hint = f"{mistake.hint} If that is right, check that ridge gets `best_penalty`."
    return Mistake(mistake.title_text, hint, str(mistake))


def mistakes_with(penalty, other):
    """`other` is the right accuracy of the other classifier."""

    def in_its_own_units(X):
        weights = RIGHT.fit_ridge(RIGHT.train_X, RIGHT.train_y, penalty)
        return Working(holdout_X=standard_units(X, X)).accuracy(weights, "holdout")

    def fitted_to(*parts):
        X, y = map(np.concatenate, zip(*(split()[part] for part in parts), strict=True))
        return RIGHT.accuracy(RIGHT.fit_ridge(X, y, penalty), "holdout")

    of_other_rows = {
        HOLDOUT_ROWS_FITTED: lambda: fitted_to("holdout"),
        TRAINING_ACCURACY: lambda: RIGHT.ridge_accuracy(penalty, "train"),
        OWN_STANDARD_UNITS: lambda: in_its_own_units(RIGHT.holdout_X),
        VALIDATION_ROWS_FITTED: lambda: fitted_to("train", "validation"),
        ONLY_VALIDATION_ROWS: lambda: fitted_to("validation"),
    }
    return {
        SAME_AS_THE_OTHER: other,
        LAST_PENALTY_USED: lambda: RIGHT.ridge_accuracy(PENALTIES[-1], "holdout"),
        **{or_penalty(slip) if penalty else slip: value for slip, value in of_other_rows.items()},
    }


def chosen(best_penalty):
    try:
        return best_penalty.number()
    except Failure:
        return RIGHT.best_penalty


@hidden
def test_plain(plain_holdout, ridge_holdout, best_penalty, fit_least_squares, fit_ridge, train_X):
    own = with_their(fit_least_squares=fit_least_squares, train_X=train_X)
    own_ridge = with_their(fit_ridge=fit_ridge, train_X=train_X)
    ridge = RIGHT.holdout_accuracy_for(chosen(best_penalty))
    mistakes = mistakes_with(0, other=ridge)
    with suppress(Failure):
        ridge_holdout.equals(RIGHT.plain_holdout)
        mistakes = {ACCURACIES_SWAPPED: ridge}
    plain_holdout.equals(
        RIGHT.plain_holdout,
        also=[lambda: own().plain_holdout, lambda: own_ridge().ridge_accuracy(0, "holdout")],
        mistakes=mistakes,
    )


@hidden
def test_ridge(ridge_holdout, best_penalty, fit_ridge, train_X):
    own, penalty = with_their(fit_ridge=fit_ridge, train_X=train_X), chosen(best_penalty)
    ridge_holdout.equals(
        RIGHT.holdout_accuracy_for(penalty),
        also=[lambda: own().holdout_accuracy_for(penalty)],
        mistakes=mistakes_with(penalty, other=RIGHT.plain_holdout),
    )


right(
    """
    plain_weights = fit_ridge(train_X, train_y, 0)
    ridge_weights = fit_ridge(train_X, train_y, best_penalty)
    def accuracy(w):
        return 1 - np.count_nonzero(predict(w, holdout_X) != holdout_y) / holdout.num_rows
    plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    """,
    name="plain-fit-as-ridge",
)
right(
    """
    plain_holdout = np.mean(predict(fit_least_squares(train_X, train_y), holdout_X) == holdout_y)
    ridge_fit = fit_ridge(train_X, train_y, best_penalty)
    ridge_holdout = np.mean(predict(ridge_fit, holdout_X) == holdout_y)
    """,
    name="holdout-without-the-suggested-names",
)
wrong(
    """
    plain_weights = fit_least_squares(train_X, train_y)
    ridge_weights = fit_ridge(train_X, train_y, best_penalty)
    def accuracy(w):
        return np.mean(predict(w, holdout_X) != holdout_y)
    plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    """,
    name="holdout-error-rate",
    shows=BELOW_CHANCE,
)
wrong(
    """
    plain_weights = fit_least_squares(train_X, train_y)
    ridge_weights = fit_ridge(train_X, train_y, best_penalty)
    def accuracy(w):
        return 100 * np.mean(predict(w, holdout_X) == holdout_y)
    plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    """,
    name="holdout-percentage",
    shows="percentage",
)
wrong(
    """
    plain_weights = fit_least_squares(train_X, train_y)
    ridge_weights = fit_ridge(train_X, train_y, best_penalty)
    def accuracy(w):
        return np.mean(predict(w, validation_X) == validation_y)
    plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    """,
    name="holdout-is-validation",
    shows=OTHER_ROWS_SCORED,
)
wrong(
    """
    plain_weights = fit_least_squares(holdout_X, holdout_y)
    ridge_weights = fit_ridge(train_X, train_y, best_penalty)
    def accuracy(w):
        return np.mean(predict(w, holdout_X) == holdout_y)
    plain_holdout, ridge_holdout = accuracy(plain_weights), accuracy(ridge_weights)
    """,
    name="holdout-fitted-on-itself",
    shows=HOLDOUT_ROWS_FITTED,
)
wrong(
    """
    plain_holdout = np.mean(predict(fit_least_squares(train_X, train_y), holdout_X) == holdout_y)
    ridge_fit = fit_ridge(train_X, train_y, penalties[-1])
    ridge_holdout = np.mean(predict(ridge_fit, holdout_X) == holdout_y)
    """,
    name="holdout-with-the-leftover-penalty",
    shows=LAST_PENALTY_USED,
)
wrong(
    """
    plain_holdout = np.mean(predict(fit_least_squares(train_X, train_y), holdout_X) == holdout_y)
    ridge_fit = fit_ridge(train_X, train_y, best_penalty)
    ridge_holdout = np.mean(predict(ridge_fit, holdout_X) == holdout_y)
    plain_holdout, ridge_holdout = ridge_holdout, plain_holdout
    """,
    name="holdout-accuracies-swapped",
    shows=[ACCURACIES_SWAPPED, SAME_AS_THE_OTHER],
)
wrong(
    """
    plain_holdout = np.mean(predict(fit_least_squares(train_X, train_y), holdout_X) == holdout_y)
    ridge_fit = fit_least_squares(train_X, train_y)
    ridge_holdout = np.mean(predict(ridge_fit, holdout_X) == holdout_y)
    """,
    name="holdout-plain-weights-twice",
    shows=SAME_AS_THE_OTHER,
)

mutant("plain_holdout = np.mean predict plain_weights, holdout_X != holdout_y", shows=BELOW_CHANCE)
mutant("ridge_holdout = np.mean predict ridge_weights, holdout_X != holdout_y", shows=BELOW_CHANCE)
