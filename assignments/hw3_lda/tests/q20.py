from otter.test_files import test_case

OK_FORMAT = False

name = "q20"
points = 1

@test_case(points=0, hidden=False)
def test_form(true_of_rule):
    from checks import Answer

    Answer(true_of_rule=true_of_rule).choices(5, several=True)

