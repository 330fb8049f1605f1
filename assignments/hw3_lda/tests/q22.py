from otter.test_files import test_case

OK_FORMAT = False

name = 'q22'
points = 1


from checks import Answer


def test_form_of_new_units(new_units):
    new_units.choices(5, several=False)


@test_case(points=0, hidden=False)
def run_test_form_of_new_units(new_units):
    test_form_of_new_units(Answer(new_units=new_units))
