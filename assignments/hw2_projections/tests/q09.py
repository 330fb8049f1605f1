from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake

ARGUMENTS_SWAPPED = Mistake(
    "Converted the wrong rows",
    "It has a row for each training tumor. Which argument of `standard_units` is converted?",
).named("arguments-swapped")
TRAINING_ROWS_OFF_CENTRE = Mistake(
    "The training columns do not have mean 0",
    "Its columns do not have mean 0, as they would in their own standard units. Which rows should "
    "the means come from?",
).named("training-rows-off-centre")
HOLDOUT_ON_ITS_OWN_RULER = Mistake(
    "Used the holdout set's own means",
    "Its columns have a mean of exactly 0, so the means came from the holdout rows. Which rows "
    "should they come from?",
).named("holdout-on-its-own-ruler")
NOT_OUT_OF_379 = Mistake(
    "Rounded, or used other rows",
    "It is not a whole number of tumors out of 379. Use the training rows, and do not round.",
).named("not-out-of-379")


def test_form(Z_train, Z_holdout, standard_accuracy):
    Z_holdout.require(len(Z_holdout.array(None, 2)) != 379, ARGUMENTS_SWAPPED)
    Z_train.require(abs(Z_train.array(379, 2).mean(axis=0)).max() < 1e-6, TRAINING_ROWS_OFF_CENTRE)
    Z_holdout.require(
        abs(Z_holdout.array(190, 2).mean(axis=0)).max() > 1e-12, HOLDOUT_ON_ITS_OWN_RULER
    )
    count = standard_accuracy.number(0, 1) * 379
    standard_accuracy.require(abs(count - round(count)) < 1e-3, NOT_OUT_OF_379)


@test_case(points=0, hidden=False)
def run_test_form(Z_train, Z_holdout, standard_accuracy):
    test_form(Answer(Z_train=Z_train), Answer(Z_holdout=Z_holdout), Answer(standard_accuracy=standard_accuracy))
