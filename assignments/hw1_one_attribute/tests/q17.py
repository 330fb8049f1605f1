from otter.test_files import test_case

OK_FORMAT = False

name = "q17"
points = 3

@test_case(points=0, hidden=False)
def test_accuracies_follow_the_given_splits(accuracies, patients, shuffled, TERM_SEED):
    import numpy as np
    from checks import Answer

    answer = Answer(accuracies=accuracies)
    values = answer.array(200)
    answer.require(values.max() <= 100, "count-not-proportion")
    answer.require(values.max() <= 1, "percentage")
    answer.require(np.ptp(values) > 0, "same-rows-every-time")
    # Made again here, in case `orders` has been changed. The first 100 splits are enough to tell.
    shuffler = np.random.RandomState(Answer(TERM_SEED=TERM_SEED).whole_number(0))
    in_training = np.array([shuffler.permutation(683)[:341] for _ in range(100)])

    def link(diagnosis, rated):
        """How closely the accuracy rises as training takes more such patients: from -1 to 1."""
        for table in (Answer(patients=patients), Answer(shuffled=shuffled)):
            ratings, classes = (table.column(label).array(683) for label in ("Uniformity of Cell Size", "Class"))
            taken = ((classes == diagnosis) & np.isin(ratings, rated))[in_training].sum(axis=1)
            yield np.corrcoef(taken, values[:100])[0, 1] if np.ptp(taken) * np.ptp(values[:100]) else 0

    # A split that keeps the hard cases out of its holdout set scores well. Other shuffles show no link.
    follows_orders = any(strength > 0.6 for strength in link(1, (1, 2, 3)))
    if not follows_orders:
        answer.require(min(link(1, (1, 2, 3))) > -0.6, "training-rows-tested")
    right = values * 342
    answer.require(np.abs(right - right.round()).max() < 0.001, "not-out-of-342")
    answer.require(values.mean() > 0.8, "ratings-and-classes-unpaired")
    if not follows_orders:
        answer.require(max(link(0, (3,))) < 0.5, "tie-called-malignant")
    answer.require(abs(values.mean() - 0.93) < 0.007, "accuracies-of-another-rule")
    answer.require(follows_orders, "own-shuffles")

