from otter.test_files import test_case

OK_FORMAT = False

name = 'q20'
points = 1


from checks import Answer


def test_form_of_true_of_rule(true_of_rule):
    true_of_rule.choices(5, several=True)


@test_case(points=0, hidden=False)
def run_test_form_of_true_of_rule(true_of_rule):
    test_form_of_true_of_rule(Answer(true_of_rule=true_of_rule))
