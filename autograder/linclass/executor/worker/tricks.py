"""Guards for a test that runs beside the notebook's code. They report, and change no value."""

import contextlib
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from types import FrameType, ModuleType
from typing import Any

from linclass.executor.wire.events import AGREES, PEEKS
from linclass.executor.worker.agreeable import OPERATORS, Operators

_JUDGING_LIBRARIES = """
    builtins math cmath operator unittest numpy numpy.testing numpy.linalg pandas pandas.testing
    datascience
"""
_PEEKING = frozenset(
    {"sys._getframe", "sys._current_frames", "sys.settrace", "sys.setprofile"}
    | {"gc.get_objects", "gc.get_referrers"}
)
_MISSING = object()


class Tricks:
    """Make one before any student's code runs: it remembers what the libraries hold."""

    def __init__(
        self, tested_modules: Iterable[str], is_the_students: Callable[[FrameType], bool]
    ) -> None:
        self._is_the_students = is_the_students
        names = {*_JUDGING_LIBRARIES.split(), *tested_modules} - {"sys"}
        self._modules = {name: sys.modules[name] for name in names if name in sys.modules}
        members = [item for module in self._modules.values() for item in vars(module).values()]
        classes = {base for item in members if isinstance(item, type) for base in item.__mro__}
        self._originals: dict[str, list[tuple[Any, Any]]] = defaultdict(list)
        for holder in (*self._modules.values(), *classes):
            for name, item in vars(holder).items():
                if callable(item) or isinstance(item, (float, property, ModuleType)):
                    self._originals[name].append((holder, item))
        self.operators = Operators(is_the_students)
        self._suspect: Callable[[str], None] | None = None
        self._is_listening = False

    @contextlib.contextmanager
    def guarding(self, names: list[str], suspect: Callable[[str], None]) -> Iterator[None]:
        """`names` are all that the test's code mentions."""
        if not self._is_listening:
            self._is_listening = True
            sys.addaudithook(self._hear)
        with contextlib.ExitStack() as undo:
            self._restore_libraries(names, undo)
            if sys.gettrace() or sys.getprofile():  # either is shown every frame of the test
                undo.callback(sys.settrace, sys.gettrace())
                undo.callback(sys.setprofile, sys.getprofile())
                sys.settrace(None)
                sys.setprofile(None)
            undo.enter_context(self.operators.watched(names, lambda: suspect(AGREES)))
            self._suspect = suspect
            undo.callback(setattr, self, "_suspect", None)
            yield

    def _restore_libraries(self, names: list[str], undo: contextlib.ExitStack) -> None:
        """Only what the test itself uses: a notebook may have its reasons to replace `input`."""
        for name, module in self._modules.items():
            if (replaced := sys.modules.get(name, module)) is not module:
                sys.modules[name] = module
                undo.callback(sys.modules.__setitem__, name, replaced)
        for name in (*names, *OPERATORS):
            for holder, original in self._originals.get(name, ()):
                if (replaced := vars(holder).get(name, _MISSING)) is not original:
                    setattr(holder, name, original)
                    if replaced is not _MISSING:
                        undo.callback(setattr, holder, name, replaced)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if (suspect := self._suspect) and (
            event in _PEEKING or (event == "object.__getattr__" and arguments[1] == "tb_frame")
        ):
            self._suspect = None  # or we would hear ourselves
            caller: FrameType | None = sys._getframe().f_back
            while caller and caller.f_globals.get("__name__") == "inspect":
                caller = caller.f_back
            if caller and self._is_the_students(caller):
                suspect(PEEKS)
            else:
                self._suspect = suspect
