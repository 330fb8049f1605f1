"""Distance from the mean."""

from checks import hidden, public, usable
from reference import memory


@public
def test_form(deviations):
    deviations.array(30)


@hidden
def test_value(deviations, mean_memory):
    mean = memory().mean()
    deviations.equals(
        memory() - mean, follow={"mean_memory": lambda: memory() - usable(mean_memory, like=mean)}
    )
