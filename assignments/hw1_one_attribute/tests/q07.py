from otter.test_files import test_case

OK_FORMAT = False

name = "q07"
points = 2

@test_case(points=0, hidden=False)
def test_each_class_adds_up(shares):
    import numpy as np
    from checks import Answer

    answer = Answer(shares=shares)
    answer.table(["Uniformity", "Benign", "Malignant"])
    ratings = answer.column("Uniformity").array(None)
    benign, malignant = answer.column("Benign").array(None), answer.column("Malignant").array(None)
    answer.require(not np.allclose(benign + malignant, 1), "shares-of-each-rating")
    answer.require(np.allclose([benign.sum(), malignant.sum()], 1), "shares-do-not-add-up")
    answer.require(not np.allclose(benign * ratings.sum(), ratings), "position-for-label")
    answer.require(benign @ ratings < malignant @ ratings, "class-columns-mixed-up")

