"""A covariance for each class."""

from checks import Mistake, multiple_choice

ONLY_MEANS_MATTER = Mistake(
    "Assumed that only the means matter",
    "The mean classifier and LDA also use the same means, but their boundaries differ. Write out "
    "both log densities, each with its own covariance.",
)
CANCELLING_ASSUMED = Mistake(
    "Assumed that the same terms still cancel",
    "LDA's boundary is straight because one term is the same in both log densities. Is it still "
    "the same with two covariances?",
)

multiple_choice(
    "separate_covariances",
    options=4,
    right=4,
    mistakes={1: ONLY_MEANS_MATTER, 2: CANCELLING_ASSUMED, 3: CANCELLING_ASSUMED},
)
