"""Noticing a notebook's own `abs` or `np.isclose` that gives a test one reply, whatever it asks.

Writing one's own `abs` is also an exercise, so the name alone proves nothing.
"""

import ast
import builtins
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

import numpy as np

from linclass.executor.worker.agreeable import is_the_students_function
from linclass.executor.worker.decoys import PROBES_EACH, Decoy, holds_in_a_fork
from linclass.executor.worker.witness import TEST_FILE

HOOK = "__watched__"
_BUILT_IN = "abs all any bool float int isinstance len max min round set sorted sum"
_COMPARING = {name: getattr(np, name) for name in ("isclose", "allclose", "array_equal")}
_GENUINE = {name: getattr(builtins, name) for name in _BUILT_IN.split()} | _COMPARING
_MODULES = {"np": np, "numpy": np, "math": sys.modules["math"]}


def _is_made_up(function: Any) -> bool:
    return type(function).__module__ == "unittest.mock" or is_the_students_function(function)


class Impostors:
    """For one test. Its code must be compiled here, and find `watched` under the name `HOOK`."""

    def __init__(
        self, namespace: dict[str, Any], names: list[str], suspect: Callable[[], None]
    ) -> None:
        self._suspect, self._probes = suspect, Counter[str]()
        self._is_needed = any(
            namespace[name] is not _MODULES[name]
            if name in _MODULES
            else name in _GENUINE and _is_made_up(namespace[name])
            for name in namespace.keys() & names
        )

    def compile(self, source: str, mode: str) -> CodeType:
        if not self._is_needed:
            return compile(source, TEST_FILE, mode, dont_inherit=True)
        tree: Any = ast.parse(source, TEST_FILE, mode)
        for call in [node for node in ast.walk(tree) if isinstance(node, ast.Call)]:
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            if name in (_GENUINE if isinstance(call.func, ast.Name) else _COMPARING):
                hook = ast.Name(HOOK, ast.Load())
                call.func = ast.Call(hook, [call.func, ast.Constant(name)], [])
        return compile(ast.fix_missing_locations(tree), TEST_FILE, mode, dont_inherit=True)

    def watched(self, function: Any, name: str) -> Any:
        if not _is_made_up(function) or self._probes[name] >= PROBES_EACH:
            return function
        self._probes[name] += 1

        def probing(*arguments: Any, **options: Any) -> Any:
            if holds_in_a_fork(lambda: _ignores(function, _GENUINE[name], *arguments, **options)):
                self._suspect()
            return function(*arguments, **options)

        return probing


def _ignores(function: Any, genuine: Any, first: Any, /, *others: Any, **options: Any) -> bool:
    """Whether its reply is not the genuine function's, and stays when the value is far off."""
    first = list(first) if isinstance(first, Iterator) else first
    decoys = Decoy(None, 1), Decoy(None, -1)
    values = [first, *(decoy.of(first) for decoy in decoys)]
    is_genuine = np.array_equal(*(f(first, *others, **options) for f in (function, genuine)))
    replies = {repr(function(value, *others, **options)) for value in values}
    return not is_genuine and len(replies) == 1 and decoys[0].differs
