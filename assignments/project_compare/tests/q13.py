from otter.test_files import test_case

OK_FORMAT = False

name = "q13"
points = 3

@test_case(points=0, hidden=False)
def test_properties(leaky_predictions, honest_predictions):
    from checks import Answer

    leaky = Answer(leaky_predictions=leaky_predictions).labels(55)
    honest = Answer(honest_predictions=honest_predictions)
    honest.labels(55)
    honest.avoids({"still-leaking": leaky})

