from otter.test_files import test_case

OK_FORMAT = False

name = "q18"
points = 3

@test_case(points=0, hidden=False)
def test_report_adds_up(report, threshold):
    import numpy as np
    from checks import Answer

    table = Answer(report=report)
    table.table(["Classifier", "Accuracy", "Missed", "False alarms"], rows=5)
    accuracies = table.column("Accuracy").array(5)
    missed = table.column("Missed").array(5)
    errors = missed + table.column("False alarms").array(5)
    table.require(not 1.5 < accuracies.max() <= 100, "percentage")
    table.require(np.allclose(accuracies + errors / 269, 1), "errors-do-not-add-up")
    names = [str(name).strip().lower() for name in table.table().column("Classifier")]
    misses = dict(zip(names, missed))
    table.require({"cautious lda", "lda"} <= set(misses), "other-finalists")
    extra_misses = misses["cautious lda"] - misses["lda"]
    table.require(extra_misses * Answer(threshold=threshold).number() >= 0, "errors-swapped")

@test_case(points=0, hidden=False)
def test_p_values(p_values, sign_test):
    import numpy as np
    from checks import Answer

    answer = Answer(p_values=p_values)
    if not np.isclose(answer.array(5)[3], 1):
        y, predicted = np.array([0, 1, 1]), np.array([0, 1, 0])
        against_itself = Answer(sign_test=sign_test).call(y, predicted, predicted).number()
        answer.fail("other-rival" if np.isclose(against_itself, 1) else "sign-test-comes-first")

