from otter.test_files import test_case

OK_FORMAT = False

name = "q06"
points = 1

@test_case(points=0, hidden=False)
def test_form(wider_bells):
    from checks import Answer

    Answer(wider_bells=wider_bells).choices(4)

