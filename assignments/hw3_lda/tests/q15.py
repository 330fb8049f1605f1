from otter.test_files import test_case

OK_FORMAT = False

name = "q15"
points = 1

@test_case(points=0, hidden=False)
def test_form(separate_covariances):
    from checks import Answer

    Answer(separate_covariances=separate_covariances).choices(4)

