from otter.test_files import test_case

OK_FORMAT = False

name = 'q16'
points = 2


from checks import Answer


def test_form(no_basis_reason, bases):
    no_basis_reason.choices(4)
    bases.choices(6, several=True)


@test_case(points=0, hidden=False)
def run_test_form(no_basis_reason, bases):
    test_form(Answer(no_basis_reason=no_basis_reason), Answer(bases=bases))
