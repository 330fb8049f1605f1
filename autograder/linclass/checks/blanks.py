"""Telling an answer that has not been written yet, and an error that comes from one."""

import dis
import itertools
import linecache
import re
from collections.abc import Iterator
from traceback import walk_tb
from types import FunctionType
from typing import Any

_USES_A_VALUE = ("STORE_", "RETURN_VALUE")
_DOES_NOTHING = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


def is_blank(value: Any) -> bool:
    return value is ... or (type(value) is FunctionType and _is_template(value))


def _is_template(function: FunctionType) -> bool:
    """Whether its body is `...`, or sets or returns `...`."""
    code = function.__code__
    has_ellipsis = any(constant is ... for constant in code.co_consts)
    if not has_ellipsis and len(code.co_code) > 10:
        return False
    steps = list(dis.get_instructions(code))
    if all(step.opname in _DOES_NOTHING for step in steps) and all(
        step.argval in (None, ...) for step in steps if step.opcode in dis.hasconst
    ):
        return True
    return any(
        step.argval is ...
        and (step.opname == "RETURN_CONST" or after.opname.startswith(_USES_A_VALUE))
        for step, after in itertools.pairwise([*steps, steps[0]])
    )


def values_involved(error: BaseException) -> Iterator[Any]:
    """What the notebook's failing lines name, and what the libraries below them were given."""
    frames = list(walk_tb(error.__traceback__))
    modules = [frame.f_globals.get("__name__") for frame, _ in frames]
    own = [depth for depth, module in enumerate(modules) if module == "__main__"]
    values: list[Any] = [error.obj] if isinstance(error, AttributeError) else []
    # If none is the notebook's, the function that was called is in a module of the student's.
    for depth, (frame, line) in enumerate(frames[own[-1] if own else 1 :][:20]):
        names = frame.f_locals
        if depth == 0:
            text = linecache.getline(frame.f_code.co_filename, line or 0).partition("#")[0]
            words = re.findall(r"(?<![\w.])\w+|(?<![\w'\"])\.\.\.", text)
            names = {**frame.f_globals, **names, "...": ...}
            values += [names[word] for word in words if word in names]
        elif names is not frame.f_globals:
            values += names.values()
    for value in values:
        yield value
        if type(value) in (list, tuple):
            yield from value[:20]


def used_a_blank(error: BaseException) -> bool:
    # A worker has already looked, if the error was raised in one.
    return getattr(error, "used_a_blank", False) or (
        isinstance(error, (TypeError, AttributeError, ValueError, LookupError))
        and any(map(is_blank, values_involved(error)))
    )
