"""A digest of all that a frame's next steps depend on, if that is plain data and arithmetic."""

import builtins
import dis
import functools
import hashlib
import math
import pickle
import re
import sys
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import numpy as np
from datascience import Table

from linclass.common.syntax import codes_in, names_in
from linclass.executor.worker.output import is_plain_output

_MAX_BYTES = 2**22
_LIBRARIES = (math, np, np.linalg)
_PLAIN_BUILTINS = """
    abs all any bool chr complex dict divmod enumerate filter float format frozenset int isinstance
    len list map max min ord pow print range reversed round set slice sorted str sum tuple zip
"""
# Functions and methods of those libraries and of tables that reach a file, a clock or a setting,
# that draw random numbers, or that read memory which nothing has filled.
_REACHES_FURTHER = re.compile(
    r"^_|_frame$|^(read|from|to_|set[_a-z])|load|fromtxt|memmap|ctypes|empty|ndarray|datetime"
    r"|sample|shuffle|split"
)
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
        self._namespace, self._functions = namespace, set[int]()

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
        if kind is FunctionType and value.__globals__ is self._namespace:
            if id(value) in self._functions:  # it calls itself
                return [id(value)]
            self._functions.add(id(value))
            held = [cell.cell_contents for cell in value.__closure__ or ()]
            defaults = value.__defaults__, value.__kwdefaults__
            return id(value.__code__), defaults, held, vars(value), self.named_in(value.__code__)
        raise Unknowable

    def named_in(self, code: CodeType) -> list[Any]:
        """Attributes' names are among these too, so `np.random` is found and refused."""
        scopes = self._namespace, vars(self._namespace["__builtins__"]), *map(vars, _LIBRARIES)
        return [(name, scope[name]) for name in _names(code) for scope in scopes if name in scope]


@functools.cache
def _names(code: CodeType) -> list[str]:
    steps = (step for inner in codes_in(code) for step in dis.get_instructions(inner))
    if any(map(_reaches_further, steps)):
        raise Unknowable
    return sorted(set(names_in(code)))


def _reaches_further(step: dis.Instruction) -> bool:
    if step.opname.endswith(("_ATTR", "_METHOD")):
        return bool(_REACHES_FURTHER.search(step.argval))
    if step.opname == "LOAD_CONST":
        return type(step.argval) is str and step.argval in _CLOCK_READINGS
    return step.opname == "IMPORT_NAME"


def state_of(frame: FrameType) -> bytes:
    """Raises `Unknowable`."""
    if not is_plain_output(sys.stdout):  # a test may end a loop that prints, through its stream
        raise Unknowable
    sink = _Sink()
    state = _State(sink, frame.f_globals)
    own = {} if frame.f_locals is frame.f_globals else dict(frame.f_locals)
    state.dump((frame.f_lasti, own, state.named_in(frame.f_code)))
    return sink.digest.digest()
