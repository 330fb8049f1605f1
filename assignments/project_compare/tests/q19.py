from otter.test_files import test_case

OK_FORMAT = False

name = 'q19'
points = 3


from checks import Answer, Mistake
import numpy as np

FOUR_CLASSES = (
    np.array([[2, 5], [7, 2], [3, 9], [8, 7], [4, 3], [1, 2], [9, 3], [6, 6], [5, 8], [4, 7]]),
    np.array([0, 1, 2, 3, 0, 0, 1, 3, 2, 0]),
)
NOTEBOOK_SIZE = Mistake(
    "Used the notebook's data instead of the arguments",
    "The error mentions a size from the notebook's data, which this small example does not have. "
    "Use only the function's arguments, and take every size from them.",
).named("notebook-size")


def try_example(function, *arguments, raises=None):
    """Later cells go wrong if a function changes its arguments, so that is never allowed."""
    errors = [f"{name}: {rows}" for name in ("ValueError", "IndexError") for rows in (300, 269)]
    if not any(10 in np.shape(argument) for argument in arguments):
        # The tumors have 10 features.
        errors += [f"ValueError: {words}" for words in ("(10,)", "size 10 is", "from 10)")]
    known = dict.fromkeys(errors, NOTEBOOK_SIZE)
    return function.example(*arguments, raises=known | (raises or {}), unchanged=True)


PRIOR_LEFT_OUT = Mistake(
    "Left out the prior",
    "The scores ignore how common each class is. Add the last term of the formula.",
).named("prior-left-out")
PRIOR_NOT_LOGGED = Mistake(
    "Did not take the logarithm of the prior",
    "The prior itself was added. The formula adds its logarithm.",
).named("prior-not-logged")
HALF_LEFT_OUT = Mistake(
    "Did not divide the middle term by 2", "The middle term is twice as large as it should be."
).named("half-left-out")
THREE_CLASSES_ASSUMED = Mistake(
    "Assumed three classes",
    "With four classes, it gave only three columns. Take the classes from `y_known`.",
).named("three-classes-assumed")
PRIOR_SUBTRACTED = Mistake(
    "Subtracted the logarithm of the prior",
    "The logarithm of the prior was subtracted, which favors rare classes. The formula adds it.",
).named("prior-subtracted")
OTHER_LOGARITHM = Mistake(
    "Used another logarithm", "The prior's logarithm is to base 10. Use `np.log`."
).named("other-logarithm")
ONE_VALUE_PER_ROW = Mistake(
    "Returned one value for each row",
    "It has one value for each new row. Return a matrix, with a column of scores for each class.",
).named("one-value-per-row")
CLASSES_IN_ROWS = Mistake(
    "Swapped the rows and columns",
    "It has a row for each class. It should have a row for each new row, and a column for each "
    "class.",
).named("classes-in-rows")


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


@test_case(points=0, hidden=False)
def run_test_example(class_scores):
    test_example(Answer(class_scores=class_scores))
