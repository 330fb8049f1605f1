"""Whether a notebook's figures must be drawn, and whether a kernel would leave them open."""

import functools
import re
from collections.abc import Iterable

import matplotlib.pyplot as plt

from linclass.model.program import Step

_SETS_THE_BACKEND = re.compile(
    r"%matplotlib\b.*|(?:import|from) datascience|(?:matplotlib|mpl)\.use\(|switch_backend"
)
_GETTER = re.compile(r"\bget_(\w+)")
_SET_BEFORE_DRAWING = """
    axes children data figure height label legend lines linestyle marker offsets suptitle text texts
    title width x xdata xlabel xscale xydata y ydata ylabel yscale
"""


def keeps_figures(steps: tuple[Step, ...]) -> bool:
    """Whether a kernel would leave its figures open after each cell, which we never do."""
    choices = [found for step in steps for found in _SETS_THE_BACKEND.findall(step.source)]
    return bool(choices) and "inline" not in choices[-1]


def reads_what_drawing_sets(texts: Iterable[str]) -> bool:
    """Such as a layout, a color or a limit. Drawing is slow, so we do it only then."""
    asked = {name for text in texts if "get_" in text for name in _GETTER.findall(text)}
    return bool(asked) and not _set_by_drawing().isdisjoint(asked)


@functools.cache
def _set_by_drawing() -> set[str]:
    kinds = [plt.Artist]
    for kind in kinds:  # it grows
        kinds += kind.__subclasses__()
    getters = _GETTER.findall(" ".join(name for kind in kinds for name in vars(kind)))
    return set(getters).difference(_SET_BEFORE_DRAWING.split())
