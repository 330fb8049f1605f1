"""Calibration."""

import numpy as np
import reference
from checks import Mistake, hidden, mutant, public, right, wrong

LOW_END_INCLUDED = Mistake(
    "Included the low end", "It includes a probability that equals `low`. Read the tie rule."
)
HIGH_END_LEFT_OUT = Mistake(
    "Left out the high end", "It leaves out a probability that equals `high`. Read the tie rule."
)
ONE_END_IGNORED = Mistake(
    "Used only one end of the range",
    "It matches a group that has only one of the two limits. A row must pass both comparisons.",
)
ALL_ROWS_USED = Mistake(
    "Used every row",
    "It describes all the rows. A row is in the group only if it passes both comparisons.",
)
OUT_OF_ALL_ROWS = Mistake(
    "Divided by the number of all rows",
    "It divides by the number of all the rows. Divide by the size of the group.",
)
MIDPOINT_FOR_MEAN = Mistake(
    "Gave a middle value instead of the mean",
    "Its first number is the middle of the range, or the group's median. Take the mean of the "
    "group's probabilities.",
)
ORDER_SWAPPED = Mistake(
    "Swapped the two numbers", "The two numbers are swapped. The mean probability comes first."
)
COMPARISONS_NOT_COMBINED = Mistake(
    "Used `and` on arrays",
    "`and`, `if` and `low < p <= high` need one `True` or `False`, not an array of them. Write "
    "`(...) & (...)`, with the parentheses.",
)


@public
def test_example(calibration):
    p = np.array([0.9, 0.25, 0.4, 0.1, 0.75, 0.3, 0.6, 0.5, 0.05])
    y = np.array([1, 1, 0, 0, 1, 1, 0, 1, 0])
    raises = {"ValueError: truth value": COMPARISONS_NOT_COMBINED}
    result = calibration.example(p, y, 0.25, 0.75, raises=raises, unchanged=True)
    result.avoids({ONE_END_IGNORED: (0.36875, 0.5)})
    result.equals(
        (0.51, 0.6),
        mistakes={
            LOW_END_INCLUDED: (0.4666667, 0.6666667),
            HIGH_END_LEFT_OUT: (0.45, 0.5),
            ONE_END_IGNORED: (0.575, 0.6666667),
            ALL_ROWS_USED: (0.4277778, 0.5555556),
            OUT_OF_ALL_ROWS: (0.2833333, 0.3333333),
            MIDPOINT_FOR_MEAN: (0.5, 0.6),
            ORDER_SWAPPED: (0.6, 0.51),
        },
    )


@hidden
def test_unseen_probabilities(calibration):
    for p, y, end in reference.unseen_flags():
        for problem in ((p, y, end, 1), (p, y, 0, end)):
            calibration(*problem, unchanged=True).equals(reference.calibration(*problem))


right(
    """
    rows = [i for i in range(len(p)) if low < p[i] <= high]
    return [sum(p[rows]) / len(rows), sum(y[rows]) / len(rows)]
    """,
    name="group-by-row-numbers",
)
right(
    """
    from datascience import are
    group = Table().with_columns("p", p, "y", y).where("p", are.above(low))
    group = group.where("p", are.below_or_equal_to(high))
    return np.mean(group.column("p")), group.where("y", 1).num_rows / group.num_rows
    """,
    name="group-as-a-table",
)
wrong(
    """
    group = (p >= low) & (p <= high)
    return np.mean(p[group]), np.mean(y[group])
    """,
    name="group-with-both-ends",
    shows=LOW_END_INCLUDED,
)
wrong(
    """
    group = (p > low) & (p < high)
    return np.mean(p[group]), np.mean(y[group])
    """,
    name="group-with-neither-end",
    shows=HIGH_END_LEFT_OUT,
)
wrong(
    """
    group = p > low
    return np.mean(p[group]), np.mean(y[group])
    """,
    name="group-without-a-high-end",
    shows=ONE_END_IGNORED,
)
wrong(
    """
    group = p <= high
    return np.mean(p[group]), np.mean(y[group])
    """,
    name="group-without-a-low-end",
    shows=ONE_END_IGNORED,
)
wrong(
    """
    group = np.logical_or(p > low, p <= high)
    return np.mean(p[group]), np.mean(y[group])
    """,
    name="group-by-or",
    shows=ALL_ROWS_USED,
)
wrong(
    """
    group = low < p <= high
    return np.mean(p[group]), np.mean(y[group])
    """,
    name="group-by-a-chain",
    shows=[COMPARISONS_NOT_COMBINED, "raised-error"],
)
wrong(
    """
    group = (p > low) & (p <= high)
    return np.mean(p * group), np.mean(y * group)
    """,
    name="group-out-of-all-rows",
    shows=OUT_OF_ALL_ROWS,
)
wrong(
    """
    group = (p > low) & (p <= high)
    return np.mean(y[group]), np.mean(p[group])
    """,
    name="observed-first",
    shows=ORDER_SWAPPED,
)
wrong(
    """
    group = (p > low) & (p <= high)
    return (low + high) / 2, np.mean(y[group])
    """,
    name="midpoint-for-the-mean",
    shows=MIDPOINT_FOR_MEAN,
)
right(
    """
    ps = []; ys = []
    for i in range(len(p)):
        if low < p[i] <= high:
            ps.append(p[i]); ys.append(y[i])
    return [sum(ps) / len(ps), sum(ys) / len(ys)]
    """,
    name="blind-group-in-two-lists",
)

mutant("in_group = p >= low & p <= high", shows=LOW_END_INCLUDED)
mutant("in_group = p > low & p < high", shows=HIGH_END_LEFT_OUT)
