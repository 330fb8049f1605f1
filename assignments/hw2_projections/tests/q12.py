from otter.test_files import test_case

OK_FORMAT = False

name = 'q12'
points = 2


from checks import Answer, Mistake
import numpy as np

HOLDOUT_TOO_EARLY = Mistake(
    "Used the holdout rows too early",
    "It has one value for each of the 190 holdout rows, which we save for Part 6. Use the "
    "training rows.",
).named("holdout-too-early")
LENGTH_IGNORED = Mistake(
    "Did not divide by the length",
    "It would double if the vector doubled, but the shadows would stay where they are.",
).named("length-ignored")
RAW_UNITS = Mistake(
    "Used raw units",
    "Its values are as large as raw perimeters. Project the rows that are in standard units.",
).named("raw-units")
NOT_A_CANDIDATE = Mistake(
    "The threshold is not a midpoint",
    "It is not halfway between two neighboring values of `train_scores`. Fit it to `train_scores` "
    "and `y_train`, not to the holdout rows, and do not round it.",
).named("not-a-candidate")
CLASSES_FOR_SCORES = Mistake(
    "Gave classes instead of scores",
    "It holds only 0s and 1s, like predicted classes. Use the scalar projections themselves.",
).named("classes-for-scores")
PROJECTED_ON_AN_AXIS = Mistake(
    "Projected on an axis",
    "It is one column of `Z_train`, which is the projection on an axis. Project on `diagonal`.",
).named("projected-on-an-axis")


def test_form(train_scores, threshold, Z_train):
    train_scores.require(len(train_scores.array(None)) != 190, HOLDOUT_TOO_EARLY)
    values = np.sort(train_scores.array(379))
    train_scores.require(not np.isin(values, (0, 1)).all(), CLASSES_FOR_SCORES)
    train_scores.require(abs(values.mean()) < 10, RAW_UNITS)
    train_scores.avoids({LENGTH_IGNORED: lambda: Z_train.array(379, 2).sum(axis=1)})
    for column in Z_train.array(379, 2).T:
        train_scores.avoids({PROJECTED_ON_AN_AXIS: column})
    t = threshold.number()
    below, above = values[values < t], values[values > t]
    between = len(below) and len(above)
    threshold.require(between and abs((t - below[-1]) - (above[0] - t)) < 1e-5, NOT_A_CANDIDATE)


@test_case(points=0, hidden=False)
def run_test_form(train_scores, threshold, Z_train):
    test_form(Answer(train_scores=train_scores), Answer(threshold=threshold), Answer(Z_train=Z_train))
