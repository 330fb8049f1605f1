from otter.test_files import test_case

OK_FORMAT = False

name = "q08"
points = 1

@test_case(points=0, hidden=False)
def test_form(left_out_gap):
    from checks import Answer

    Answer(left_out_gap=left_out_gap).choices(5)

