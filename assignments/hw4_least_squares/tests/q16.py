from otter.test_files import test_case

OK_FORMAT = False

name = "q16"
points = 2

@test_case(points=0, hidden=False)
def test_shares_of_the_holdout(plain_holdout, ridge_holdout):
    from checks import Answer

    for answer in (Answer(plain_holdout=plain_holdout), Answer(ridge_holdout=ridge_holdout)):
        share = answer.number(0, 1)
        answer.require(share > 0.5, "below-chance")
        answer.require(abs(share * 359 - round(share * 359)) < 1e-3, "other-rows-scored")

