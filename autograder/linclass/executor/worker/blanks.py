"""Telling an answer that has not been written yet."""

import dis
import itertools
from types import FunctionType
from typing import Any

_USES_A_VALUE = ("STORE_", "RETURN_VALUE")
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


def is_blank(namespace: dict[str, Any], name: str) -> bool:
    value = namespace.get(name, ...)
    return value is ... or (type(value) is FunctionType and _is_template(value))


def _is_template(function: FunctionType) -> bool:
    """Whether its body is `...`, or sets or returns `...`."""
    code = function.__code__
    has_ellipsis = any(constant is ... for constant in code.co_consts)
    if not has_ellipsis and len(code.co_code) > 10:
        return False
    steps = list(dis.get_instructions(code))
    if all(step.opname in _DOES_NOTHING and step.argval in (None, ..., 0) for step in steps):
        return True
    return any(
        step.argval is ...
        and (step.opname == "RETURN_CONST" or after.opname.startswith(_USES_A_VALUE))
        for step, after in itertools.pairwise([*steps, steps[0]])
    )
