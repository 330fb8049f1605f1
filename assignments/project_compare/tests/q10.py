from otter.test_files import test_case

OK_FORMAT = False

name = "q10"
points = 1

@test_case(points=0, hidden=False)
def test_examples(choose_k):
    from checks import Answer
    from datascience import Table

    function, table = Answer(choose_k=choose_k), Table().with_column("k", [5, 11, 21, 41])
    function.example(table.with_column("Accuracy", [0.75, 0.875, 0.5, 0.625])).equals(
        11, mistakes={"position-for-value": 1, "accuracy-for-k": 0.875, "lowest-accuracy": 21}
    )
    function.example(table.with_column("Accuracy", [0.875, 0.5, 0.875, 0.75])).equals(
        21, mistakes={"smallest-tied-k": 5, "take-with-booleans": 11}
    )

