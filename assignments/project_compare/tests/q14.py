from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 2


from checks import Answer


def test_form_of_leaks(leaks):
    leaks.choices(6, several=True)


@test_case(points=0, hidden=False)
def run_test_form_of_leaks(leaks):
    test_form_of_leaks(Answer(leaks=leaks))
