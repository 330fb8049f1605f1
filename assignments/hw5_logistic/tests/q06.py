from otter.test_files import test_case

OK_FORMAT = False

name = 'q06'
points = 2


from checks import Answer


def test_form_of_cycle_facts(cycle_facts):
    cycle_facts.choices(5, several=True)


@test_case(points=0, hidden=False)
def run_test_form_of_cycle_facts(cycle_facts):
    test_form_of_cycle_facts(Answer(cycle_facts=cycle_facts))
