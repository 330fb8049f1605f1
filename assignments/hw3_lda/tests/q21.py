from otter.test_files import test_case

OK_FORMAT = False

name = "q21"
points = 3

@test_case(points=0, hidden=False)
def test_form(results):
    import numpy as np
    from checks import Answer

    answer = Answer(results=results)
    answer.table(["Features", "Mean classifier", "LDA"], rows=2)
    features = answer.column("Features")
    features.require(sorted(features.array(2).round()) == [2, 30], "feature-counts")
    for column in (answer.column("Mean classifier"), answer.column("LDA")):
        accuracies = column.array(2)
        column.require(accuracies.max() <= 1, "count-for-proportion")
        column.require(accuracies.min() >= 0.5, "worse-than-guessing")
        right = 189 * accuracies
        column.require(np.allclose(right, right.round(), rtol=0, atol=1e-3), "not-out-of-189")

@test_case(points=0, hidden=False)
def test_rows_fitted_to(holdout_accuracy):
    from contextlib import suppress

    import numpy as np
    from checks import Answer, Failure

    sizes = []

    def count_rows(X, y):
        sizes.append(len(y))
        return np.ones(2), 100.0

    answer = Answer(holdout_accuracy=holdout_accuracy)
    # Only `results` is graded, so it may have been made without this function.
    with suppress(Failure):
        answer.call(count_rows, ["worst concave points", "worst perimeter"])
    answer.require(569 not in sizes, "fitted-on-all-rows")
    answer.require(189 not in sizes, "fitted-on-holdout")

