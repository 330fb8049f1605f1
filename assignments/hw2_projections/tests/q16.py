from otter.test_files import test_case

OK_FORMAT = False

name = "q16"
points = 2

@test_case(points=0, hidden=False)
def test_form(no_basis_reason, bases):
    from checks import Answer

    Answer(no_basis_reason=no_basis_reason).choices(4)
    Answer(bases=bases).choices(6, several=True)

