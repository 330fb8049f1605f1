"""Running a test that was written for otter, on the notebook's own objects.

A doctest's expected output stays with the judge.
"""

import builtins
import contextlib
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any

from linclass.executor import needs
from linclass.executor.wire.events import AGREES
from linclass.executor.wire.orders import Orders
from linclass.executor.worker.impostors import HOOK, Impostors
from linclass.executor.worker.output import capture_output
from linclass.executor.worker.runner import error_text
from linclass.executor.worker.tricks import Tricks
from linclass.executor.worker.witness import OtterCase, Witness
from linclass.model.record import Obstacle

Blame = Callable[[BaseException], None]
_READ_FILE_SETTINGS = {"st_mode", "st_mtime", "st_mtime_ns", "getmtime", "X_OK", "W_OK"}
_DISPLAY_HOOK = sys.__displayhook__  # a notebook can replace even that name


class OtterTests:
    """Make one before any student's code runs."""

    def __init__(
        self, namespace: dict[str, Any], witness: Witness, tested_modules: Iterable[str]
    ) -> None:
        self.namespace = self._notebook = namespace
        self._witness = witness
        self._files: dict[str, dict[str, Any]] = {}  # the cases of one check share one run of it
        self.tricks = Tricks(tested_modules, self._is_the_students)

    def begin(self, orders: Orders) -> None:
        self.tricks.operators.may_be_defined = orders.defines_operators

    @contextlib.contextmanager
    def looking_at(self, names: dict[str, Any] | None) -> Iterator[None]:
        """For `grader.check(..., global_env=names)`."""
        self.namespace = self._notebook if names is None else names
        try:
            yield
        finally:
            self.namespace = self._notebook

    def forget(self) -> None:
        self._files.clear()

    def run(
        self,
        kind: str,
        details: Any,
        names: list[str],
        blame: Blame,
        suspect: Callable[[str], None],
        doubt: Callable[[Obstacle], None],
    ) -> Any:
        impostors = Impostors(self.namespace, names, lambda: suspect(AGREES))
        run = self._function if kind == "function" else self._examples
        sources = details[:1] if kind == "function" else details[0]
        case = self._witness.otter_case = OtterCase(sources, _working_folder(), set())
        try:
            with _mocks_reach_modules(), self.tricks.guarding(names, suspect):
                return run(blame, impostors, *details)
        finally:
            self._witness.otter_case = None
            if not _READ_FILE_SETTINGS.isdisjoint(names):
                case.doubts.add(needs.FILE_SETTINGS)
            for obstacle in case.doubts:
                doubt(obstacle)

    def _is_the_students(self, frame: FrameType) -> bool:
        file = frame.f_code.co_filename
        is_in_a_cell = file in self._witness.cells or frame.f_globals is self._notebook
        return is_in_a_cell or file in self._witness.own_files

    def _examples(
        self, blame: Blame, impostors: Impostors, sources: list[str]
    ) -> list[tuple[str, str | None]]:
        """For each example: what it printed, and its error as doctest words it."""
        names, outcomes = {**self.namespace, HOOK: impostors.watched}, []
        for source in sources:
            raised = None
            with capture_output() as printed, _plain_display_hook():
                try:
                    exec(impostors.compile(source, "single"), names)
                except BaseException as error:
                    blame(error)
                    lines = traceback.format_exception_only(error)
                    raised = "".join(line for line in lines if not line.startswith("  "))[:2000]
            outcomes.append((printed.getvalue(), raised))
        return outcomes

    def _function(
        self, blame: Blame, impostors: Impostors, source: str, name: str
    ) -> tuple[bool, str, str] | None:
        """If it fails: whether by an assertion, the error's name, and its text."""
        given = self.namespace
        try:
            if source not in self._files:
                names = {"__builtins__": sys.modules["builtins"], "test_case": _test_case}
                names[HOOK] = impostors.watched
                exec(impostors.compile(source, "exec"), names)
                self._files[source] = names
            self._files[source][HOOK] = impostors.watched
            function = self._files[source][name].test_func
            wanted = inspect.signature(function).parameters
            function(**{key: given if key == "env" else given.get(key) for key in wanted})
        except BaseException as error:
            blame(error)
            return isinstance(error, AssertionError), type(error).__name__, error_text(error)
        return None


def _working_folder() -> str:
    try:
        return os.getcwd()
    except OSError:  # the notebook has deleted it
        return os.sep


def _test_case(*arguments: Any, **options: Any) -> Callable[[Any], Any]:
    """The judge has read the points and messages, so a worker need not import otter."""
    return lambda function: SimpleNamespace(test_func=function)


class _SharedBuiltins(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        vars(self)[name] = vars(builtins)[name] = value


@contextlib.contextmanager
def _mocks_reach_modules() -> Iterator[None]:
    """A notebook has builtins of its own, yet a test that patches one means it for all code."""
    own, before = sys.modules["builtins"], dict(vars(builtins))
    object.__setattr__(own, "__class__", _SharedBuiltins)
    try:
        yield
    finally:
        vars(builtins).update(before)
        object.__setattr__(own, "__class__", ModuleType)


@contextlib.contextmanager
def _plain_display_hook() -> Iterator[None]:
    saved, sys.displayhook = sys.displayhook, _DISPLAY_HOOK
    try:
        yield
    finally:
        sys.displayhook = saved
