"""Compare the weights."""

import numpy as np
from checks import Mistake, hidden, public, right, wrong
from reference import accept_either_divisor, unseen_groups

STEPS_MISSHAPEN = Mistake(
    "One step has the wrong shape",
    "One of the steps has the wrong shape. It may be several lines before the line that caused "
    "the error. Print the `.shape` of each step. A class mean needs one number for each feature, "
    "so use `axis=0`. The pooled covariance has a row and a column for each feature. The ratios "
    "do not include the bias.",
)
TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "It matches the covariance of all rows around one mean, which includes the gap between the "
    "classes. Which mean should each row be centered on?",
)
RATIO_UPSIDE_DOWN = Mistake(
    "Divided in the wrong order",
    "It divides LDA's weights by the least-squares weights. Swap the numerator and the "
    "denominator.",
)
COVARIANCES_AVERAGED = Mistake(
    "Gave the two classes equal weight",
    "It matches a simple average of the two classes' covariances. When the classes differ in "
    "size, every row should still count equally.",
)
SCATTER_NOT_DIVIDED = Mistake(
    "Did not divide the scatter",
    "The ratios are too large by a factor equal to the number of rows. The pooled covariance is "
    "an average, not a sum.",
)
COVARIANCE_IGNORED = Mistake(
    "Ignored the covariance",
    "It divides by only the gap between the means. LDA also uses the covariance.",
)


@public
def test_example(weight_ratios):
    X, y = np.array([[0.0, 1], [1, 0], [2, 2], [3, 1], [1, 2]]), np.array([0, 0, 1, 1, 1])
    raises = dict.fromkeys(["ValueError", "LinAlgError"], STEPS_MISSHAPEN)
    result = weight_ratios.example(X, y, raises=raises)
    result.avoids({TOTAL_COVARIANCE: [3 / 5] * 2, RATIO_UPSIDE_DOWN: [213 / 8] * 2})
    result.avoids({COVARIANCES_AVERAGED: [63 / 2059, 31 / 923]})
    result.equals(
        [8 / 355] * 2,
        also=[[8 / 213] * 2],
        mistakes={
            TOTAL_COVARIANCE: [12 / 25] * 2,
            RATIO_UPSIDE_DOWN: [355 / 8] * 2,
            COVARIANCES_AVERAGED: [7 / 355, 31 / 1491],
            SCATTER_NOT_DIVIDED: [8 / 71] * 2,
            COVARIANCE_IGNORED: [28 / 71, 372 / 497],
        },
    )


@hidden
def test_unseen_groups(weight_ratios, fit_least_squares):
    for X, y in unseen_groups()[::2]:
        result = weight_ratios(X, y)
        accept_either_divisor(result, "weight_ratios", X, y, fit_least_squares=fit_least_squares)


right(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    pooled = sum((sum(y == k) - 1) * np.cov(X[y == k].T) for k in (0, 1)) / (len(y) - 2)
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    """,
    name="ratios-with-n-less-two",
)
right(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    centred = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
    pooled = np.mean([np.outer(row, row) for row in centred], axis=0)
    return fit_least_squares(X, y)[1:] / (np.linalg.inv(pooled) @ gap)
    """,
    name="ratios-by-outer-products",
)
right(
    """
    mean_0 = np.mean(X[y == 0], axis=0)
    mean_1 = np.mean(X[y == 1], axis=0)
    # Each row of X, less the mean of its own class.
    centred = []
    for i in range(len(y)):
        if y[i] == 0:
            centred.append(X[i] - mean_0)
        else:
            centred.append(X[i] - mean_1)
    centred = np.array(centred)
    pooled = centred.T @ centred / len(y)
    v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
    return fit_least_squares(X, y)[1:] / v
    """,
    name="blind-deviations-in-a-loop",
)
wrong(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    pooled = np.cov(X.T)
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    """,
    name="ratios-total-covariance",
    shows=TOTAL_COVARIANCE,
)
wrong(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    pooled = (np.cov(X[y == 0].T) + np.cov(X[y == 1].T)) / 2
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    """,
    name="ratios-averaged-covariances",
    shows=COVARIANCES_AVERAGED,
)
wrong(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    centred = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
    pooled = centred.T @ centred
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    """,
    name="ratios-scatter",
    shows=SCATTER_NOT_DIVIDED,
)
wrong(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    centred = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
    v = np.linalg.solve(centred.T @ centred / len(X), gap)
    return v / fit_least_squares(X, y)[1:]
    """,
    name="ratios-upside-down",
    shows=RATIO_UPSIDE_DOWN,
)
wrong(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    return fit_least_squares(X, y)[1:] / gap
    """,
    name="ratios-mean-classifier",
    shows=COVARIANCE_IGNORED,
)
wrong(
    """
    mean_0 = np.mean(X[y == 0])
    mean_1 = np.mean(X[y == 1])
    # Each row of X, less the mean of its own class.
    centred = []
    for i in range(len(y)):
        if y[i] == 0:
            centred.append(X[i] - mean_0)
        else:
            centred.append(X[i] - mean_1)
    centred = np.array(centred)
    pooled = centred.T @ centred / len(y)
    v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
    return fit_least_squares(X, y)[1:] / v
    """,
    name="blind-means-without-axis",
    shows=STEPS_MISSHAPEN,
)
wrong(
    """
    mean_0 = np.mean(X[y == 0], axis=0)
    mean_1 = np.mean(X[y == 1], axis=0)
    # Each row of X, less the mean of its own class.
    centred = []
    for i in range(len(y)):
        if y[i] == 0:
            centred.append(X[i] - mean_0)
        else:
            centred.append(X[i] - mean_1)
    centred = np.array(centred)
    pooled = centred.T @ centred / len(y)
    v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
    return fit_least_squares(X, y) / v
    """,
    name="ratios-keep-the-bias",
    shows=STEPS_MISSHAPEN,
)
