"""Holdout accuracy."""

from checks import hidden, public, right, wrong
from mistakes import BELOW_CHANCE, OTHER_ROWS_SCORED, REFITTED_ON_TEST_ROWS
from reference import RIGHT, best_penalties, follow


@public
def test_shares_of_the_holdout(plain_holdout, ridge_holdout):
    for answer in (plain_holdout, ridge_holdout):
        share = answer.number(0, 1)
        answer.require(share > 0.5, BELOW_CHANCE)
        answer.require(abs(share * 359 - round(share * 359)) < 1e-3, OTHER_ROWS_SCORED)


@hidden
def test_plain(plain_holdout, train_X, holdout_X, fit_least_squares, predict):
    functions = {"fit_least_squares": fit_least_squares, "predict": predict}
    plain_holdout.equals(
        RIGHT.plain_holdout,
        follow=follow("plain_holdout", **functions, train_X=train_X, holdout_X=holdout_X),
        mistakes={REFITTED_ON_TEST_ROWS: lambda: RIGHT.refitted_accuracies("holdout")[0]},
    )


@hidden
def test_ridge(ridge_holdout, best_penalty, train_X, holdout_X, fit_ridge, predict):
    tied = best_penalties(RIGHT.ridge_table["Validation accuracy"])[1:]
    earlier = {
        "best_penalty": best_penalty,
        "fit_ridge": fit_ridge,
        "predict": predict,
    }
    ridge_holdout.equals(
        RIGHT.ridge_holdout,
        also=[lambda penalty=penalty: RIGHT.ridge_accuracy(penalty, "holdout") for penalty in tied],
        follow=follow("ridge_holdout", **earlier, train_X=train_X, holdout_X=holdout_X),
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
    shows=REFITTED_ON_TEST_ROWS,
)
