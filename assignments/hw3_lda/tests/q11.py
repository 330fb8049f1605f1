from otter.test_files import test_case

OK_FORMAT = False

name = "q11"
points = 1

@test_case(points=0, hidden=False)
def test_form(what_changes):
    from checks import Answer

    Answer(what_changes=what_changes).choices(5, several=True)

