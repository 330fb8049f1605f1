"""Running cells as a kernel would, except that a call which we cannot make is skipped."""

import ast
import asyncio
import functools
import inspect
import linecache
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from linclass.checks.blanks import used_a_blank
from linclass.common.syntax import assigned_in_text, own_nodes, without_broken_statements
from linclass.executor import needs
from linclass.executor.confine.workspace import is_overfull
from linclass.executor.wire.events import Event, Place
from linclass.executor.worker.absent import Absent
from linclass.executor.worker.causes import Causes, Exhausted
from linclass.executor.worker.cells import FUTURE_FLAGS, LAZY_ANNOTATIONS, Statement, compile_cell
from linclass.executor.worker.figures import SCREEN
from linclass.executor.worker.folder import Folder
from linclass.executor.worker.newer_syntax import NewerSyntax
from linclass.executor.worker.shell import GradingShell
from linclass.executor.worker.witness import Witness
from linclass.model.limits import Limits
from linclass.model.record import IncidentKind, Obstacle

_NEED_A_LOOP = ("await ", "create_task(", "ensure_future(", "get_running_loop(")


class NeedsGuard(BaseException):
    """A line met an obstacle in the middle of other work, which only a new run can finish."""

    def __init__(self, place: Place) -> None:
        self.place = place


def error_text(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)[:500]
    except Exception:
        return ""


def _raised(error: BaseException) -> str:
    return f"raised {type(error).__name__[:80]}: {error_text(error)}".removesuffix(": ")


class Runner:
    builtins: ModuleType

    def __init__(
        self, shell: GradingShell, folder: Folder, limits: Limits, witness: Witness, causes: Causes
    ) -> None:
        self.shell, self.namespace, self.folder = shell, shell.user_ns, folder
        self.limits, self.witness, self.causes = limits, witness, causes
        self.guarded: set[Place] = set()
        self.may_ask_for_guards = True
        self.translated: dict[int, str] = {}  # the steps whose Python is not their source
        self._futures = 0

    def notice_swallowed_error(self, error: BaseException) -> None:
        if obstacle := self.causes.obstacle(error):
            self.witness.skipped(obstacle)

    def guard_call(self, function: Callable[..., Any]) -> Callable[..., Any]:
        def call_or_skip(*arguments: Any, **options: Any) -> Any:
            try:
                return function(*arguments, **options)
            except BaseException:
                return self.skip()

        return call_or_skip

    def skip(self) -> Absent:
        """For a guard's handler: an absent value, or else the student's own error again."""
        error: Any = sys.exc_info()[1]
        if (obstacle := self.causes.obstacle(error)) is None:
            raise error
        if self.witness.otter_case and not self.witness.may_differ_from_otter():
            raise error  # the test may want it
        here = self.witness.here()
        callers = here if self.causes.passed_on(error) else here[-1:]
        return self._absent(error, obstacle, [*callers, *self.witness.places_of(error)])

    def _absent(self, error: BaseException, obstacle: Obstacle, places: list[Place]) -> Absent:
        # A function that was only handed an absent value is not in doubt itself.
        if self.causes.passed_on(error):
            self.witness.skipped(obstacle, places[:1])
        else:
            self.witness.skipped(
                obstacle, places, f"{type(error).__name__}: {error_text(error)}"[:200]
            )
        return Absent(obstacle, self.witness.denied)

    def run_cell(
        self,
        step: int,
        source: str,
        offenders: dict[int, IncidentKind],
        repair: Callable[[set[str] | None], None] | None = None,
    ) -> None:
        """`offenders` are the statements that cost an earlier worker its life.

        A cell with `repair` holds a failed answer beside other work, so nothing stops it. That is
        called with the names that each statement sets, or with None after an error.
        """
        witness, progress = self.witness, self.witness.progress
        witness.step = step
        progress.write(step, -1)
        if -1 in offenders:
            return witness.send(Event(step, offenders[-1]))
        try:
            lines = frozenset(line for place, line in self.guarded if place == step)
            cell = compile_cell(source, lines)
        except Exception as error:
            self._report_unreadable(step, source, error)
            if repair is None:
                return None
            cell = compile_cell(without_broken_statements(source))
            repair(None)
        linecache.cache[cell.filename] = (len(source), None, cell.lines, cell.filename)
        witness.cells[cell.filename] = step, cell
        if cell.python != source:
            self.translated[step] = cell.python
        for line, doubt in cell.doubts:
            witness.doubt(doubt, [(step, line)])
        in_loop = any(word in source for word in _NEED_A_LOOP)
        for index, statement in enumerate(cell.statements):
            progress.write(step, index)
            if index in offenders:
                witness.send(Event(step, offenders[index], "", statement.line, [*statement.names]))
                if repair:
                    repair(None)
                continue
            self.causes.forget()
            self.namespace["__builtins__"] = self.builtins  # %run and %reset replace them
            try:
                self._execute(statement, in_loop=in_loop)
            except BaseException as error:
                if obstacle := self.causes.obstacle(error):
                    self._skip_statement(step, statement, error, obstacle)
                elif repair:
                    self._report_error(step, error, [statement])
                    repair(None)
                else:
                    self._report_error(step, error, cell.statements[index:])
                    break
            if repair:
                repair(statement.names)
        SCREEN.show_all()

    @functools.cached_property
    def _loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.new_event_loop()

    def _execute(self, statement: Statement, in_loop: bool) -> None:
        shown = self.shell.ast_node_interactivity
        if shown == "all":
            statement = Statement(statement.cell, statement.index, statement.line, True)
        code = statement.code(self._futures)
        self._futures |= code.co_flags & FUTURE_FLAGS

        async def run_in_loop() -> Any:
            outcome = eval(code, self.namespace)
            return await outcome if code.co_flags & inspect.CO_COROUTINE else outcome

        # As in a kernel, a cell may await and start tasks.
        if code.co_flags & inspect.CO_COROUTINE or (
            in_loop and "asyncio.run(" not in statement.line
        ):
            outcome = self._loop.run_until_complete(run_in_loop())
        else:
            try:
                outcome = eval(code, self.namespace)
            except NameError as error:
                if error.name not in statement.names_in_annotations:
                    raise
                # From Python 3.14, an annotation may use a name that does not exist.
                outcome = eval(statement.code(self._futures | LAZY_ANNOTATIONS), self.namespace)
        if shown == "last_expr_or_assign" and statement.has_result and statement.assigned:
            outcome = self.namespace.get(statement.assigned)
        if outcome is not None and shown != "none":
            self.shell.keep_result(outcome)
        if self.folder.was_written and is_overfull(self.folder.path, self.limits):
            raise Exhausted("disk")

    def _skip_statement(
        self, step: int, statement: Statement, error: BaseException, obstacle: Obstacle
    ) -> None:
        places = self.witness.places_of(error) or [(step, statement.node.lineno)]
        is_simple = isinstance(statement.node, (ast.Assign, ast.Expr))
        loses_more = not is_simple or len(places) > 1 or _has_other_work(statement.node)
        if loses_more and self.may_ask_for_guards and places[-1] not in self.guarded:
            raise NeedsGuard(places[-1])
        absent = self._absent(error, obstacle, [(step, statement.node.lineno), *places])
        if is_simple:
            self.namespace.update(dict.fromkeys(statement.names, absent))

    def _report_error(self, step: int, error: BaseException, unrun: list[Statement]) -> None:
        places = self.witness.places_of(error)[:100] or [(step, unrun[0].node.lineno)]
        files = {place: name for name, (place, _) in self.witness.cells.items()}
        line = linecache.getline(files.get(places[-1][0], ""), places[-1][1]).strip()
        names = [name for statement in unrun for name in statement.names]
        event = Event(step, "error", _raised(error), line or unrun[0].line, names, places)
        event.error, event.unanswered = type(error).__name__[:80], used_a_blank(error)
        self.witness.send(event)

    def _report_unreadable(self, step: int, source: str, error: Exception) -> None:
        line, names = (getattr(error, "text", "") or "").strip(), assigned_in_text(source)
        event = Event(step, "error", _raised(error), line, names)
        if isinstance(error, NewerSyntax):
            text = f"needs {needs.NEWER_PYTHON.need}, so we skipped it"
            event = Event(step, "forgiven", text, names=names, obstacle=needs.NEWER_PYTHON)
        self.witness.send(event)


def _has_other_work(statement: ast.stmt) -> bool:
    """Whether part of it could still give a value, had one call been skipped."""
    if not isinstance(getattr(statement, "value", None), ast.Call):
        return True
    return sum(isinstance(node, ast.Call) for node in own_nodes(statement)) > 1
