from otter.test_files import test_case

OK_FORMAT = False

name = 'q05'
points = 2


from checks import Answer, Mistake
import numpy as np

STILL_RAW_UNITS = Mistake(
    "Used raw units",
    "These are the predictions in raw units. Does each column get its own mean and SD, and does "
    "`knn_predict` get the converted arrays?",
).named("still-raw-units")
SCALED_APART = Mistake(
    "Used the new rows' own means and SDs",
    "The new rows were converted with their own means and SDs, so the two sets are in different "
    "units. Which rows should the means and SDs come from?",
).named("scaled-apart")
SCALED_TOGETHER = Mistake(
    "Included the new rows in the means and SDs",
    "The new rows were used to compute the means and SDs, which is a leak. Compute them from only "
    "the known rows.",
).named("scaled-together")
NEW_ROWS_NOT_SCALED = Mistake(
    "Did not convert the new rows",
    "The known rows are in standard units, but the new rows are still raw. Convert both.",
).named("new-rows-not-scaled")


def test_example(scaled_knn):
    X = np.array([[8.0, 300], [6, 100], [7, 900], [3, 0]])
    X_new = np.array([[12.0, 750], [3, 450], [6, 0], [15, 600]])
    scaled_knn.example(X, np.array([0, 0, 1, 1]), X_new, 1).equals(
        [0, 1, 0, 0],
        mistakes={
            STILL_RAW_UNITS: [1, 0, 1, 0],
            SCALED_APART: [1, 1, 0, 0],
            SCALED_TOGETHER: [1, 0, 0, 0],
            NEW_ROWS_NOT_SCALED: [1, 1, 0, 1],
        },
    )


@test_case(points=0, hidden=False)
def run_test_example(scaled_knn):
    test_example(Answer(scaled_knn=scaled_knn))
