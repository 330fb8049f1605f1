"""Standard units."""

import linear
import numpy as np
from checks import Mistake, hidden, public, right, wrong
from mistakes import DECIMALS_CUT_OFF
from reference import rows_to_scale, split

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
SD_OF_THE_WRONG_ROWS = Mistake(
    "Used the SDs of the wrong rows",
    "Its means come from `X_fit`, but its SDs come from `X`. Take both from the same matrix.",
)
MEAN_OF_THE_WRONG_ROWS = Mistake(
    "Used the means of the wrong rows",
    "Its SDs come from `X_fit`, but its means come from `X`. Take both from the same matrix.",
)
ONE_SD_FOR_ALL = Mistake(
    "Used one SD for all the columns",
    "It uses one SD for the whole matrix. Each column needs its own, so give `np.std` an `axis` "
    "too.",
)
FIT_CONVERTED = Mistake(
    "Converted `X_fit` instead of `X`",
    "It holds `X_fit` in standard units. Convert the rows of `X`.",
)
TRAINING_ROWS_BUILT_IN = Mistake(
    "Used `X_train` instead of the argument",
    "It uses the means and SDs of `X_train`. Use the argument `X_fit`.",
)
MEAN_WITHOUT_AXIS = Mistake(
    "Subtracted one mean from all the columns",
    "It subtracts the mean of the whole matrix. Each column needs its own, so give `np.mean` an "
    "`axis` too.",
)


@public
def test_examples(standard_units):
    X = np.array([[7, 12], [-1, 52]])
    X_fit = np.array([[3, 30], [3, 5], [8, 30], [3, 30], [3, 30]])
    means, sds = np.array([4, 25]), np.array([2, 10])
    standard_units.example(X, X_fit, unchanged=True).equals(
        [[1.5, -1.3], [-2.5, 2.7]],
        mistakes={
            DECIMALS_CUT_OFF: [[1, -1], [-2, 2]],
            FITTED_ON_THE_WRONG_ROWS: [[1, -1], [-1, 1]],
            SD_OF_THE_WRONG_ROWS: (X - means) / [4, 20],
            MEAN_OF_THE_WRONG_ROWS: (X - [3, 32]) / sds,
            DIVIDED_BY_VARIANCE: (X - means) / sds**2,
            SAMPLE_SD: (X - means) / np.sqrt([5, 125]),
            NOT_CENTRED: X / sds,
            BRACKETS_MISSING: X - means / sds,
            ONE_MEAN_FOR_ALL: (X - 14.5) / np.sqrt(162.25),
            MEAN_WITHOUT_AXIS: (X - 14.5) / sds,
            ONE_SD_FOR_ALL: (X - means) / np.sqrt(162.25),
            FIT_CONVERTED: [[-0.5, 0.5], [-0.5, -2], [2, 0.5], [-0.5, 0.5], [-0.5, 0.5]],
        },
    )
    X, X_fit = np.array([[4.5, 1, 9]]), np.array([[1.0, 2, -3], [5, 10, 7]])
    standard_units.example(X, X_fit, unchanged=True).equals([[0.75, -1.25, 1.4]])


@hidden
def test_unseen_rows(standard_units):
    for shape in [(6, 2, True), (8, 3, False), (1, 5, False)]:
        X, X_fit = rows_to_scale(*shape)
        standard_units(X, X_fit, unchanged=True).equals(
            linear.standard_units(X, X_fit),
            mistakes={TRAINING_ROWS_BUILT_IN: lambda: linear.standard_units(X, split().X_train)},
        )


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
    center = sum(X_fit) / len(X_fit)
    return (X - center) / np.sqrt(sum((X_fit - center) ** 2) / len(X_fit))
    """,
    name="units-from-the-variance",
)
right(
    """
    Z = np.zeros(X.shape)
    for j in range(X.shape[1]):
        Z[:, j] = (X[:, j] - X_fit[:, j].mean()) / X_fit[:, j].std()
    return Z
    """,
    name="units-into-zeros",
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
wrong(
    """
    Z = X.copy()
    for j in range(X.shape[1]):
        Z[:, j] = (X[:, j] - X_fit[:, j].mean()) / X_fit[:, j].std()
    return Z
    """,
    name="units-into-a-copy-of-integers",
    shows=DECIMALS_CUT_OFF,
)
wrong(
    """
    Z = np.asarray(X, dtype=float)
    for j in range(X.shape[1]):
        Z[:, j] = (X[:, j] - X_fit[:, j].mean()) / X_fit[:, j].std()
    return Z
    """,
    name="units-in-place",
    shows="changed-argument",
)
wrong(
    "return (X - X_fit.mean(axis=0)) / X.std(axis=0)",
    name="units-with-own-sd",
    shows=SD_OF_THE_WRONG_ROWS,
)
wrong(
    "return (X - X.mean(axis=0)) / X_fit.std(axis=0)",
    name="units-with-own-mean",
    shows=MEAN_OF_THE_WRONG_ROWS,
)
wrong(
    "return (X - X_fit.mean(axis=0)) / X_fit.std()", name="units-with-one-sd", shows=ONE_SD_FOR_ALL
)
wrong(
    "return (X_fit - X_fit.mean(axis=0)) / X_fit.std(axis=0)",
    name="units-of-x-fit",
    shows=[FIT_CONVERTED, "wrong-shape"],
)
wrong(
    "return (X - X_train.mean(axis=0)) / X_train.std(axis=0)",
    name="units-of-x-train",
    shows=TRAINING_ROWS_BUILT_IN,
)
wrong(
    "return (X - X_fit.mean()) / X_fit.std(axis=0)",
    name="units-with-one-mean",
    shows=MEAN_WITHOUT_AXIS,
)
