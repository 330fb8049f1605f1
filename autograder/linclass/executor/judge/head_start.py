"""Running the first cells, which most of a class has in common, only once.

That is safe while the cells and the student's files are identical and nothing is left open.
"""

import contextlib
import os
import re
import signal
import socket
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import takewhile
from pathlib import Path

import msgspec
import psutil

from linclass.common.fingerprint import digest
from linclass.executor.confine.family import relatives
from linclass.executor.confine.workspace import Workspace
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.session import OutOfTime, Session, WorkerLost
from linclass.executor.wire.forks import Forks
from linclass.executor.wire.orders import Orders
from linclass.model.program import Program, Step

_MAX_TRIES = 6
_MAX_CELLS = 100
_REPLY_SECONDS = 10
# A check belongs to one student, and a clock's reading or a process's id to one moment.
_NOT_SHARED = re.compile(
    r"\bcheck\w*\(|\b(time(_ns)?|now|today|getpid)\(|perf_counter|monotonic|process_time|timer\b"
)


class Spoiled(Exception):
    """The shared worker no longer answers as it should. An ordinary one can take over."""


class HeadStart(Forks):
    """It has run students' code, so it is frozen except while it is asked for something."""

    def __init__(self, session: Session, key: str, depth: int) -> None:
        super().__init__(session.connection)
        self.session, self.key, self.depth = session, key, depth
        self.seconds = session.processor_seconds()
        self.is_spoiled = False
        self.control.settimeout(_REPLY_SECONDS)
        os.kill(session.pid, signal.SIGSTOP)

    @contextlib.contextmanager
    def _awake(self) -> Iterator[None]:
        try:
            os.kill(self.session.pid, signal.SIGCONT)
            yield
            os.kill(self.session.pid, signal.SIGSTOP)
        except (OSError, psutil.Error) as error:
            self.is_spoiled = True
            raise Spoiled from error

    def start(self) -> tuple[int, socket.socket]:
        with self._awake():
            child, connection = super().start()
            if child <= 0 or psutil.Process(child).ppid() != self.session.pid:
                raise ProcessLookupError
        return child, connection

    def stop(self, child: int) -> int:
        exit_code = 0
        with contextlib.suppress(Spoiled), self._awake():
            os.kill(child, signal.SIGKILL)
            exit_code = super().stop(child)
        if self.is_spoiled or relatives(self.session.pid):
            self.close()
        return exit_code

    def close(self) -> None:
        if self.control.fileno() >= 0:
            self.is_spoiled = True
            self.session.close()

    def fits(self, orders: Orders) -> bool:
        """A run may differ from the first, in the cells that are shared too."""
        moments = (reading.moment.after_step for reading in orders.readings.values())
        special = (*orders.offenders, *orders.stand_ins, *orders.skipped, *moments)
        steps = (*special, *(step for step, _ in orders.guarded))
        return not self.is_spoiled and not any(0 <= step < self.depth for step in steps)


class HeadStarts:
    """Learns from the submissions that one judge has seen, and keeps one head start."""

    def __init__(self, workspace: Workspace, start_worker: Callable[[Program], Session]) -> None:
        self._workspace, self._start_worker = workspace, start_worker
        self._counts: Counter[str] = Counter()
        self._unfit: set[str] = set()
        self._seen = self._tries = 0
        self._kept: HeadStart | None = None

    def find(self, program: Program, orders: Orders) -> HeadStart | None:
        """Call it once for each submission."""
        keys = list(takewhile(lambda key: key not in self._unfit, _prefix_keys(program, orders)))
        self._counts.update(keys)
        self._seen += 1
        common = [key for key in keys if self._counts[key] > max(1, self._seen / 2)]
        kept = self._kept if self._kept and not self._kept.is_spoiled else None
        is_still_common = kept and self._counts[kept.key] > self._seen / 3
        is_deeper = kept and kept.key in common[:-1] and self._seen > 8 * self._tries
        if common and (not is_still_common or is_deeper) and self._tries < _MAX_TRIES:
            self.drop()
            while common and not self._kept:
                self._tries += 1
                common = common[: self._make(program, orders, common)]
            kept = self._kept
        return kept if kept and kept.key in keys else None

    def drop(self, for_good: bool = False) -> None:
        if self._kept:
            self._kept.close()
        self._kept, self._tries = None, _MAX_TRIES if for_good else self._tries

    def _make(self, program: Program, orders: Orders, keys: list[str]) -> int:
        """Returns how many of the cells can be shared."""
        steps = program.steps[: len(keys)]
        session = self._start_worker(Program(steps, program.files))
        remote, depth = Remote(session, lambda event: None), 0
        files = self._workspace.listing()
        try:
            shared = msgspec.structs.replace(orders, steps=steps, readings={})
            remote.request(bool, "share", msgspec.json.encode(shared).decode())
            holdings = _holdings(session.pid)
            remote.send("continue")
            while depth < len(keys):
                is_alike = remote.receive() == ("reply", True)
                is_alike = is_alike and _holdings(session.pid) == holdings
                if not is_alike or self._workspace.listing() != files:
                    break
                depth += 1
                remote.send("continue")
            if depth == len(keys) and remote.receive() == ("reply", True):
                self._kept = HeadStart(session, keys[-1], depth)
                return depth
        except (WorkerLost, OutOfTime, OSError):
            pass
        except BaseException:
            session.close()
            raise
        session.close()
        self._unfit.add(keys[min(depth, len(keys) - 1)])
        return min(depth, len(keys) - 1)


def _prefix_keys(program: Program, orders: Orders) -> Iterator[str]:
    manner = orders.reads_results, orders.draws_figures
    key = digest(msgspec.msgpack.encode((program.files, manner)))
    for step in takewhile(_may_be_shared, program.steps[:_MAX_CELLS]):
        key = digest(msgspec.msgpack.encode((key, step)))
        yield key


def _may_be_shared(step: Step) -> bool:
    return not step.checks and not _NOT_SHARED.search(step.source)


def _holdings(pid: int) -> object:
    """What forks of a process would have in common, or would lose."""
    process = Path("/proc", str(pid))
    opened = (os.readlink(path) for path in (process / "fd").iterdir())
    folder = os.readlink(process / "cwd")
    maps = (process / "maps").read_text().splitlines()
    return (
        sorted(path for path in opened if not path.endswith(".ttf")),  # matplotlib opens them anew
        [line for line in maps if " rw-s " in line or folder in line],
        len(os.listdir(process / "task")),
        relatives(pid),
    )
