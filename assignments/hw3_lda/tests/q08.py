from otter.test_files import test_case

OK_FORMAT = False

name = 'q08'
points = 1


from checks import Answer


def test_form_of_left_out_gap(left_out_gap):
    left_out_gap.choices(5, several=False)


@test_case(points=0, hidden=False)
def run_test_form_of_left_out_gap(left_out_gap):
    test_form_of_left_out_gap(Answer(left_out_gap=left_out_gap))
