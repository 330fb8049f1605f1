"""Noticing an object that would agree with a test whatever the test expected.

When a test reaches one of the notebook's own operators, a fork first calls it with a decoy. So
nothing that the operator prints or remembers can change an honest result.
"""

import contextlib
import copy
import functools
import gc
import numbers
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from types import FrameType, WrapperDescriptorType
from typing import Any

import numpy as np
import pandas as pd

from linclass.executor.wire.state import fork_with_state

TEST_FILE = "<test>"
_FAR = 1_000_003
_PROBES_EACH = 3
_PROBE_SECONDS = 2
_AGREED = 86  # an exit code
_MAX_DEPTH = 6
_IMMUTABLE_TYPE = 1 << 8
_NUMBERS = (numbers.Number, np.ndarray, pd.Series, pd.DataFrame)
# Libraries whose objects are made to equal other values, and how a test says that it uses them.
_WILDCARDS = {"unittest.mock": {"ANY"}, "_pytest.python_api": {"approx"}}


def _is_true(result: Any) -> bool:
    return np.asarray(result).dtype == bool and bool(np.all(result))


def _is_truthy(result: Any) -> bool:
    return result is not NotImplemented and bool(np.all(result))


# For each operator: the directions of the decoys, and the result that counts as agreeing.
OPERATORS: dict[str, tuple[tuple[int, ...], Callable[[Any], bool]]] = {
    **dict.fromkeys(("__eq__", "__contains__"), ((1,), _is_truthy)),
    "__ne__": ((1,), lambda result: _is_true(np.logical_not(result))),
    **dict.fromkeys(("__lt__", "__le__", "__gt__", "__ge__"), ((1, -1), _is_truthy)),
    **dict.fromkeys(("__sub__", "__rsub__"), ((1, -1), lambda gap: _is_true(abs(gap) < 1e-9))),
    **dict.fromkeys(("__array_ufunc__", "__array_function__"), ((1, -1), _is_true)),
}


class Operators:
    def __init__(self, is_the_students: Callable[[FrameType], bool]) -> None:
        self._is_the_students = is_the_students
        self.may_be_defined = False  # looking for classes is slow, and most notebooks have none
        self._frozen: list[type] = []

    def freeze(self) -> None:
        """`gc.freeze`, which would hide the notebook's classes from us."""
        self._frozen = self._classes()
        gc.freeze()

    def _classes(self) -> list[type]:
        given = (vars(sys.modules[name]).values() for name in _WILDCARDS if name in sys.modules)
        found = [*gc.get_objects(), *(item for members in given for item in members)]
        return [*self._frozen, *(item for item in found if issubclass(type(item), type))]

    @contextlib.contextmanager
    def watched(self, names: list[str], suspect: Callable[[], None]) -> Iterator[None]:
        if not self.may_be_defined:
            yield
            return
        seen: set[type] = set()
        probes: Counter[tuple[type, str]] = Counter()

        def unseen() -> Iterator[tuple[type, str]]:
            for kind in set(self._classes()) - seen:
                seen.add(kind)
                yield from ((kind, name) for name in OPERATORS if _is_own(kind, name, names))

        def watch(kind: type, name: str) -> None:
            method = vars(kind)[name]

            @functools.wraps(method, updated=())
            def probing(value: Any, *others: Any, **options: Any) -> Any:
                # A test that names the class may well be about what it equals.
                is_asked_for = kind.__name__ in names and not isinstance(others[0], kind)
                if not (is_asked_for or self._is_the_students(sys._getframe(1))):
                    probes[kind, name] += 1
                    if _agrees_with_a_decoy(name, _bound(method, value), value, others, options):
                        suspect()
                setattr(kind, name, method)  # so that a recursive one can go as deep as ever
                try:
                    return _bound(method, value)(*others, **options)
                finally:
                    if probes[kind, name] < _PROBES_EACH:
                        setattr(kind, name, probing)

            setattr(kind, name, probing)
            undo.callback(setattr, kind, name, method)

        def build_class(*arguments: Any, **options: Any) -> Any:
            kind = real_build_class(*arguments, **options)
            if isinstance(kind, type) and kind not in seen:
                seen.add(kind)
                for name in OPERATORS:
                    if _is_own(kind, name, names) and self._is_the_students(sys._getframe(1)):
                        watch(kind, name)
            return kind

        own_builtins = vars(sys.modules["builtins"])
        real_build_class = own_builtins["__build_class__"]
        with contextlib.ExitStack() as undo:
            for kind, name in list(unseen()):
                watch(kind, name)
            own_builtins["__build_class__"] = build_class
            undo.callback(own_builtins.__setitem__, "__build_class__", real_build_class)
            yield
            # These were made by a call, in the middle of the test, so we could not watch them.
            for kind, name in list(unseen()):
                code = getattr(vars(kind)[name], "__code__", None)
                if name == "__eq__" and code and code.co_filename != TEST_FILE:
                    call = functools.partial(vars(kind)[name], None)
                    if _agrees_with_a_decoy(name, call, None, (0,), {}):
                        suspect()


def _is_own(kind: type, name: str, names_in_test: list[str]) -> bool:
    method = vars(kind).get(name)
    if method is None or isinstance(method, WrapperDescriptorType):
        return False
    if kind.__module__ in _WILDCARDS:
        return _WILDCARDS[kind.__module__].isdisjoint(names_in_test)
    files = [getattr(sys.modules.get(kind.__module__), "__file__", None) or "<cell"]
    files.append(getattr(getattr(method, "__code__", None), "co_filename", ""))
    is_the_students = any(file.startswith(("<cell", os.environ["HOME"])) for file in files)
    return is_the_students and not kind.__flags__ & _IMMUTABLE_TYPE


def _bound(method: Any, value: Any) -> Callable[..., Any]:
    return method.__get__(value, type(value)) if hasattr(type(method), "__get__") else method


def _agrees_with_a_decoy(
    name: str, call: Any, value: Any, others: tuple[Any, ...], options: dict[str, Any]
) -> bool:
    directions, agrees = OPERATORS[name]
    # Among other things than numbers, any order or difference may be right.
    if len(directions) > 1 and len(others) == 1 and not isinstance(others[0], _NUMBERS):
        return False
    if child := fork_with_state():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == _AGREED
    try:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(_PROBE_SECONDS)
        decoys = [_Decoy(value, direction) for direction in directions]
        if all(agrees(call(*decoy.of(others), **options)) and decoy.differs for decoy in decoys):
            os._exit(_AGREED)
    finally:
        os._exit(0)


class _Decoy:
    """Makes a value of the same form as another, with everything in it far off."""

    def __init__(self, kept: Any, direction: int) -> None:
        self._kept, self._shift, self.differs = kept, direction * _FAR, False

    def of(self, value: Any, depth: int = 0) -> Any:
        if value is self._kept or value is None or callable(value) or depth > _MAX_DEPTH:
            return value
        if type(value) is dict and value:
            return {key: self.of(item, depth + 1) for key, item in value.items()}
        if type(value) in (list, tuple, set, frozenset) and value:
            return type(value)(self.of(item, depth + 1) for item in value)
        changed = self._changed(value)
        if changed is value and getattr(value, "__dict__", None):
            changed = copy.copy(value)
            vars(changed).update(self.of(vars(value), depth + 1))
        else:
            self.differs |= changed is not value
        return changed

    def _changed(self, value: Any) -> Any:
        if isinstance(value, (bool, np.bool_)):
            return not value
        if isinstance(value, str):
            # numpy passes the name of a method beside the values.
            return value if value == "__call__" else f"{value} {self._shift}"
        if isinstance(value, _NUMBERS):
            with contextlib.suppress(TypeError):
                return (abs(value) + 1) * self._shift  # type: ignore[arg-type]
        if type(value) in (list, tuple, set, frozenset, dict):
            return type(value)([(self._shift, self._shift)])
        return value
