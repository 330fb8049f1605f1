from otter.test_files import test_case

OK_FORMAT = False

name = 'q10'
points = 1


from checks import Answer, Mistake
from datascience import Table

POSITION_FOR_VALUE = Mistake(
    "Returned a position instead of a value",
    "It is the position of the best value. Return the value at that position.",
).named("position-for-value")
ACCURACY_FOR_K = Mistake(
    "Returned the accuracy instead of `k`",
    "It is the best accuracy. Return the `k` that has that accuracy.",
).named("accuracy-for-k")
LOWEST_ACCURACY = Mistake(
    "Chose the lowest accuracy",
    "It is the `k` with the lowest accuracy. Check the direction of your sort.",
).named("lowest-accuracy")
SMALLEST_TIED_K = Mistake(
    "Chose the smallest of the tied values",
    "When accuracies tied, it chose the smallest `k`. Sorting and `np.argmax` both give the first "
    "of the tied rows, so your code must handle the tie.",
).named("smallest-tied-k")
TAKE_WITH_BOOLEANS = Mistake(
    "Did not choose a most accurate row",
    "It is not one of the most accurate rows. If you gave `take` an array of `True` and `False`, "
    "it read them as rows 1 and 0. Use `where` for a condition.",
).named("take-with-booleans")


def test_examples(choose_k):
    table = Table().with_column("k", [5, 11, 21, 41])
    choose_k.example(table.with_column("Accuracy", [0.75, 0.875, 0.5, 0.625])).equals(
        11, mistakes={POSITION_FOR_VALUE: 1, ACCURACY_FOR_K: 0.875, LOWEST_ACCURACY: 21}
    )
    choose_k.example(table.with_column("Accuracy", [0.875, 0.5, 0.875, 0.75])).equals(
        21, mistakes={SMALLEST_TIED_K: 5, TAKE_WITH_BOOLEANS: 11}
    )


@test_case(points=0, hidden=False)
def run_test_examples(choose_k):
    test_examples(Answer(choose_k=choose_k))
