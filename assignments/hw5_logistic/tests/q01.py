from otter.test_files import test_case

OK_FORMAT = False

name = 'q01'
points = 1


from checks import Answer, Mistake, Failure
from collections.abc import Iterator
from contextlib import contextmanager
from datascience import Table
from typing import Any

TWO_FEATURES_ASSUMED = Mistake(
    "Correct with two features, but not here",
    "It is correct on an example with two features, but not on this one. Look for a size or a "
    "position that is correct only when d is 2, or for a list or total made outside the function.",
).named("two-features-assumed")


def with_hint(failure: Failure, mistake: Mistake) -> Failure:
    """The same failure, as a case of `mistake`. A blank answer gets no hint."""
    if failure.rung == "attempted":
        return failure
    message, plain = (f"{text}\n{mistake.hint}" for text in (failure, failure.plain))
    return Failure(failure.rung, message, mistake, plain)


@contextmanager
def failing_as(mistake: Mistake) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise with_hint(failure, mistake) from None


CLOSE: dict[str, Any] = {"rtol": 1e-5, "atol": 2e-6}
OWN_UNITS = Mistake(
    "Used the table's own mean and SD",
    "It uses the mean and SD of `table`. They should come from `train`.",
).named("own-units")
OWN_SD = Mistake(
    "Used the table's own SD", "Its means come from `train`, but its SDs come from `table`."
).named("own-sd")
OWN_MEAN = Mistake(
    "Used the table's own mean", "Its SDs come from `train`, but its means come from `table`."
).named("own-mean")
SAMPLE_SD = Mistake(
    "Divided by n - 1", "Its SD divides by n - 1. Use `np.std`, which divides by n."
).named("sample-sd")
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean and SD for all features",
    "It uses the mean and SD of all the numbers together. Each column needs its own: use `axis=0`.",
).named("one-mean-for-all")
ONES_MISSING = Mistake(
    "Left out the column of ones", "The features are correct, but the column of ones is missing."
).named("ones-missing")
ONES_LAST = Mistake(
    "Put the ones in the last column", "The ones are in the last column. They must come first."
).named("ones-last")
NOT_CONVERTED = Mistake(
    "Did not use standard units", "The features are still in their original units."
).named("not-converted")
NOT_PASTED = Mistake(
    "Used a name that this notebook does not have",
    "This notebook cannot see your other notebooks. If the name is a function from Homework 4, "
    "paste its whole `def` into this cell. Otherwise, check its spelling.",
).named("not-pasted")


def test_examples(prepared):
    train = Table().with_columns("u", [1, 1, 5, 5], "v", [10, 30, 10, 30], "Class", [0, 1, 1, 0])
    table = Table().with_columns("u", [2, 7, 4], "v", [35, 20, 0], "Class", [1, 0, 1])
    prepared.example(table, train, raises={"NameError": NOT_PASTED}, unchanged=True).equals(
        [[1, -0.5, 1.5], [1, 2, 0], [1, 0.5, -2]],
        mistakes={
            OWN_UNITS: [
                [1, -1.13555, 1.162476],
                [1, 1.297771, 0.1162476],
                [1, -0.1622214, -1.278724],
            ],
            OWN_SD: [[1, -0.4866643, 1.046229], [1, 1.946657, 0], [1, 0.4866643, -1.394972]],
            OWN_MEAN: [
                [1, -1.166667, 1.666667],
                [1, 1.333333, 0.1666667],
                [1, -0.1666667, -1.833333],
            ],
            SAMPLE_SD: [[1, -0.4330127, 1.299038], [1, 1.732051, 0], [1, 0.4330127, -1.732051]],
            ONE_MEAN_FOR_ALL: [
                [1, -0.8522665, 2.108238],
                [1, -0.4037052, 0.7625542],
                [1, -0.672842, -1.031691],
            ],
            ONES_MISSING: [[-0.5, 1.5], [2, 0], [0.5, -2]],
            ONES_LAST: [[-0.5, 1.5, 1], [2, 0, 1], [0.5, -2, 1]],
            NOT_CONVERTED: [[1, 2, 35], [1, 7, 20], [1, 4, 0]],
        },
        **CLOSE,
    )
    with failing_as(TWO_FEATURES_ASSUMED):
        table, train = (t.with_column("w", t["u"]).select(0, 1, 3, 2) for t in (table, train))
        prepared.example(table, train).equals(
            [[1, -0.5, 1.5, -0.5], [1, 2, 0, 2], [1, 0.5, -2, 0.5]], **CLOSE
        )


@test_case(points=0, hidden=False)
def run_test_examples(prepared):
    test_examples(Answer(prepared=prepared))
