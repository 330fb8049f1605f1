"""Proving that a `while` loop never ends, so that nobody has to wait for its time limit.

A loop that comes back to a state that it has been in will go round for ever. Its tallies are no
part of that state. Any other loop is left to the limit.
"""

import ast
import contextlib
import dis
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping
from traceback import walk_stack
from types import FrameType
from typing import Any, NamedTuple

from linclass.executor.wire.orders import LOOK_FOR_A_LOOP
from linclass.executor.worker.cells import CompiledCell
from linclass.executor.worker.loop_state import state_of
from linclass.executor.worker.tallies import tallies_of

_REPEATS = 3
_SECONDS_TO_LOOK = 0.05
_TIMERS = (signal.ITIMER_REAL, signal.ITIMER_VIRTUAL, signal.ITIMER_PROF)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)

Cells = Mapping[str, tuple[int, CompiledCell]]


class _Loop(NamedTuple):
    lines: range
    tallies: frozenset[str]


class LoopWatch:
    """Follows the loops that are running for a moment, and calls `on_proof` if one repeats."""

    def __init__(self, cells: Cells, on_proof: Callable[[], None]) -> None:
        self._cells, self._on_proof = cells, on_proof
        self._loops: dict[FrameType, dict[_Loop, Counter[bytes]]] = {}
        self._until = 0.0

    def look(self, innermost: FrameType | None) -> None:
        if self._loops:
            return self._stop()
        if innermost is None or sys.gettrace() or _may_be_interrupted():
            return None
        for frame, line in walk_stack(innermost):
            if cell := self._cells.get(frame.f_code.co_filename):
                if _jumps_to_itself(frame):
                    return self._on_proof()
                loops = _loops_around(line, cell[1].tree, frame.f_code.co_firstlineno)
                if loops:
                    self._loops[frame] = {loop: Counter() for loop in loops}
                    frame.f_trace = self._on_event
        if self._loops:
            self._until = time.process_time() + _SECONDS_TO_LOOK
            sys.settrace(self._on_event)
        return None

    def _on_event(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame in self._loops:
            try:
                self._follow(frame, event)
            except Exception:  # it must never reach the notebook's code
                self._loops[frame].clear()
        if time.process_time() > self._until or not any(self._loops.values()):
            self._stop()
        return None

    def _follow(self, frame: FrameType, event: str) -> None:
        loops = self._loops[frame]
        for loop, states in list(loops.items()):
            # Outside the loop, or past a `yield`, there is state that no variable holds.
            if event == "return" or frame.f_lineno not in loop.lines:
                del loops[loop]
            elif event == "line" and frame.f_lineno == loop.lines.start:
                states[state := state_of(frame, *loop)] += 1
                if states[state] == _REPEATS and not _may_be_interrupted():
                    self._on_proof()

    def _stop(self) -> None:
        if sys.gettrace() == self._on_event:
            sys.settrace(None)
        while self._loops:
            self._loops.popitem()[0].f_trace = None


def _jumps_to_itself(frame: FrameType) -> bool:
    """As `while True: pass` does, with no new line for a tracer to hear of."""
    steps = dis.get_instructions(frame.f_code)
    return any(
        one.opname.startswith("JUMP") and one.offset == one.argval == frame.f_lasti for one in steps
    )


def _may_be_interrupted() -> bool:
    return threading.active_count() > 1 or any(signal.getitimer(timer)[0] for timer in _TIMERS)


def _loops_around(line: int | None, tree: ast.Module, first_line: int) -> list[_Loop]:
    """Those in which nothing is half worked out when their first line is reached."""
    found = []
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While) and first_line <= loop.lineno == loop.test.end_lineno:
            lines = range(loop.lineno, (loop.body[-1].end_lineno or 0) + 1)
            inlined = (node for node in ast.walk(loop) if isinstance(node, _COMPREHENSIONS))
            if line in lines and all(node.lineno > loop.lineno for node in inlined):
                found.append(_Loop(lines, tallies_of(loop)))
    return found


def listen(on_signal: Callable[[FrameType | None], None]) -> None:
    def handle(_: int, frame: FrameType | None) -> None:
        with contextlib.suppress(Exception):
            on_signal(frame)

    signal.signal(LOOK_FOR_A_LOOP, handle)
    signal.siginterrupt(LOOK_FOR_A_LOOP, False)
