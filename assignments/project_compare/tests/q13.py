from otter.test_files import test_case

OK_FORMAT = False

name = 'q13'
points = 3


from checks import Answer, Mistake

STILL_LEAKING = Mistake(
    "The two sets of predictions are the same",
    "It is the same as `leaky_predictions`. The leaky way chooses its features once, from all the "
    "rows. `choose_then_classify` chooses its own, from `X_known` and `y_known`, out of all 400.",
).named("still-leaking")


def test_properties(leaky_predictions, honest_predictions):
    leaky = leaky_predictions.labels(55)
    honest_predictions.labels(55)
    honest_predictions.avoids({STILL_LEAKING: leaky})


@test_case(points=0, hidden=False)
def run_test_properties(leaky_predictions, honest_predictions):
    test_properties(Answer(leaky_predictions=leaky_predictions), Answer(honest_predictions=honest_predictions))
