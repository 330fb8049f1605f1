"""Standard units."""

import linear
import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import rows_to_scale

FITTED_ON_THE_WRONG_ROWS = Mistake(
    "Used the means and SDs of the wrong rows",
    "It converts `X` with its own means and SDs. Which matrix should they come from?",
)
DIVIDED_BY_VARIANCE = Mistake(
    "Divided by the variance instead of the SD",
    "It divides by the variance, which is in squared units. Divide by the SD.",
)
SAMPLE_SD = Mistake(
    "Used the SD that divides by n - 1",
    "Its SD divides by the number of rows minus 1, as pandas does. Use the SD that the question "
    "names.",
)
NOT_CENTRED = Mistake(
    "Did not subtract the mean",
    "It rescales the values but does not shift them. An average value should become 0.",
)
BRACKETS_MISSING = Mistake(
    "Left out the parentheses",
    "Only the mean was divided by the SD. Python divides before it subtracts.",
)
ONE_MEAN_FOR_ALL = Mistake(
    "Used one mean for all the columns",
    "It uses one mean and one SD for the whole matrix. Each column needs its own, so give an "
    "`axis`.",
)


@public
def test_example(standard_units):
    X, X_fit = np.array([[7.0, 10.0], [1.0, 50.0]]), np.array([[1.0, 10.0], [5.0, 30.0]])
    standard_units.example(X, X_fit).equals(
        [[2, -1], [-1, 3]],
        mistakes={
            FITTED_ON_THE_WRONG_ROWS: [[1, -1], [-1, 1]],
            DIVIDED_BY_VARIANCE: [[1, -0.1], [-0.5, 0.3]],
            SAMPLE_SD: [[1.4142136, -0.7071068], [-0.7071068, 2.1213203]],
            NOT_CENTRED: [[3.5, 1], [0.5, 5]],
            BRACKETS_MISSING: [[5.5, 8], [-0.5, 48]],
            ONE_MEAN_FOR_ALL: [[-0.40370517, -0.13456839], [-0.94197874, 3.45392204]],
        },
    )


@hidden
def test_unseen_rows(standard_units):
    for rows, width in [(8, 3), (1, 5)]:
        X, X_fit = rows_to_scale(rows, width)
        standard_units(X, X_fit).equals(linear.standard_units(X, X_fit))


right(
    """
    columns = []
    for j in range(X.shape[1]):
        columns.append((X[:, j] - X_fit[:, j].mean()) / X_fit[:, j].std())
    return np.column_stack(columns)
    """,
    name="units-column-by-column",
)
right(
    """
    centre = sum(X_fit) / len(X_fit)
    return (X - centre) / np.sqrt(sum((X_fit - centre) ** 2) / len(X_fit))
    """,
    name="units-from-the-variance",
)
wrong(
    "return (X - X.mean(axis=0)) / X.std(axis=0)",
    name="units-ignore-x-fit",
    shows=FITTED_ON_THE_WRONG_ROWS,
)
wrong(
    "return (X - np.mean(X_fit)) / np.std(X_fit)", name="units-without-axis", shows=ONE_MEAN_FOR_ALL
)
wrong(
    "return (X - X_fit.mean(axis=0)) / X_fit.var(axis=0)",
    name="units-over-variance",
    shows=DIVIDED_BY_VARIANCE,
)
wrong(
    "return (X - X_fit.mean(axis=0)) / X_fit.std(axis=0, ddof=1)",
    name="units-with-sample-sd",
    shows=SAMPLE_SD,
)
wrong(
    "return X - X_fit.mean(axis=0) / X_fit.std(axis=0)",
    name="units-without-brackets",
    shows=BRACKETS_MISSING,
)
wrong("return X / X_fit.std(axis=0)", name="units-only-scaled", shows=NOT_CENTRED)
