"""A score for every class."""

import numpy as np
import reference
from checks import Mistake, hidden, public, right, wrong
from mistakes import FOUR_CLASSES, try_example

PRIOR_LEFT_OUT = Mistake(
    "Left out the prior",
    "The scores ignore how common each class is. Add the last term of the formula.",
)
PRIOR_NOT_LOGGED = Mistake(
    "Did not take the logarithm of the prior",
    "The prior itself was added. The formula adds its logarithm.",
)
HALF_LEFT_OUT = Mistake(
    "Did not divide the middle term by 2", "The middle term is twice as large as it should be."
)
THREE_CLASSES_ASSUMED = Mistake(
    "Assumed three classes",
    "With four classes, it gave only three columns. Take the classes from `y_known`.",
)
PRIOR_SUBTRACTED = Mistake(
    "Subtracted the logarithm of the prior",
    "The logarithm of the prior was subtracted, which favors rare classes. The formula adds it.",
)
OTHER_LOGARITHM = Mistake(
    "Used another logarithm", "The prior's logarithm is to base 10. Use `np.log`."
)
ONE_VALUE_PER_ROW = Mistake(
    "Returned one value for each row",
    "It has one value for each new row. Return a matrix, with a column of scores for each class.",
)
CLASSES_IN_ROWS = Mistake(
    "Swapped the rows and columns",
    "It has a row for each class. It should have a row for each new row, and a column for each "
    "class.",
)
TOTAL_COVARIANCE = Mistake(
    "Used the total covariance",
    "The weights come from the covariance of all rows together. Use `pooled_covariance`.",
)


@public
def test_example(class_scores):
    def same_gaps(scores, expected):
        return np.allclose(np.diff(scores), np.diff(expected), rtol=0, atol=1e-4)

    result = try_example(class_scores, *FOUR_CLASSES, np.array([[3, 4], [7, 5]]))
    shapes = {(2,): ONE_VALUE_PER_ROW, (4, 2): CLASSES_IN_ROWS, (2, 3): THREE_CLASSES_ASSUMED}
    if result.array().shape in shapes:
        result.fail(shapes[result.array().shape])
    linear = np.array(
        [
            [5.8782528, -9.767658, -0.53345725, -0.42936803],
            [12.391264, 16.366171, 7.2509294, 19.295539],
        ]
    )
    priors = np.array([0.4, 0.2, 0.2, 0.2])
    result.equals(
        linear + np.log(priors),
        also=[linear * divisor / 10 + np.log(priors) for divisor in (9, 6)],
        same=same_gaps,
        mistakes={
            PRIOR_LEFT_OUT: linear,
            PRIOR_NOT_LOGGED: linear + priors,
            PRIOR_SUBTRACTED: linear - np.log(priors),
            OTHER_LOGARITHM: linear + np.log10(priors),
            HALF_LEFT_OUT: [
                [-1.1969599, -37.241408, -24.631743, -24.825051],
                [5.3160513, -11.107579, -16.847356, -5.1001442],
            ],
        },
    )


@hidden
def test_unseen_classes(class_scores):
    for case in reference.class_problems():
        usual, *others = reference.accepted_covariances(*case[:2])
        class_scores(*case, unchanged=True).equals(
            reference.class_scores(*case, usual),
            same=reference.same_gaps,
            also=[lambda other=other: reference.class_scores(*case, other) for other in others],
            mistakes={TOTAL_COVARIANCE: lambda: reference.class_scores(*case, np.cov(case[0].T))},
        )


right(
    """
    inverse = np.linalg.inv(pooled_covariance(X_known, y_known))
    gaps = [X_new - X_known[y_known == code].mean(axis=0) for code in range(max(y_known) + 1)]
    distances = np.array([np.sum(gap @ inverse * gap, axis=1) for gap in gaps]).T
    return np.log(np.bincount(y_known)) - distances / 2
    """,
    name="scores-by-log-likelihood",
)
right(
    """
    sigma = pooled_covariance(X_known, y_known)
    columns = []
    for c in np.unique(y_known):
        mu = np.mean(X_known[y_known == c], axis=0)
        w = np.linalg.solve(sigma, mu)
        columns.append(X_new @ w - 0.5 * w @ mu + np.log(np.sum(y_known == c)))
    return np.column_stack(columns)
    """,
    name="blind-scores-shifted-by-log-count",
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in np.unique(y_known):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean / 2)
    return np.column_stack(columns)
    """,
    name="class-scores-without-priors",
    shows=PRIOR_LEFT_OUT,
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in np.unique(y_known):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean / 2 + np.mean(y_known == code))
    return np.column_stack(columns)
    """,
    name="class-scores-prior-not-logged",
    shows=PRIOR_NOT_LOGGED,
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in np.unique(y_known):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean + np.log(np.mean(y_known == code)))
    return np.column_stack(columns)
    """,
    name="class-scores-without-half",
    shows=HALF_LEFT_OUT,
)
wrong(
    """
    covariance = pooled_covariance(X_known, y_known)
    columns = []
    for code in range(3):
        mean = X_known[y_known == code].mean(axis=0)
        w = np.linalg.solve(covariance, mean)
        columns.append(X_new @ w - w @ mean / 2 + np.log(np.mean(y_known == code)))
    return np.column_stack(columns)
    """,
    name="class-scores-for-wine-only",
    shows=[THREE_CLASSES_ASSUMED, "wrong-shape"],
)

ANSWER = """
covariance = pooled_covariance(X_known, y_known)
columns = []
for code in np.unique(y_known):
    mean = X_known[y_known == code].mean(axis=0)
    w = np.linalg.solve(covariance, mean)
    columns.append(X_new @ w - w @ mean / 2 + np.log(np.mean(y_known == code)))
return np.column_stack(columns)
"""
right(
    ANSWER.replace("(X_known, y_known)", "(X_known, y_known) * len(X_known) / (len(X_known) - 1)"),
    name="class-scores-over-n-minus-1",
)
wrong(ANSWER.replace("(columns)", "(columns) * 2"), name="class-scores-doubled")
wrong(
    ANSWER.replace("+ np.log", "- np.log"),
    name="class-scores-prior-subtracted",
    shows=PRIOR_SUBTRACTED,
)
wrong(ANSWER.replace("np.log", "np.log10"), name="class-scores-to-base-ten", shows=OTHER_LOGARITHM)
wrong(
    ANSWER.replace("np.column_stack", "np.array"),
    name="class-scores-in-rows",
    shows=[CLASSES_IN_ROWS, "wrong-shape"],
)
wrong(
    ANSWER.replace("np.column_stack(columns)", "np.argmax(columns, axis=0)"),
    name="class-scores-winner-only",
    shows=[ONE_VALUE_PER_ROW, "wrong-shape"],
)
wrong(
    ANSWER.replace("pooled_covariance(X_known, y_known)", "np.cov(X_known.T)"),
    name="class-scores-total-covariance",
    shows=TOTAL_COVARIANCE,
)
wrong(
    ANSWER.replace("mean(y_known ==", "mean(y_wine =="),
    name="class-scores-wine-priors",
    shows="not-finite",
)
wrong(
    ANSWER.replace("(columns)", "(columns).astype(X_new.dtype)"),
    name="class-scores-in-the-type-of-X",
)
wrong(
    """
    codes, counts = np.unique(y_known, return_counts=True)
    means = np.stack([X_known[y_known == code].mean(axis=0) for code in codes])
    unbiased = pooled_covariance(X_known, y_known) * len(y_known) / (len(y_known) - len(codes))
    W = np.linalg.solve(unbiased, means.T)
    return X_new @ W - 0.5 * np.einsum("jd,dj->j", means, W) + counts / counts.sum()
    """,
    name="blind-class-shares-added",
)
