from otter.test_files import test_case

OK_FORMAT = False

name = 'q09'
points = 2


from checks import Answer, Mistake

COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
).named("count-for-proportion")
ARGUMENTS_SWAPPED = Mistake(
    "Converted the wrong rows",
    "One of the two matrices has the number of rows that the other should have. Which argument of "
    "`standard_units` is converted?",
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


@test_case(points=0, hidden=False)
def run_test_form(Z_train, Z_holdout, standard_accuracy):
    test_form(Answer(Z_train=Z_train), Answer(Z_holdout=Z_holdout), Answer(standard_accuracy=standard_accuracy))
