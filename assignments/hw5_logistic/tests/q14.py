from otter.test_files import test_case

OK_FORMAT = False

name = 'q14'
points = 2


from checks import Answer


def test_form_of_step_facts(step_facts):
    step_facts.choices(5, several=True)


@test_case(points=0, hidden=False)
def run_test_form_of_step_facts(step_facts):
    test_form_of_step_facts(Answer(step_facts=step_facts))
