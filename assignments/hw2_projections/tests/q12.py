from otter.test_files import test_case

OK_FORMAT = False

name = "q12"
points = 2

@test_case(points=0, hidden=False)
def test_form(train_scores, threshold, Z_train):
    import numpy as np
    from checks import Answer

    scores = Answer(train_scores=train_scores)
    scores.require(len(scores.array(None)) != 190, "holdout-too-early")
    values = np.sort(scores.array(379))
    scores.require(abs(values.mean()) < 10, "raw-units")
    scores.avoids({"length-ignored": lambda: Answer(Z_train=Z_train).array(379, 2).sum(axis=1)})
    cut = Answer(threshold=threshold)
    t = cut.number()
    below, above = values[values < t], values[values > t]
    between = len(below) and len(above)
    cut.require(between and abs((t - below[-1]) - (above[0] - t)) < 1e-5, "not-a-candidate")

