from checks import multiple_choice

multiple_choice(
    "what_changes",
    options=3,
    right=2,
    mistakes={
        1: "The median depends only on the heights in the middle of the sorted list.",
        3: "Only the tallest seedling changed.",
    },
)
