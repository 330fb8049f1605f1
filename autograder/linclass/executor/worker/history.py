"""Telling whether a cell could notice that the shell keeps no history and calls no hooks."""

import functools
import re

from linclass.common.syntax import names_in
from linclass.executor.worker.cells import ready_cell
from linclass.executor.worker.drawing import HOOK

# The inputs' names, and each way to the shell or to a whole namespace. Two underscores also find
# any class, which may say how it is shown. `Orders.reads_results` is for the results' names.
_TELLING_NAME = re.compile(
    r"In|_i\w*|__\w+|get_ipython|IPython.*|globals|locals|vars|dir|eval|exec|type|sys|gc|inspect"
    r"|builtins|importlib|make_dataclass|new_class"
)
_IDLE_MAGIC = "get_ipython().run_line_magic('matplotlib', 'inline')"


@functools.cache
def may_read_history(source: str) -> bool:
    if (cell := ready_cell(source)) is None:
        return True  # it may hold a magic
    codes = (one.code() for one in cell.statements if one.line != _IDLE_MAGIC)
    return any(_TELLING_NAME.fullmatch(n) for code in codes for n in names_in(code) if n != HOOK)
