from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 2


from checks import Answer, Mistake

LOSS_TOO_HIGH = Mistake(
    "The loss is not low enough",
    "Its log loss on `tumor_A` and `tumor_y` is not below 0.1315. Print that loss as you try other "
    "step sizes and more steps.",
).named("loss-too-high")
PROPORTION_FOR_COUNT = Mistake(
    "Gave a proportion instead of a count", "It is a proportion. The question asks how many tumors."
).named("proportion-for-count")
COUNT_TOO_LOW = Mistake(
    "The count is too low",
    "It should be more than 500. Count the tumors of both classes whose prediction equals their "
    "class.",
).named("count-too-low")


def test_loss_and_count(best_weights, number_right, log_loss, tumor_A, tumor_y):
    loss = log_loss(best_weights.array(3), tumor_A.array(569, 3), tumor_y.labels(569))
    best_weights.require(loss.number() < 0.1315, LOSS_TOO_HIGH)
    number_right.require(not 0 < number_right.number() < 1, PROPORTION_FOR_COUNT)
    number_right.require(number_right.whole_number(0, 569) > 500, COUNT_TOO_LOW)


@test_case(points=0, hidden=False)
def run_test_loss_and_count(best_weights, number_right, log_loss, tumor_A, tumor_y):
    test_loss_and_count(Answer(best_weights=best_weights), Answer(number_right=number_right), Answer(log_loss=log_loss), Answer(tumor_A=tumor_A), Answer(tumor_y=tumor_y))
