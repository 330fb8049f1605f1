from otter.test_files import test_case

OK_FORMAT = False

name = 'q03'
points = 2


from checks import Answer, Mistake

CLASSES_FOR_TARGETS = Mistake(
    "Used classes instead of targets",
    "It matches a calculation in which the controls (class 0) have a target of 0. Where should "
    "you use the targets?",
).named("classes-for-targets")
RESIDUAL_REVERSED = Mistake(
    "Subtracted in the wrong order",
    "Every sign is reversed. A residual is the score minus the target.",
).named("residual-reversed")
SUMMED_BEFORE_SQUARING = Mistake(
    "Added before squaring",
    "The residuals were added and then squared, so positive and negative ones canceled. Which "
    "step should come first?",
).named("summed-before-squaring")
THIRD_RESIDUAL_WRONG = Mistake(
    "The residual of point 3 is wrong",
    "The residual of point 3 is wrong. Calculate its score on paper, including the bias, and "
    "compare.",
).named("third-residual-wrong")
SMALLER_THAN_ONE_TERM = Mistake(
    "The error is too small",
    "It is not larger than the largest single squared residual. Square every residual, and take "
    "the sum, not the mean.",
).named("smaller-than-one-term")


def test_third_point(guess_residuals, guess):
    third, score = guess_residuals.array(8)[2], guess.array(4).sum()
    guess_residuals.require(abs(third + score + 1) > 1e-6, RESIDUAL_REVERSED)
    guess_residuals.require(abs(third - score) > 1e-6, CLASSES_FOR_TARGETS)
    guess_residuals.require(abs(third - score - 1) < 1e-6, THIRD_RESIDUAL_WRONG)


def test_size_of_error(guess_error, guess_residuals):
    residuals = guess_residuals.array(8)
    guess_error.require(guess_error.number() > abs(residuals).max() ** 2, SMALLER_THAN_ONE_TERM)
    guess_error.avoids({SUMMED_BEFORE_SQUARING: residuals.sum() ** 2})


@test_case(points=0, hidden=False)
def run_test_third_point(guess_residuals, guess):
    test_third_point(Answer(guess_residuals=guess_residuals), Answer(guess=guess))


@test_case(points=0, hidden=False)
def run_test_size_of_error(guess_error, guess_residuals):
    test_size_of_error(Answer(guess_error=guess_error), Answer(guess_residuals=guess_residuals))
