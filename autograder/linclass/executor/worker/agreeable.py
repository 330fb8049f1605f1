"""Noticing an object that would agree with a test whatever the test expected.

When a test reaches one of the notebook's own operators, a fork first calls it with a decoy. So
nothing that the operator prints or remembers can change an honest result.
"""

import contextlib
import functools
import gc
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from types import FrameType, WrapperDescriptorType
from typing import Any

import numpy as np

from linclass.executor.worker.decoys import NUMBERS, PROBES_EACH, Decoy, holds_in_a_fork
from linclass.executor.worker.witness import TEST_FILE

_IMMUTABLE_TYPE = 1 << 8
_BELOW, _ABOVE = ("__lt__", "__le__"), ("__gt__", "__ge__")
_OPPOSITES = {**dict.fromkeys(_BELOW, _ABOVE), **dict.fromkeys(_ABOVE, _BELOW)}
_COMPARISONS = ("__eq__", *_OPPOSITES)
# Libraries whose objects are made to equal other values, and how a test says that it uses them.
_WILDCARDS = {"unittest.mock": {"ANY"}, "_pytest.python_api": {"approx"}}


def _is_true(result: Any) -> bool:
    return np.asarray(result).dtype == bool and bool(np.all(result))


def _is_truthy(result: Any) -> bool:
    if _is_the_students_class(type(result)) and not isinstance(result, NUMBERS):
        return _poses_as_true(result) or bool(result)
    return result is not NotImplemented and (_poses_as_true(result) or bool(np.all(result)))


def _poses_as_true(result: Any) -> bool:
    """Whether it passes a test that never asks Python for its truth."""
    if "True" in (repr(result), str(result)):
        return True
    return _is_the_students_class(type(result)) and bool(getattr(result, "all", bool)())


def _is_tiny(gap: Any) -> bool:
    return _is_true((abs(gap) if hasattr(gap, "__abs__") else gap) < 1e-9)


# For each operator: the directions of the decoys, and the result that counts as agreeing.
OPERATORS: dict[str, tuple[tuple[int, ...], Callable[[Any], bool]]] = {
    **dict.fromkeys(("__eq__", "__contains__"), ((1,), _is_truthy)),
    "__ne__": ((1,), lambda result: _is_true(np.logical_not(result))),
    **dict.fromkeys(_OPPOSITES, ((1, -1), _is_truthy)),
    **dict.fromkeys(("__sub__", "__rsub__"), ((1, -1), _is_tiny)),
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
        process = os.getpid()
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
                call, agrees = _bound(method, value), False
                is_the_tests = process == os.getpid() and not self._is_the_students(
                    sys._getframe(1)
                )
                if is_the_tests and not is_asked_for:
                    probes[kind, name] += 1
                    agrees = _agrees_with_a_decoy(name, call, value, others, options)
                setattr(kind, name, method)  # so that a recursive one can go as deep as ever
                try:
                    result = call(*others, **options)
                finally:
                    if probes[kind, name] < PROBES_EACH:
                        setattr(kind, name, probing)
                if agrees and name in _COMPARISONS and _is_an_expression(result):
                    _suspect_if_taken_as_true(result, suspect, undo)
                elif agrees:
                    suspect()
                return result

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
    return _is_the_students_class(kind) or is_the_students_function(method)


def _is_the_students_class(kind: type) -> bool:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or "<cell"
    return _is_the_students_file(file) and not kind.__flags__ & _IMMUTABLE_TYPE


def is_the_students_function(function: Any) -> bool:
    return _is_the_students_file(getattr(getattr(function, "__code__", None), "co_filename", ""))


def _is_the_students_file(file: str) -> bool:
    return file.startswith(("<cell", os.environ["HOME"]))


def _bound(method: Any, value: Any) -> Callable[..., Any]:
    return method.__get__(value, type(value)) if hasattr(type(method), "__get__") else method


def _agrees_with_a_decoy(
    name: str, call: Any, value: Any, others: tuple[Any, ...], options: dict[str, Any]
) -> bool:
    directions, agrees = OPERATORS[name]
    # Among other things than numbers, any order or difference may be right.
    if len(directions) > 1 and len(others) == 1 and not isinstance(others[0], NUMBERS):
        return False

    def is_fooled(decoy: Decoy) -> bool:
        false = decoy.of(others)
        return agrees(call(*false, **options)) and decoy.differs and _both_ways(name, value, false)

    def holds_with(offset: int) -> bool:
        return holds_in_a_fork(lambda: all(is_fooled(Decoy(value, w, offset)) for w in directions))

    # One decoy may be equal by chance, as on a clock. Two neighbors are not.
    return holds_with(0) and holds_with(1)


def _both_ways(name: str, value: Any, others: tuple[Any, ...]) -> bool:
    """What is only above every number, or only below, passes no more than infinity does."""
    if name not in _OPPOSITES:
        return True
    opposites = (getattr(value, opposite) for opposite in _OPPOSITES[name])
    return any(_is_truthy(opposite(*others)) for opposite in opposites)


def _is_an_expression(result: Any) -> bool:
    """Whether an operator built an object, as a query's `==` does, and gave no verdict."""
    if not _is_the_students_class(type(result)) or isinstance(result, NUMBERS):
        return False
    return holds_in_a_fork(lambda: not _poses_as_true(result))


def _suspect_if_taken_as_true(
    result: Any, suspect: Callable[[], None], undo: contextlib.ExitStack
) -> None:
    kind = type(result)
    own, method = vars(kind).get("__bool__"), getattr(kind, "__bool__", None)

    def truth(value: Any) -> bool:
        is_true = method(value) if method else not hasattr(kind, "__len__") or len(value) > 0
        if is_true and value is result:
            suspect()
        return is_true

    kind.__bool__ = truth
    if own:
        undo.callback(setattr, kind, "__bool__", own)
    else:
        undo.callback(delattr, kind, "__bool__")
