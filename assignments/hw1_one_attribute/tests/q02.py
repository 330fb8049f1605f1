from otter.test_files import test_case

OK_FORMAT = False

name = 'q02'
points = 1


from checks import Answer, Mistake
import numpy as np

WITH_REPLACEMENT = Mistake(
    "Sampled with replacement",
    "Some patients appear more than once and others are missing. By default, `sample` puts each "
    "row back before it draws the next one.",
).named("with-replacement")
NOT_SHUFFLED = Mistake(
    "Did not shuffle the rows",
    "Its rows are not in a random order. Sorting is not shuffling. `sample` returns a new table, "
    "so assign its result to `shuffled`.",
).named("not-shuffled")


def test_same_rows_in_a_new_order(shuffled, patients):
    after, before = shuffled.table(rows=683), patients.table()
    labels = [label for label in after.labels if label in before.labels]
    pairs = [
        (shuffled.column(label).array(683), patients.column(label).array()) for label in labels
    ]
    same_values = all(np.array_equal(np.sort(new), np.sort(old)) for new, old in pairs)
    shuffled.require(same_values, WITH_REPLACEMENT)
    for new, old in pairs:
        orderly = old, old[::-1], np.sort(old), np.sort(old)[::-1]
        in_order = any(np.array_equal(new, known) for known in orderly)
        shuffled.require(not in_order, NOT_SHUFFLED)


@test_case(points=0, hidden=False)
def run_test_same_rows_in_a_new_order(shuffled, patients):
    test_same_rows_in_a_new_order(Answer(shuffled=shuffled), Answer(patients=patients))
