"""What a cycle tells us."""

from checks import multiple_choice, right

multiple_choice(
    "cycle_facts",
    options=5,
    right=[2, 5],
    mistakes={
        1: "Pass 3 starts from the same weights as pass 2, and visits the same rows. How will it "
        "end?",
        2: "What would the convergence theorem promise if such weights existed?",
        3: "Compare the end of a pass with the lowest points of the plot.",
        4: "The convergence theorem holds in any order. What does a cycle in one order tell you "
        "about the data?",
        5: "The theorem promises an end on separable data. Does it promise an early one?",
    },
)

right("cycle_facts = (5, 2)", name="cycle-facts-in-another-order")
