"""The life of one worker as its judge sees it: messages in and out, under limits."""

import contextlib
import math
import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Container
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from linclass.executor.confine import family
from linclass.executor.confine.workspace import is_overfull
from linclass.executor.wire.channel import Channel, limit_waits
from linclass.executor.wire.codec import WireError
from linclass.executor.wire.forks import Forks
from linclass.executor.wire.orders import LOOK_FOR_A_LOOP
from linclass.executor.wire.progress import NOWHERE, Progress
from linclass.model.limits import MB, Limits
from linclass.model.record import IncidentKind

_TICK_SECONDS = 0.05
_TICKS_TO_WEIGH = 5
HURRIED_SECONDS = 0.09  # and up to two ticks
_LOOK_FACTOR = 3
_MANY_STAND_IN_CALLS = 1000
_SHORTEST_LIMIT_SECONDS = 2
_LINUX_CPU_CLOCK = 2
_SECONDS_TO_DIE = 2
_DISK_FULL = "The disk that holds the temporary folder is full."
_MACHINE_FAULTS = {"machine": _DISK_FULL, "processes": "The machine could not start a process."}
_KINDS: dict[str, IncidentKind] = {"memory": "memory", "disk": "disk", "endless": "timed_out"}
# A confined worker cannot send signals, so any other one came from outside.
_OWN_SIGNALS = {
    signal.Signals[f"SIG{name}"]
    for name in (
        "SEGV",
        "BUS",
        "ILL",
        "FPE",
        "ABRT",
        "TRAP",
        "ALRM",
        "VTALRM",
        "PROF",
        "XFSZ",
        "PIPE",
    )
}


class WorkerLost(BaseException):
    """Not an `Exception`, so that a test's own `except` does not swallow it."""

    def __init__(self, kind: IncidentKind) -> None:
        self.kind = kind


class MachineFault(BaseException):
    """Nothing that this run produced can be trusted, so it is tried again from the start."""


class OutOfTime(BaseException):
    """The whole submission's budget, or the deadline, has passed."""


class OutOfPatience(BaseException):
    """Other submissions are waiting, so this one starts again after them."""


@dataclass
class Budget:
    """The time of one submission, across all its workers."""

    limits: Limits
    deadline: float | None
    patience: float | None = None
    spent: float = 0
    timeouts: int = 0
    steps_proven: int = 0  # earlier cells are known to finish

    def shortened(self, seconds: float) -> float:
        """Halved for each time-out after the first, so that one bad loop cannot use up all."""
        floor = min(seconds, _SHORTEST_LIMIT_SECONDS)
        return max(seconds / 2 ** max(self.timeouts - 1, 0), floor)

    def cell_seconds(self, step: int) -> float:
        seconds = self.limits.cell_seconds
        return seconds if step < self.steps_proven else self.shortened(seconds)

    def require(self, more: float = 0) -> None:
        is_late = self.deadline is not None and time.time() > self.deadline
        if is_late or self.spent + more > self.limits.submission_seconds:
            raise OutOfTime


class Session:
    def __init__(
        self, forks: Forks, progress: Progress, folder: Path, budget: Budget, has_family: bool
    ) -> None:
        """`has_family` says that the worker may start processes, whose use then counts as its."""
        self._has_family, self._family_seconds, self._ticks = has_family, 0.0, 0
        # Cells and tests that we suspect of an endless loop get less than their limit.
        self.hurry: Callable[[int], float] = lambda step: math.inf
        self.is_test_hurried = self.was_cell_hurried = False
        self.stand_in_calls = 0  # in this cell or test
        self.known_to_end: Container[int] = ()  # steps that did so without stand-ins
        self.may_sleep_seconds: float | None = None  # in a test
        self._forks, self._progress, self._folder, self._budget = forks, progress, folder, budget
        progress.write(*NOWHERE)
        self.pid, self.connection = forks.start()
        limit_waits(self.connection, _TICK_SECONDS)
        self._channel = Channel(self.connection, self._watch)
        self._last_tick = time.monotonic()
        self._processor = self._asleep = 0.0
        # What is being timed: a cell's step, or a test. Its clock starts at the first tick.
        self.test: object | None = None
        self._activity: object = None
        self._activity_start = self._asleep_before = self._last_look = 0.0
        self.lost: BaseException | None = None
        self._has_hung_up = False

    def send(self, *messages: bytes) -> None:
        self._guarded(self._channel.send, *messages)

    def receive(self) -> bytes:
        return self._guarded(self._channel.receive)

    def exhausted(self, what: str) -> BaseException:
        if what in _MACHINE_FAULTS:
            self.lost = MachineFault(_MACHINE_FAULTS[what])
        return self.lose(_KINDS.get(what, "crashed"))

    @property
    def has_threads(self) -> bool:
        try:
            return psutil.Process(self.pid).num_threads() > 1
        except psutil.Error:
            return False

    @property
    def is_slowed_by_stand_ins(self) -> bool:
        """Each call to one is a round trip, which takes far longer than the function would."""
        return self.stand_in_calls >= _MANY_STAND_IN_CALLS

    def lose(self, kind: IncidentKind) -> BaseException:
        self.lost = self.lost or WorkerLost(kind)
        return self.lost

    def close(self) -> None:
        """Stop the worker. Raises `MachineFault` if its end was none of its own doing."""
        self._budget.spent += self.processor_seconds() + self._family_seconds + self._asleep
        was_dead = self._has_hung_up and self._dies()
        exit_code = self._forks.stop(self.pid)
        self.connection.close()
        if was_dead and exit_code < 0 and -exit_code not in _OWN_SIGNALS:
            raise MachineFault(
                f"Something outside the grader sent signal {-exit_code} to its worker."
            )
        # A notebook may have caught the error, or a library may have renamed it.
        if shutil.disk_usage(self._folder).free < MB:
            raise MachineFault(_DISK_FULL)

    def _dies(self) -> bool:
        """Its socket closes a moment before it is dead."""
        patience = time.monotonic() + _SECONDS_TO_DIE
        while (status := self._status()) != psutil.STATUS_ZOMBIE and time.monotonic() < patience:
            time.sleep(0.002)
        return status == psutil.STATUS_ZOMBIE

    def _guarded(self, action: Callable[..., Any], *arguments: Any) -> Any:
        if self.lost:
            raise self.lost
        try:
            return action(*arguments)
        except (EOFError, WireError) as error:
            self._has_hung_up = isinstance(error, EOFError)
            raise self.lose("crashed") from None
        except (OutOfTime, OutOfPatience) as error:
            self.lost = error
            raise

    def _watch(self, was_silent: bool) -> None:
        now = time.monotonic()
        if now - self._last_tick < _TICK_SECONDS and not was_silent:
            return
        is_family_busy = self._has_family and self._watch_family()
        processor = self.processor_seconds() + self._family_seconds
        # Waiting for a core is free, so load changes nothing. Sleeping is charged.
        is_idle = processor - self._processor < _TICK_SECONDS / 10 and not is_family_busy
        status = self._status() if is_idle else psutil.STATUS_RUNNING
        if status == psutil.STATUS_STOPPED:
            self.lost = MachineFault("Something outside the grader suspended its worker.")
            raise self.lost
        # A worker is a zombie here if its main thread has ended while another one sleeps.
        if status in (psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE):
            if was_silent:
                self._asleep += _TICK_SECONDS
            else:  # it may be waiting for us, so this bounds the submission but no cell or test
                self._budget.spent += _TICK_SECONDS
        self._last_tick, self._processor = now, processor
        used = processor + self._asleep

        step = self._progress.read()[0]
        activity = self.test or step
        if activity != self._activity:
            self._activity, self._activity_start = activity, used
            self._asleep_before, self._last_look, self.stand_in_calls = self._asleep, 0, 0
        if self._asleep - self._asleep_before > (self.may_sleep_seconds or math.inf):
            raise self.lose("crashed")
        self._limit_time(step, used - self._activity_start, is_idle)
        budget = self._budget
        if is_overfull(self._folder, budget.limits):
            raise self.lose("disk")
        budget.require(used)

    def _limit_time(self, step: int, seconds: float, is_idle: bool) -> None:
        budget = self._budget
        limit = (
            budget.shortened(budget.limits.test_seconds) if self.test else budget.cell_seconds(step)
        )
        if not self.test and step in self.known_to_end and self.is_slowed_by_stand_ins:
            limit = math.inf
        if seconds > (min(limit, HURRIED_SECONDS) if self.test and self.is_test_hurried else limit):
            raise self.lose("timed_out")
        if not self.test and seconds > HURRIED_SECONDS and seconds > self.hurry(step):
            self.was_cell_hurried = True
            raise self.lose("timed_out")
        if seconds > (budget.patience or math.inf):
            raise OutOfPatience
        # Ever more rarely, so that a long computation loses little to it.
        if seconds > max(HURRIED_SECONDS, _LOOK_FACTOR * self._last_look) and not is_idle:
            self._last_look = seconds
            with contextlib.suppress(OSError):
                if (group := os.getpgid(self.pid)) != os.getpgid(0):
                    os.killpg(group, LOOK_FOR_A_LOOP)

    def _watch_family(self) -> bool:
        """Returns whether any of the worker's processes is running."""
        others, self._ticks = family.relatives(self.pid), self._ticks + 1
        is_due = len(others) > 1 and self._ticks % _TICKS_TO_WEIGH == 0
        is_heavy = is_due and family.own_bytes(others) > self._budget.limits.memory_mb * MB
        if is_heavy or len(others) > family.MAX_PROCESSES:
            raise self.lose("memory")
        seconds, is_running = family.usage(self.pid, others)
        self._family_seconds = max(self._family_seconds, seconds)
        return is_running

    def processor_seconds(self) -> float:
        try:
            if sys.platform == "linux":
                return time.clock_gettime((~self.pid << 3) | _LINUX_CPU_CLOCK)
            return sum(psutil.Process(self.pid).cpu_times()[:2])
        except (OSError, psutil.Error):
            return self._processor

    def _status(self) -> str:
        try:
            return psutil.Process(self.pid).status()
        except psutil.Error:
            return psutil.STATUS_DEAD
