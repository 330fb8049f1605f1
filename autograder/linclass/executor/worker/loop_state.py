"""A digest of all that a loop's next steps depend on, if that is plain data and arithmetic."""

import builtins
import dis
import functools
import hashlib
import math
import pickle
import re
import sys
from collections import ChainMap
from collections.abc import Container, Iterator
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np
from datascience import Table

from linclass.common.syntax import codes_in
from linclass.executor.worker.output import is_plain_output
from linclass.executor.worker.tallies import kinds_of

_MAX_BYTES = 2**22
_LIBRARIES = (math, np, np.linalg)
_PLAIN_BUILTINS = """
    abs all any bool chr complex dict divmod enumerate filter float format frozenset int isinstance
    len list map max min ord pow print range repr reversed round set slice sorted str sum tuple zip
"""
# Functions and methods of those libraries and of tables that reach a file, a clock or a setting,
# that draw random numbers, or that read memory which nothing has filled.
_REACHES_FURTHER = re.compile(
    r"^_|_frame$|^(read|from|to_|set[_a-z])|load|fromtxt|memmap|ctypes|empty|ndarray|datetime"
    r"|sample|shuffle|split"
)
_ATTRIBUTE = frozenset(op for op in dis.hasname if dis.opname[op].endswith(("_ATTR", "_METHOD")))
_GLOBAL = frozenset(dis.hasname) - _ATTRIBUTE
_ANY = _GLOBAL.union(dis.haslocal, dis.hasfree)
_SEES_A_TALLY = re.compile("__(radd|rsub|array)")
_BOOKKEEPING = ("__dict__", "__weakref__")
_CLOCK_READINGS = ("now", "today")  # to numpy, as dates
_FUNCTIONS = {
    id(value): value
    for value in (
        *(vars(builtins)[name] for name in _PLAIN_BUILTINS.split()),
        *(
            kind
            for kind in vars(builtins).values()
            if type(kind) is type and BaseException in kind.__mro__
        ),
        *(
            value
            for library in _LIBRARIES
            for name, value in vars(library).items()
            if callable(value) and not _REACHES_FURTHER.search(name)
        ),
    )
}


class Unknowable(Exception):
    """It depends on something whose state we cannot see whole."""


class _Sink:
    def __init__(self) -> None:
        self.digest, self._size = hashlib.blake2b(), 0

    def write(self, data: bytes) -> None:
        self._size += len(data)
        if self._size > _MAX_BYTES:
            raise Unknowable
        self.digest.update(data)


class _State(pickle.Pickler):
    """Pickle walks Python's own containers, and records which of them are one and the same."""

    def __init__(self, sink: _Sink, namespace: dict[str, Any]) -> None:
        super().__init__(sink)
        self._namespace, self._met = namespace, dict[int, int]()

    def reducer_override(self, value: Any) -> Any:
        return NotImplemented if value is tuple else (tuple, (self._parts(value),))

    def _parts(self, value: Any) -> Any:
        kind = type(value)
        if id(value) in _FUNCTIONS or (kind is ModuleType and value in _LIBRARIES):
            return [id(value)]
        if kind in (range, complex):
            return repr(value)
        if kind is np.ndarray or issubclass(kind, (np.number, np.bool_, np.str_)):
            if value.dtype.kind not in "biufcU" or value.nbytes > _MAX_BYTES:
                raise Unknowable
            place = value.ctypes.data - value.base.ctypes.data if value.base is not None else 0
            layout = value.dtype.str, value.shape, value.strides, value.base, place
            return id(kind), *layout, value.tobytes()
        if kind is Table:
            return value.labels, value.columns
        if id(value) in self._met:  # it holds itself
            return [self._met[id(value)]]
        self._met[id(value)] = len(self._met)
        if kind is FunctionType and value.__globals__ is self._namespace:
            held = [cell.cell_contents for cell in value.__closure__ or ()]
            defaults = value.__defaults__, value.__kwdefaults__
            named = self.named(value.__code__, None, ())
            return id(value.__code__), defaults, held, vars(value), named
        if _is_own_class(value) and not any(map(_SEES_A_TALLY.match, vars(value))):
            members = [item for item in vars(value).items() if item[0] not in _BOOKKEEPING]
            return id(value), value.__mro__[1:-1], members
        if _is_own_class(kind):
            return kind, object.__getattribute__(value, "__dict__")
        raise Unknowable

    def named(self, code: CodeType, lines: range | None, tallies: Container[str]) -> list[Any]:
        """Any attribute may be a library's, so `np.random` is found and refused."""
        scopes = ChainMap(self._namespace, vars(self._namespace["__builtins__"]))
        names = (name for name in _names(code, lines, _GLOBAL) if name not in tallies)
        attributes = _names(code, lines, _ATTRIBUTE)
        members = [vars(library).get(name) for name in attributes for library in _LIBRARIES]
        return [(name, scopes[name]) for name in names if name in scopes] + members


def _is_own_class(kind: Any) -> bool:
    return type(kind) is type and all(base.__module__ == "__main__" for base in kind.__mro__[:-1])


@functools.cache
def _names(code: CodeType, lines: range | None, opcodes: frozenset[int]) -> list[str]:
    steps = [step for inner in codes_in(code) for step in _steps_on(lines, inner)]
    if any(map(_reaches_further, steps)):
        raise Unknowable
    named = (step.argval for step in steps if step.opcode in opcodes)
    return sorted({name for item in named for name in (item if type(item) is tuple else [item])})


def _steps_on(lines: range | None, code: CodeType) -> Iterator[dis.Instruction]:
    spans = (
        range(start, end) for start, end, line in code.co_lines() if not lines or line in lines
    )
    offsets = {offset for span in spans for offset in span}
    return (step for step in dis.get_instructions(code) if step.offset in offsets)


def _reaches_further(step: dis.Instruction) -> bool:
    if step.opcode in _ATTRIBUTE:
        return bool(_REACHES_FURTHER.search(step.argval))
    if step.opname == "LOAD_CONST":
        return type(step.argval) is str and step.argval in _CLOCK_READINGS
    return step.opname == "IMPORT_NAME"


def state_of(frame: FrameType, lines: range, tallies: frozenset[str]) -> bytes:
    """Of the loop on these lines. Raises `Unknowable`."""
    if not is_plain_output(sys.stdout):  # a test may end a loop that prints, through its stream
        raise Unknowable
    sink = _Sink()
    state = _State(sink, frame.f_globals)
    own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
    kinds = kinds_of(tallies, ChainMap(own, frame.f_globals, frame.f_builtins))
    used = (name for name in _names(frame.f_code, lines, _ANY) if name not in kinds)
    values = [(name, own[name]) for name in used if name in own]
    named = state.named(frame.f_code, lines, kinds)
    state.dump((frame.f_lasti, sorted(kinds.items()), values, named))
    return sink.digest.digest()
