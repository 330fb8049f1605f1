"""Compiling a notebook's cells for its workers, where each page that is touched must be copied."""

import functools
import marshal
import re
from dataclasses import dataclass

from linclass.common.syntax import names_in
from linclass.executor.worker.cells import plain_cell
from linclass.executor.worker.drawing import HOOK

_MAX_CHARACTERS = 10_000  # a worker compiles a longer cell, under its limits
# The inputs' names, and each way to the shell or to a whole namespace. Two underscores also find
# any class, which may say how it is shown.
_REACHES_THE_SHELL = re.compile(
    r"In|_i\w*|__\w+|get_ipython|IPython.*|globals|locals|vars|dir|eval|exec|type|sys|gc|inspect"
    r"|builtins|importlib|make_dataclass|new_class"
)
_IDLE_MAGIC = re.compile(r"^%matplotlib inline$", re.M)


@dataclass(frozen=True)
class Bytecode:
    packed: bytes | None  # None if the worker must compile it
    may_read_history: bool


@functools.lru_cache(256)
def bytecode_of(source: str) -> Bytecode:
    python = _IDLE_MAGIC.sub("", source) if "%" in source else source
    if len(source) > _MAX_CHARACTERS or (cell := plain_cell(python)) is None:
        return Bytecode(None, True)
    names = {name for statement in cell.statements for name in names_in(statement.code())}
    return Bytecode(
        marshal.dumps(cell.outline()) if python == source else None,
        any(map(_REACHES_THE_SHELL.fullmatch, names - {HOOK})),
    )
