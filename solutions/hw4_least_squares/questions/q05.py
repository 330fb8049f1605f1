"""The gradient."""

import numpy as np
from checks import hidden, public, right, wrong
from mistakes import FACTOR_OF_TWO, MEAN_FOR_SUM, RESIDUAL_REVERSED, SHAPES_CLASH
from reference import RIGHT, unseen_errors


@public
def test_example(gradient):
    w, A, t = np.array([-1.0, 2]), np.array([[1.0, -1], [1, 1], [1, 3]]), np.array([-1.0, 1, 1])
    gradient.example(w, A, t, raises={"ValueError": SHAPES_CLASH}).equals(
        [4, 28],
        mistakes={
            FACTOR_OF_TWO: [2, 14],
            MEAN_FOR_SUM: [4 / 3, 28 / 3],
            RESIDUAL_REVERSED: [-4, -28],
        },
    )


@hidden
def test_unseen_weights(gradient):
    for w, A, t in unseen_errors():
        gradient(w, A, t).equals(RIGHT.gradient(w, A, t))


right("return [2 * np.dot(column, A @ w - t) for column in A.T]", name="gradient-by-column")
wrong("return A.T @ (A @ w - t)", name="gradient-without-two", shows=FACTOR_OF_TWO)
wrong("return 2 * A.T @ (t - A @ w)", name="gradient-downhill", shows=RESIDUAL_REVERSED)
wrong("return 2 * A.T @ (A @ w - t) / len(t)", name="gradient-of-mean", shows=MEAN_FOR_SUM)
wrong("return 2 * A @ (A @ w - t)", name="gradient-not-transposed", shows=SHAPES_CLASH)
