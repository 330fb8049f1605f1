"""Mistakes that several questions name. Each of the others is in its question's file."""

from checks import Mistake

PRODUCTS_NOT_ADDED = Mistake(
    "Did not add the products",
    "It holds the separate products. What does a dot product do with them next?",
)
ENTRIES_ADDED = Mistake(
    "Used the sum of the entries as the length",
    "It uses the sum of the vector's entries as its length. That is the distance along two sides "
    "of the triangle, but the arrow is the third side.",
)
LENGTH_IGNORED = Mistake(
    "Did not divide by the length",
    "It would double if the vector doubled, but the shadows would stay where they are.",
)
DIVIDED_BY_SQUARED_LENGTH = Mistake(
    "Divided by the squared length",
    "It counts how many copies of the vector fit into the shadow. The question asks for the "
    "shadow's own length.",
)
COUNT_FOR_PROPORTION = Mistake(
    "Gave a count instead of a proportion",
    "It looks like a number of rows. Give a proportion, between 0 and 1.",
)
ERROR_RATE = Mistake(
    "Gave the error rate instead of the accuracy",
    "It is the proportion of rows that are classified incorrectly. Accuracy counts the other rows.",
)
HOLDOUT_TOO_EARLY = Mistake(
    "Used the holdout rows too early",
    "It comes from the holdout rows, which we save for Part 6. Use the training rows.",
)
