"""Errors that come from having another version of Python, or of a library, than the student had."""

import functools
import importlib.metadata
import importlib.util
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from traceback import walk_tb
from types import ModuleType

import numpy as np

from linclass.checks.blanks import used_a_blank, values_involved
from linclass.common.requirements import Requirement, mismatches
from linclass.executor import needs
from linclass.model.record import Obstacle

_NUMPY_1_NAMES = {
    **{"NaN": "nan", "NAN": "nan", "Inf": "inf", "Infinity": "inf", "infty": "inf"},
    **{"float_": "float64", "complex_": "complex128", "string_": "bytes_", "unicode_": "str_"},
    **{"round_": "round", "product": "prod", "cumproduct": "cumprod"},
    **{"alltrue": "all", "sometrue": "any"},
}
_REMOVED_METHODS = {
    "ndarray": "ptp itemset newbyteorder",
    "DataFrame": "append iteritems mad lookup",
    "Series": "append iteritems mad",
}


class OtherVersions:
    def __init__(self, requirements: Sequence[Requirement]) -> None:
        found = {item.name.lower(): item for item in mismatches(requirements) if item.installed}
        owners = importlib.metadata.packages_distributions() if found else {}
        by_module = {
            module: found[name.lower()]
            for module, names in owners.items()
            for name in names
            if name.lower() in found
        }
        self._pinned = {module: item.line for module, item in by_module.items()}
        self._major = {module: item.line for module, item in by_module.items() if item.is_major}
        # Whatever is computed with one of these is in doubt. We stand in for numpy 1 ourselves.
        self.far_off = {module: line for module, line in self._major.items() if module != "numpy"}

    def imitate(self) -> None:
        """Numpy 1 printed `True` for `np.True_`, and had a few more names."""
        if "numpy" in self._major:
            vars(np).update({old: getattr(np, new) for old, new in _NUMPY_1_NAMES.items()})
            if not np.get_printoptions()["legacy"]:
                np.set_printoptions(legacy="1.25")

    def behind(self, error: BaseException) -> Obstacle | None:
        if isinstance(error, NameError):
            return needs.NEWER_PYTHON if _is_declared("builtins", error.name) else None
        if isinstance(error, AttributeError) and (found := self._lacking(*_looked_up(error))):
            return found
        if self._major and not used_a_blank(error):
            modules = (_module_of(value).partition(".")[0] for value in values_involved(error))
            return next((needs.pinned(self._major[m]) for m in modules if m in self._major), None)
        return None

    def _lacking(self, owner: object, name: str | None) -> Obstacle | None:
        top, is_module = _module_of(owner).partition(".")[0], isinstance(owner, ModuleType)
        if is_module and top in self._pinned:
            return needs.pinned(self._pinned[top])
        if owner is np and name in {
            *vars(np)["__expired_attributes__"],
            *vars(np)["__former_attrs__"],
        }:
            return needs.other_version("numpy")
        if name in _REMOVED_METHODS.get(type(owner).__name__, "").split():
            return needs.other_version(top)
        kind = "" if is_module else (owner if isinstance(owner, type) else type(owner)).__name__
        is_declared = top in sys.stdlib_module_names and _is_declared(top, name, kind)
        return needs.NEWER_PYTHON if is_declared else None


def _looked_up(error: AttributeError) -> tuple[object, str | None]:
    *_, (frame, _) = walk_tb(error.__traceback__)
    if frame.f_globals is vars(np):  # numpy raises this itself, and leaves both fields empty
        return np, frame.f_locals.get("attr")
    if error.name is None and (
        found := re.match(r"`(\w+)` was removed from the ndarray", str(error))
    ):
        return np.empty(0), found[1]
    return error.obj, error.name


def _module_of(value: object) -> str:
    if isinstance(value, ModuleType):
        return value.__name__
    return str((value if isinstance(value, type) else type(value)).__module__)


@functools.cache
def _is_declared(module: str, name: str | None, in_class: str = "") -> bool:
    """Whether some version of Python has this name, by the typeshed stubs that IPython brings.

    That tells `itertools.batched` from a typing mistake.
    """
    jedi = importlib.util.find_spec("jedi")
    if not (name and jedi and jedi.origin) or name.startswith("_"):
        return False
    stem = Path(jedi.origin).parent / "third_party/typeshed/stdlib" / module
    stubs = (path for path in (stem.with_suffix(".pyi"), stem / "__init__.pyi") if path.is_file())
    text = "".join(path.read_text("utf-8") for path in stubs) + "\n."
    text = re.sub(r"\(\n(?:.*\n)*? *\)", "()", text)  # parameters on lines of their own
    classes = re.compile(r"^( *)class (\w+)\b.*\n(?:\1 +.*\n|\n)*", re.M)
    if in_class:
        wanted = in_class.removeprefix("Posix")
        text = "".join(found[0] for found in classes.finditer(text) if found[2] == wanted)
    else:
        text = classes.sub(r"\1class \2\n", text)
    # What differs between versions stands indented, under an `if`.
    return bool(re.search(rf"^ +((def|class) {name}\b|{name}(: | = ))", text, re.M))
