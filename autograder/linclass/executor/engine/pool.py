"""Handing submissions to judges. This side imports nothing heavy."""

import contextlib
import math
import os
import socket
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from linclass.common.places import PACKAGE
from linclass.executor.cores import available_cores, own_cores
from linclass.executor.engine.read_ahead import read_ahead
from linclass.executor.wire.forks import Forks
from linclass.executor.wire.jobs import Fault, Job, Postponed, Ready, Refused, Task
from linclass.model.errors import UserError
from linclass.model.record import Record

Key = TypeVar("Key")

_MAX_TRIES = 3
_WALL_FACTOR, _WALL_GRACE_SECONDS = 4, 5
_DELAY_SECONDS = 3
_LEAST_PATIENCE, _PATIENCE_FACTOR = 1.2, 4  # seconds, and times the usual submission

# Workers inherit the engine's environment, so it holds nothing else of the user's.
_INHERITED = (
    *("PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONUSERBASE"),
    *("XDG_CACHE_HOME", "MPLCONFIGDIR", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"),
)
_FIXED = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYTHONBREAKPOINT": "0",
    "SQLITE_TMPDIR": ".",  # for a large sort: it is read before a worker has a folder
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",  # on macOS, its threads do not survive a fork
    "JOBLIB_MULTIPROCESSING": "0",
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
    "MALLOC_ARENA_MAX": "1",
    # Reuse freed arrays' memory: fresh pages cost more than the arithmetic on them.
    "MALLOC_MMAP_THRESHOLD_": str(2**24),
    "MALLOC_TRIM_THRESHOLD_": str(2**25),
}
# The working folder leaves the path, and this very package joins it.
_START = """
import sys
sys.path[:] = [*sys.path[1:], sys.argv[1]]
from linclass.executor.engine.server import main
main(int(sys.argv[2]))
"""


class Engine:
    """A fresh Python, whatever this one has read. It starts on first use, or on `start`."""

    def __init__(self) -> None:
        self._running: tuple[subprocess.Popen[bytes], Forks] | None = None

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *_: Any) -> None:
        if self._running:
            process, forks = self._running
            forks.control.close()
            process.wait()
            self._running = None

    def start(self) -> Forks:
        if self._running is None:
            inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
            ours, theirs = socket.socketpair()
            with theirs:
                process = subprocess.Popen(
                    [sys.executable, "-c", _START, str(PACKAGE.parent), str(theirs.fileno())],
                    env={**inherited, **_FIXED},
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    pass_fds=[theirs.fileno()],
                    start_new_session=True,
                )
            self._running = process, Forks(ours)
        return self._running[1]


@dataclass
class _Running(Generic[Key]):
    key: Key
    task: Task
    tries: int = 0
    started: float = 0  # by `time.monotonic()`, like `due`
    due: float = 0


class Pool(Generic[Key]):
    """Up to `size` judges for one assignment, started when the first task arrives."""

    def __init__(self, engine: Engine, job: Job, size: int = 1) -> None:
        self._engine, self._job, self._size = engine, job, size
        self._processes: dict[Connection, int] = {}
        self._cores: dict[Connection, int | None] = {}
        self._idle: list[Connection] = []
        self._ready: Ready | None = None
        self._postponed: deque[_Running[Key]] = deque()
        self._durations = deque[float](maxlen=25)

    def __enter__(self) -> "Pool[Key]":
        return self

    def __exit__(self, *_: Any) -> None:
        for judge in list(self._processes):
            with contextlib.suppress(OSError):
                self._stop(judge)

    @property
    def has_started(self) -> bool:
        return self._ready is not None

    def ready(self) -> Ready:
        """Raises `UserError` if the tests do not load or confinement does not hold."""
        return self._ready or self._start_judges(self._size)

    def grade(
        self, tasks: Iterable[tuple[Key, Task]], on_delay: Callable[[], None] = lambda: None
    ) -> Iterator[tuple[Key, Record]]:
        """Yields each record as it is finished, and slow ones last.

        `on_delay` is called once, if those are still running a while after the others.
        """
        busy: dict[Connection, _Running[Key]] = {}
        if not self.has_started:
            self._job, tasks = read_ahead(self._job, tasks, self._engine.start)
        for key, task in tasks:
            self.ready()
            yield from self._when_free(
                busy, _Running(key, replace(task, patience=self._patience()))
            )
        delayed_at = time.monotonic() + max(_DELAY_SECONDS, self._patience() or 0)
        while busy or self._postponed:
            if self._postponed and self._idle:
                self._hand_out(busy, self._postponed.popleft())
            elif time.monotonic() >= delayed_at:
                delayed_at = math.inf
                on_delay()
            else:
                yield from self._collect(busy, delayed_at)

    def _when_free(
        self, busy: dict[Connection, _Running[Key]], running: _Running[Key]
    ) -> list[tuple[Key, Record]]:
        finished: list[tuple[Key, Record]] = []
        while not self._idle:
            finished += self._collect(busy)
        self._hand_out(busy, running)
        return finished

    def _patience(self) -> float | None:
        """None until some have finished, and so shown what is usual for this assignment."""
        if not self._durations:
            return None
        return max(_LEAST_PATIENCE, _PATIENCE_FACTOR * statistics.median(self._durations))

    def _hand_out(self, busy: dict[Connection, _Running[Key]], running: _Running[Key]) -> None:
        judge = self._idle.pop()
        with contextlib.suppress(OSError):  # a dead judge is noticed when its reply is due
            judge.send(running.task)
        # A judge counts processor time. This limit is for when the judge itself is stuck.
        sharing = max(1, self._size / available_cores())
        seconds = _WALL_FACTOR * sharing * self._job.limits.submission_seconds + _WALL_GRACE_SECONDS
        running.tries, running.started = running.tries + 1, time.monotonic()
        running.due = running.started + seconds
        busy[judge] = running

    def _collect(
        self, busy: dict[Connection, _Running[Key]], until: float = math.inf
    ) -> list[tuple[Key, Record]]:
        finished = []
        ready = wait(list(busy), min(until, *(one.due for one in busy.values())) - time.monotonic())
        now = time.monotonic()
        for judge in [judge for judge in busy if judge in ready or busy[judge].due <= now]:
            running = busy.pop(judge)
            try:
                reply = judge.recv() if judge in ready else Fault("It stalled, and was stopped.")
            except (EOFError, OSError):
                reply = Fault("Its process stopped unexpectedly.")
            if isinstance(reply, Postponed):
                self._idle.append(judge)
                self._postponed.append(_Running(running.key, replace(running.task, patience=None)))
                continue
            if isinstance(reply, Record) and reply.status != "grader_error":
                self._durations.append(now - running.started)
                self._idle.append(judge)
            else:
                self._stop(judge)
                self._start_judges(1)
            if isinstance(reply, Record):
                finished.append((running.key, reply))
            elif running.tries < _MAX_TRIES:
                self._hand_out(busy, running)
            else:
                cause = f"The grader failed {running.tries} times, not the student. {reply.reason}"
                finished.append((running.key, Record("grader_error", cause)))
        return finished

    def _start_judges(self, count: int) -> Ready:
        try:
            judges = [self._start_judge() for _ in range(count)]
            replies = [judge.recv() for judge in judges]
        except (EOFError, ConnectionError) as error:
            raise UserError("The grading engine stopped. Any lines above say why.") from error
        for reply in replies:
            if isinstance(reply, Refused):
                raise UserError(reply.reason)
        self._idle += judges
        self._ready = replies[0]
        return replies[0]

    def _start_judge(self) -> Connection:
        process, connection = self._engine.start().start()
        judge = Connection(connection.detach())
        self._processes[judge] = process
        free = (
            own_cores().difference(self._cores.values()) if self._size == available_cores() else ()
        )
        self._cores[judge] = min(free, default=None)
        judge.send(replace(self._job, core=self._cores[judge]))
        return judge

    def _stop(self, judge: Connection) -> None:
        del self._cores[judge]
        self._engine.start().stop(self._processes.pop(judge))
        judge.close()
