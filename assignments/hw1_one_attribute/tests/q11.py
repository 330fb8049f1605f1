from otter.test_files import test_case

OK_FORMAT = False

name = "q11"
points = 1

@test_case(points=0, hidden=False)
def test_could_be_a_baseline(baseline_accuracy, holdout, train):
    from checks import Answer

    answer = Answer(baseline_accuracy=baseline_accuracy)
    answer.require(answer.number() <= 100, "count-not-proportion")
    seen, unseen = Answer(train=train).column("Class").array(), Answer(holdout=holdout).column("Class").array()
    right = answer.number(0, 1) * len(unseen)
    answer.require(answer.number() != 0.5, "coin-toss")
    answer.require(answer.number() > 0.5, "minority-class")
    benign_seen = len(seen) - seen.sum()
    if benign_seen + unseen.sum() != len(unseen):  # the two sets may have equally many, by chance
        for size in (len(seen), len(unseen)):
            answer.avoids({"baseline-from-train": lambda: benign_seen / size})
    answer.require(abs(right - round(right)) < 0.001, "not-out-of-holdout")
    answer.require(answer.number() < 0.8, "baseline-uses-ratings")

