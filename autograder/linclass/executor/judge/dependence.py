"""Which obstacles an answer may depend on, by following values through the notebook's code."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Sequence

from linclass.common.syntax import bound_names, statements_at
from linclass.executor.judge.flows import (
    ANY_NAME,
    FILE_MARK,
    Flow,
    Source,
    flows_of,
    is_forgetful,
    sources_of,
)
from linclass.executor.needs import ONLY_DISPLAY, is_a_file
from linclass.executor.wire.events import Event, Place
from linclass.model.record import Obstacle

_Statement = tuple[int, int] | None  # by its step and its position there


class Dependence:
    """Call `run` for each step in order, and ask `obstacles` in between."""

    def __init__(self, pythons: Sequence[str], events: Iterable[Event]) -> None:
        self._trees = [_parse(python) for python in pythons]
        self._reached: dict[str, set[Obstacle]] = defaultdict(set)
        self._met: dict[Place, set[tuple[Obstacle, _Statement]]] = defaultdict(set)
        self._statement: _Statement = None
        self._forgetful: set[str] = set()
        self._bodies: dict[str, set[Source]] = defaultdict(set)
        self._modules: set[str] = set()
        self._known = {*dir(builtins), "get_ipython", "display"}  # set by code that we can see
        self._events: dict[int, list[Event]] = defaultdict(list)
        for event in events:
            self._events[event.step].append(event)
            if event.obstacle:
                for place in event.places:
                    self._met[place].add((event.obstacle, event.only_during))

    def obstacles(self, sources: Iterable[Source]) -> set[Obstacle]:
        """For the statement under way, or else a test. What other calls met may not concern it."""
        found: set[Obstacle] = set()
        seen, pending = set(), [(source, True) for source in sources]
        while pending:
            if (item := pending.pop()) not in seen:
                seen.add(item)
                source, is_new_call = item
                if isinstance(source, str):
                    found.update(self._reached.get(source, ()))
                    is_new_call = is_new_call and source in self._forgetful
                    pending += [(inner, is_new_call) for inner in self._bodies.get(source, ())]
                    is_known = source in self._known or source.startswith(FILE_MARK)
                    pending += [] if is_known else [(ANY_NAME, False)]
                else:
                    for obstacle, during in self._met.get(source, ()):
                        if during in (None, self._statement) or not is_new_call:
                            found.add(obstacle)
        return found

    def vouch_for(self, names: Iterable[str]) -> None:
        """These passed their tests, so nothing that stood in their way harms later answers."""
        for name in names:
            self._reached.pop(name, None)
            self._bodies.pop(name, None)
            self._known.add(name)

    def clear_of_files(self, names: Iterable[str]) -> None:
        for name in names:
            self._reached[name] = {one for one in self._reached[name] if not is_a_file(one)}

    def run(self, step: int) -> None:
        errors = [event for event in self._events[step] if event.kind == "error" and event.places]
        stopped_by: set[Source] = set()
        for index, statement in enumerate(self._trees[step].body):
            self._statement = step, index
            if errors and errors[0].places[0][1] <= (statement.end_lineno or 0) and not stopped_by:
                stopped_by = {(step, 0), *self._sources_at(errors[0])}
                # What only this statement met also stops those below it.
                self._met[step, 0].update((one, None) for one in self.obstacles(stopped_by))
            self._run_statement(statement, step, stopped_by)
        self._statement = None
        for event in self._events[step]:
            for name in event.names if event.obstacle else ():
                self._reached[name].add(event.obstacle)  # type: ignore[arg-type]

    def _sources_at(self, error: Event) -> set[Source]:
        """All that bears on the lines which failed, including why they ran."""
        sources: set[Source] = set()
        for step, line in error.places:
            tree = self._trees[step] if 0 <= step < len(self._trees) else ast.Module([], [])
            for statement in statements_at(tree, line):
                sources |= sources_of(statement, step)
            for flow in (flow for top in tree.body for flow in flows_of(top, step)):
                if (step, line) in flow.sources and not flow.is_lazy:
                    sources |= flow.sources
        return sources

    def _run_statement(self, statement: ast.stmt, step: int, stopped_by: set[Source]) -> None:
        flows = list(flows_of(statement, step, stopped_by))
        if not isinstance(statement, (ast.Assign, ast.AugAssign)):  # it may set what it then reads
            self._known |= bound_names([statement])
        self._known |= {node.arg for node in ast.walk(statement) if isinstance(node, ast.arg)}
        imports = [node for node in ast.walk(statement) if isinstance(node, ast.alias)]
        self._modules -= bound_names([statement])
        self._forgetful -= bound_names([statement])
        self._forgetful |= bound_names([statement]) if is_forgetful(statement) else set()
        is_plain = isinstance(statement, (ast.Assign, ast.FunctionDef, ast.Import, ast.ImportFrom))
        if is_plain and not stopped_by:  # the names' earlier values no longer matter
            carried = self.obstacles(flows[0].sources)
            self.vouch_for(replaced := bound_names([statement]) - {ANY_NAME})
            self._reached.update({name: set(carried) for name in replaced})
        # A loop may carry a value back to a statement above.
        while any([self._apply(flow) for flow in flows]):  # noqa: C419
            pass
        self._modules |= bound_names(imports) - {ANY_NAME}
        self._known |= bound_names([statement])

    def _apply(self, flow: Flow) -> bool:
        """Returns whether anything new was reached."""
        carried, is_new = self.obstacles(flow.sources), False
        if flow.is_by_argument:
            carried -= ONLY_DISPLAY
        for name in flow.targets - self._modules:
            if flow.is_lazy:
                self._bodies[name] |= flow.sources
            else:
                is_new |= not carried <= self._reached[name]
                self._reached[name] |= carried
        return is_new


def _parse(python: str) -> ast.Module:
    try:
        return ast.parse(python)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])
