from otter.test_files import test_case

OK_FORMAT = False

name = 'q11'
points = 1


from checks import Answer


def test_form_of_what_changes(what_changes):
    what_changes.choices(5, several=True)


@test_case(points=0, hidden=False)
def run_test_form_of_what_changes(what_changes):
    test_form_of_what_changes(Answer(what_changes=what_changes))
