from otter.test_files import test_case

OK_FORMAT = False

name = "q02"
points = 1

@test_case(points=0, hidden=False)
def test_same_rows_in_a_new_order(shuffled, patients):
    import numpy as np
    from checks import Answer

    answer, earlier = Answer(shuffled=shuffled), Answer(patients=patients)
    after, before = answer.table(rows=683), earlier.table()
    labels = [label for label in after.labels if label in before.labels]
    pairs = [(answer.column(label).array(683), earlier.column(label).array()) for label in labels]
    same_values = all(np.array_equal(np.sort(new), np.sort(old)) for new, old in pairs)
    answer.require(same_values, "with-replacement")
    for new, old in pairs:
        in_order = np.array_equal(new, old) or np.array_equal(new, np.sort(old))
        answer.require(not in_order, "not-shuffled")

