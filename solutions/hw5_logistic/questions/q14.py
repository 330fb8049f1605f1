"""Step size and units."""

from checks import multiple_choice, right

multiple_choice(
    "step_facts",
    options=5,
    right=[3, 4],
    mistakes={
        1: "The gradient gives the slope only where you stand. Follow the largest step size in "
        "the plot.",
        2: "Compare the smallest step size on the right with the lowest loss on the left.",
        3: "Each slope is a mean of (p - y) times a feature. Compare the sizes of the two "
        "features.",
        4: "A score is a linear function of the features. Can other weights give the same scores "
        "in the other units?",
        5: "Standard units shift and stretch each axis. Can that move a point across a line that "
        "is shifted and stretched with it?",
    },
)

right("step_facts = np.array([4, 3])", name="step-facts-as-an-array")
