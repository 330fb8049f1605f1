"""Find the leaks."""

from checks import Mistake, multiple_choice, right

FILLING_LEAK_MISSED = Mistake(
    "Missed a leak through a mean",
    "A mean is learned from data. In each option, ask which rows it came from.",
)
FIXED_STEP_IS_NO_LEAK = Mistake(
    "Chose a step that learns nothing",
    "One option that you picked learns nothing from the data. Would that step change if the "
    "holdout rows were different?",
)
COPYING_LEAK_MISSED = Mistake(
    "Missed a leak through repeated rows",
    "In each option, ask whether a row that is set aside could also be among the known rows.",
)
TUNING_ON_TRAINING_IS_NO_LEAK = Mistake(
    "Chose tuning that does not leak",
    "One option that you picked tunes the classifier without using the rows that test it. That is "
    "the correct way to tune.",
)
TUNING_LEAK_MISSED = Mistake(
    "Missed a leak through choosing the best",
    "Keeping the best of several classifiers is part of learning. In each option, ask which rows "
    "affected the choice.",
)
SHARED_FOLDS_ARE_NO_LEAK = Mistake(
    "Counted shared folds as a leak",
    "When two classifiers use the same folds, neither of them learns from the rows set aside. It "
    "makes the comparison fairer.",
)

multiple_choice(
    "leaks",
    options=6,
    right=[1, 3, 5],
    mistakes={
        1: FILLING_LEAK_MISSED,
        2: FIXED_STEP_IS_NO_LEAK,
        3: COPYING_LEAK_MISSED,
        4: TUNING_ON_TRAINING_IS_NO_LEAK,
        5: TUNING_LEAK_MISSED,
        6: SHARED_FOLDS_ARE_NO_LEAK,
    },
)


right("leaks = np.array([5, 1, 3])", name="leaks-as-an-array")
