"""Whether a notebook's figures must be drawn."""

import functools
import re
from collections.abc import Iterable

import matplotlib.pyplot as plt

_GETTER = re.compile(r"\bget_(\w+)")
_SET_BEFORE_DRAWING = """
    axes children data figure height label legend lines linestyle marker offsets suptitle text texts
    title width x xdata xlabel xscale xydata y ydata ylabel yscale
"""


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
