from otter.test_files import test_case

OK_FORMAT = False

name = "q08"
points = 2

@test_case(points=0, hidden=False)
def test_examples(predict):
    import numpy as np
    from checks import Answer

    answer, ratings = Answer(predict=predict), np.array([1, 3, 4, 8, 2])
    answer.example(ratings, 3, raises={"ValueError": "if-on-an-array"}).equals(
        [0, 0, 1, 1, 0], mistakes={"tie-called-malignant": [0, 1, 1, 1, 0]}
    )
    answer.example(ratings, 6).equals(
        [0, 0, 0, 1, 0], mistakes={"threshold-ignored": [0, 0, 1, 1, 0]}
    )

