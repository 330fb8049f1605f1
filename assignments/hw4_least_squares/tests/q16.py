from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 2


from checks import Answer, Mistake

BELOW_CHANCE = Mistake(
    "The accuracy is one half or less",
    "It is no better than tossing a coin. Check that you count the predictions that equal the "
    "classes, which are 0 and 1, and divide by the number of those rows.",
).named("below-chance")
OTHER_ROWS_SCORED = Mistake(
    "Rounded, or used other rows",
    "It is not a whole number of rows out of the set that it should describe. Check which rows "
    "you measured accuracy on, and do not round.",
).named("other-rows-scored")


def test_shares_of_the_holdout(plain_holdout, ridge_holdout):
    for answer in (plain_holdout, ridge_holdout):
        share = answer.number(0, 1)
        answer.require(share > 0.5, BELOW_CHANCE)
        answer.require(abs(share * 359 - round(share * 359)) < 1e-3, OTHER_ROWS_SCORED)


@test_case(points=0, hidden=False)
def run_test_shares_of_the_holdout(plain_holdout, ridge_holdout):
    test_shares_of_the_holdout(Answer(plain_holdout=plain_holdout), Answer(ridge_holdout=ridge_holdout))
