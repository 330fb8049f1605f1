"""Compare the weights."""

import numpy as np
from checks import (
    Mistake,
    hidden,
    mutant,
    public,
    right,
    wrong,
)
from common_mistakes import (
    INTEGERS_MISHANDLED,
    SHAPE_ERRORS,
    TIED_TO_THE_NOTEBOOK,
    TWO_FEATURES_ASSUMED,
    example_of,
    failing_as,
)
from mistakes import X_EIGHT, Y_EIGHT
from reference import RIGHT, unseen_groups, with_their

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
STEPS_MISSHAPEN = Mistake(
    "One step has the wrong shape",
    "One of the steps has the wrong shape. It may be several lines before the line that caused the "
    "error. Print the `.shape` of each step. Each class mean and `v` should have d numbers, and "
    "the pooled covariance should be d by d. The least-squares weights have one more number, the "
    "bias.",
)
BIAS_KEPT = Mistake(
    "Left out the last weight instead of the bias",
    "It uses the bias and leaves out the last weight. The bias is the first weight.",
)
COVARIANCE_NOT_INVERTED = Mistake(
    "Did not invert the covariance",
    "It multiplies the gap between the means by the covariance, not by its inverse. Solve the "
    "equations for `v`.",
)
OTHER_SCALE = Mistake(
    "The ratios have the wrong size",
    "The ratios are equal to each other, as they should be, but they have the wrong size. Check "
    "that the deviations are from each class's own mean, that you divide by the number of rows of "
    "`X`, and that you rescale no weights.",
)


def check_ratios(result, ratio, rows, features):
    """Any of the three divisors. The fit may be a search, which stops a little short."""
    ratios = result.array(features)
    tolerance = None if np.array_equal(ratios, ratios.round(5)) else 0.02
    is_level = np.allclose(ratios, abs(ratios[0])) and not np.isclose(ratios[0], ratio, rtol=0.02)
    result.equals(
        [ratio] * features,
        also=[[ratio * rows / (rows - lost)] * features for lost in (1, 2)],
        mistakes={OTHER_SCALE: ratios} if is_level else {},
        rtol=tolerance,
    )


@public
def test_examples(weight_ratios):
    X = np.array([[3, -2], [-2, 4], [2, 3], [-1, -3], [5, 2], [2, -1], [-1, 4]], dtype=float)
    y = np.array([1, 0, 1, 0, 1, 0, 1])
    raises = dict.fromkeys(SHAPE_ERRORS, STEPS_MISSHAPEN)
    ratio = 0.25282253
    with example_of(weight_ratios, X, y, usual=(X_EIGHT, Y_EIGHT), raises=raises) as result:
        result.avoids(
            {
                TOTAL_COVARIANCE: [0.57142857, 0.57142857],
                COVARIANCES_AVERAGED: [0.34643556, 0.37057764],
            }
        )
        result.avoids(
            {
                TOTAL_COVARIANCE: [0.48979592, 0.48979592],
                RATIO_UPSIDE_DOWN: [1 / ratio] * 2,
                COVARIANCES_AVERAGED: [0.24704717, 0.25914603],
                SCATTER_NOT_DIVIDED: [7 * ratio] * 2,
                COVARIANCE_IGNORED: [0.1026974, 0.092172687],
                COVARIANCE_NOT_INVERTED: [0.044734698, 0.029295968],
                BIAS_KEPT: [-0.30651748, 0.41582956],
            }
        )
        check_ratios(result, ratio, 7, 2)
    with failing_as(INTEGERS_MISHANDLED):
        check_ratios(weight_ratios.example(X.astype(int), y), ratio, 7, 2)
    with failing_as(TWO_FEATURES_ASSUMED):
        result = weight_ratios.example(np.column_stack([X, [2, 3, -3, -2, 4, -1, -2]]), y)
        check_ratios(result, 0.22561641, 7, 3)


@hidden
def test_unseen_groups(weight_ratios, fit_least_squares):
    own = with_their(fit_least_squares=fit_least_squares)
    for X, y in unseen_groups()[::2]:
        weight_ratios(X, y, unchanged=True).equals(
            RIGHT.weight_ratios(X, y),
            also=[
                *(lambda lost=lost: RIGHT.weight_ratios(X, y, lost) for lost in (1, 2)),
                *(lambda lost=lost: own().weight_ratios(X, y, lost) for lost in (0, 1, 2)),
            ],
        )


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
    centered = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
    pooled = np.mean([np.outer(row, row) for row in centered], axis=0)
    return fit_least_squares(X, y)[1:] / (np.linalg.inv(pooled) @ gap)
    """,
    name="ratios-by-outer-products",
)
right(
    """
    mean_0 = np.mean(X[y == 0], axis=0)
    mean_1 = np.mean(X[y == 1], axis=0)
    # Each row of X, less the mean of its own class.
    centered = []
    for i in range(len(y)):
        if y[i] == 0:
            centered.append(X[i] - mean_0)
        else:
            centered.append(X[i] - mean_1)
    centered = np.array(centered)
    pooled = centered.T @ centered / len(y)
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
    centered = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
    pooled = centered.T @ centered
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, gap)
    """,
    name="ratios-scatter",
    shows=SCATTER_NOT_DIVIDED,
)
wrong(
    """
    gap = X[y == 1].mean(axis=0) - X[y == 0].mean(axis=0)
    centered = np.array([row - X[y == code].mean(axis=0) for row, code in zip(X, y)])
    v = np.linalg.solve(centered.T @ centered / len(X), gap)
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
    centered = []
    for i in range(len(y)):
        if y[i] == 0:
            centered.append(X[i] - mean_0)
        else:
            centered.append(X[i] - mean_1)
    centered = np.array(centered)
    pooled = centered.T @ centered / len(y)
    v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
    return fit_least_squares(X, y)[1:] / v
    """,
    name="blind-means-without-axis",
    shows=[STEPS_MISSHAPEN, "raised-error"],
)
wrong(
    """
    mean_0 = np.mean(X[y == 0], axis=0)
    mean_1 = np.mean(X[y == 1], axis=0)
    # Each row of X, less the mean of its own class.
    centered = []
    for i in range(len(y)):
        if y[i] == 0:
            centered.append(X[i] - mean_0)
        else:
            centered.append(X[i] - mean_1)
    centered = np.array(centered)
    pooled = centered.T @ centered / len(y)
    v = np.linalg.inv(pooled) @ (mean_1 - mean_0)
    return fit_least_squares(X, y) / v
    """,
    name="ratios-keep-the-bias",
    shows=[STEPS_MISSHAPEN, "raised-error"],
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([X[y == 0] - m0, X[y == 1] - m1])
    pooled = D.T @ D / 8
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-divided-by-eight",
    shows=OTHER_SCALE,
)
right(
    """
    def class_means(X, y):
        return np.array([X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)])

    def pooled_covariance(X, y):
        deviations = X - class_means(X, y)[y]
        return deviations.T @ deviations / len(X)

    def lda_rule(X, y):
        means = class_means(X, y)
        w = np.linalg.solve(pooled_covariance(X, y), means[1] - means[0])
        return w, w @ (means[0] + means[1]) / 2

    def weight_ratios(X, y):
        v, c = lda_rule(X, y)
        return fit_least_squares(X, y)[1:] / v
    """,
    name="ratios-with-homework-3-pasted",
)
right(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([X[y == 0] - m0, X[y == 1] - m1])
    pooled = D.T @ D / (len(X) - 1)
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-with-n-less-one",
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([X[y == 0] - m0, X[y == 1] - m1])
    pooled = D.T @ D / len(X)
    return fit_least_squares(X, y)[:-1] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-drop-the-last-weight",
    shows=BIAS_KEPT,
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([X[y == 0] - m0, X[y == 1] - m1])
    pooled = D.T @ D / len(X)
    return fit_least_squares(X, y)[1:] / (pooled @ (m1 - m0))
    """,
    name="ratios-without-inverse",
    shows=COVARIANCE_NOT_INVERTED,
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([X[y == 0] - m0, X[y == 1] - m1])
    pooled = D.T @ D / len(X)
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, m0 - m1)
    """,
    name="ratios-gap-reversed",
    shows="wrong-sign",
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([X[y == 0] - m0, X[y == 1] - m1])
    pooled = D.T @ D / len(X)
    return eight_weights[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-of-eight-weights",
    shows=[TIED_TO_THE_NOTEBOOK, "raised-error"],
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = X.copy()
    D[y == 0] = X[y == 0] - m0
    D[y == 1] = X[y == 1] - m1
    pooled = D.T @ D / len(X)
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-deviations-in-a-copy",
    shows=INTEGERS_MISHANDLED,
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    w = fit_least_squares(X, y)
    D = X
    D[y == 0] = X[y == 0] - m0
    D[y == 1] = X[y == 1] - m1
    pooled = D.T @ D / len(X)
    return w[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-center-the-callers-rows",
    shows="changed-argument",
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = np.vstack([(X[y == k] - m) / sum(y == k) ** 0.5 for k, m in enumerate([m0, m1])])
    pooled = D.T @ D / 2
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-averaged-plain-covariances",
    shows=COVARIANCES_AVERAGED,
)
wrong(
    """
    m0, m1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    D = X - X.mean(axis=0)
    pooled = D.T @ D / len(X)
    return fit_least_squares(X, y)[1:] / np.linalg.solve(pooled, m1 - m0)
    """,
    name="ratios-about-the-overall-mean",
    shows=TOTAL_COVARIANCE,
)

mutant("mean_0 = X[y == 0].mean axis=1", shows=STEPS_MISSHAPEN)
mutant("mean_1 = X[y == 1].mean axis=1", shows=STEPS_MISSHAPEN)
mutant("pooled = D @ D / len X", shows=STEPS_MISSHAPEN)
mutant("return fit_least_squares X, y [0:] / v", shows=STEPS_MISSHAPEN)
