from otter.test_files import test_case

OK_FORMAT = False

name = "q14"
points = 2

@test_case(points=0, hidden=False)
def test_form(leaks):
    from checks import Answer

    Answer(leaks=leaks).choices(6, several=True)

