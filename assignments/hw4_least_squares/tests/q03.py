from otter.test_files import test_case

OK_FORMAT = False

name = "q03"
points = 2

@test_case(points=0, hidden=False)
def test_third_point(guess_residuals, guess):
    from checks import Answer

    answer = Answer(guess_residuals=guess_residuals)
    third, score = answer.array(8)[2], Answer(guess=guess).array(4).sum()
    answer.require(abs(third + score + 1) > 1e-6, "residual-reversed")
    answer.require(abs(third - score) > 1e-6, "classes-for-targets")
    answer.require(abs(third - score - 1) < 1e-6, "third-residual-wrong")

@test_case(points=0, hidden=False)
def test_size_of_error(guess_error, guess_residuals):
    from checks import Answer

    answer = Answer(guess_error=guess_error)
    residuals = Answer(guess_residuals=guess_residuals).array(8)
    answer.require(answer.number() > abs(residuals).max() ** 2, "smaller-than-one-term")
    answer.avoids({"summed-before-squaring": residuals.sum() ** 2})

