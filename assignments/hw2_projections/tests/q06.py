from otter.test_files import test_case

OK_FORMAT = False

name = "q06"
points = 3

@test_case(points=0, hidden=False)
def test_example(top_features):
    from checks import Answer
    from datascience import Table

    table = Table().with_columns(
        "size", [1, 2, 3, 4], "Class", [0, 0, 1, 1], "mass", [10, 50, 30, 70], "gloss", [9, 9, 2, 1]
    )
    answer = Answer(top_features=top_features)
    answer.example(table, 2).equals(
        ["gloss", "size"],
        mistakes={
            "negative-correlation-missed": ["size", "mass"],
            "class-as-a-feature": ["Class", "gloss"],
            "weakest-features": ["mass", "size"],
            "strongest-last": ["size", "gloss"],
            "covariance-for-correlation": ["mass", "gloss"],
        },
    )
    answer.example(table, 1).equals(["gloss"], mistakes={"k-ignored": ["gloss", "size"]})

