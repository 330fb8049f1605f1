from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 1


from checks import Answer


def test_form_of_wider_bells(wider_bells):
    wider_bells.choices(4, several=False)


@test_case(points=0, hidden=False)
def run_test_form_of_wider_bells(wider_bells):
    test_form_of_wider_bells(Answer(wider_bells=wider_bells))
