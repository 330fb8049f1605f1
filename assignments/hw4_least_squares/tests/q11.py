from otter.test_files import test_case

OK_FORMAT = False

name = "q11"
points = 3

@test_case(points=0, hidden=False)
def test_far_error_is_large(far_error, cluster_weights):
    from checks import Answer

    answer, weights = Answer(far_error=far_error), Answer(cluster_weights=cluster_weights)
    answer.require(answer.number() != 0, "class-for-score")
    answer.require(answer.number() > 50, "far-error-too-small")
    answer.avoids({"target-not-subtracted": lambda: weights.array(3).dot([1, 40, 8]) ** 2})

@test_case(points=0, hidden=False)
def test_fit_has_moved(dragged_weights, dragged_mistakes, cluster_weights, cluster_X):
    from checks import Answer, usable

    weights, count = (
        Answer(dragged_weights=dragged_weights),
        Answer(dragged_mistakes=dragged_mistakes),
    )
    values = weights.array(3)
    weights.avoids({"far-point-left-out": lambda: usable(cluster_weights, like=values)})
    # A fit's scores add up to the sum of its targets.
    totals = Answer(cluster_X=cluster_X).array(None, 2)[:40].sum(axis=0) + [40, 8]
    weights.require(abs(values.dot([41, *totals]) + 1) > 1e-6, "far-point-in-wrong-class")
    count.require(count.number() != 0, "weights-from-before")
    count.require(not 0 < count.number() < 1, "share-for-count")
    count.require(count.whole_number(0, 40) <= 20, "right-ones-counted")

