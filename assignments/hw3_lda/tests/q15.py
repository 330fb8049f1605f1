from otter.test_files import test_case

OK_FORMAT = False

name = 'q15'
points = 1


from checks import Answer


def test_form_of_separate_covariances(separate_covariances):
    separate_covariances.choices(4, several=False)


@test_case(points=0, hidden=False)
def run_test_form_of_separate_covariances(separate_covariances):
    test_form_of_separate_covariances(Answer(separate_covariances=separate_covariances))
