from otter.test_files import test_case

OK_FORMAT = False

name = "q22"
points = 1

@test_case(points=0, hidden=False)
def test_form(new_units):
    from checks import Answer

    Answer(new_units=new_units).choices(5)

