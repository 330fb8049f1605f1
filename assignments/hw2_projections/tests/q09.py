from otter.test_files import test_case

OK_FORMAT = False

name = "q09"
points = 2

@test_case(points=0, hidden=False)
def test_form(Z_train, Z_holdout, standard_accuracy):
    from checks import Answer

    train, holdout = Answer(Z_train=Z_train), Answer(Z_holdout=Z_holdout)
    holdout.require(len(holdout.array(None, 2)) != 379, "arguments-swapped")
    train.require(abs(train.array(379, 2).mean(axis=0)).max() < 1e-6, "training-rows-off-centre")
    holdout.require(
        abs(holdout.array(190, 2).mean(axis=0)).max() > 1e-12, "holdout-on-its-own-ruler"
    )
    accuracy = Answer(standard_accuracy=standard_accuracy)
    count = accuracy.number(0, 1) * 379
    accuracy.require(abs(count - round(count)) < 1e-3, "not-out-of-379")

