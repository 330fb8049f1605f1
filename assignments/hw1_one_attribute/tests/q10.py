from otter.test_files import test_case

OK_FORMAT = False

name = "q10"
points = 2

@test_case(points=0, hidden=False)
def test_could_be_an_accuracy(holdout_accuracy, holdout):
    from checks import Answer

    answer = Answer(holdout_accuracy=holdout_accuracy)
    answer.require(answer.number() <= 100, "count-not-proportion")
    right = answer.number(0, 1) * Answer(holdout=holdout).table().num_rows
    answer.require(answer.number() > 0.5, "mostly-wrong")
    answer.require(abs(right - round(right)) < 0.001, "not-out-of-holdout")

