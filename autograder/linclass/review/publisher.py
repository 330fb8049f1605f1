"""Keeps the folder's sheet, totals and pages up to date with the decisions.

It is a process of its own, so that writing pages never holds up a grader. It ends, after a last
update, when its input closes: so also when the server is killed.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from linclass.common.places import PACKAGE
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import Merge, merge_scores
from linclass.grades.manual.score_sheet import SHEET_NAME, WORKBOOK_NAME
from linclass.grades.policy_file import POLICY_NAME
from linclass.model.errors import UserError
from linclass.model.record import Results
from linclass.reports.outputs import refresh_outputs, touched
from linclass.review.desk import state_of

_POLL_SECONDS = 0.25
_RETRY_SECONDS = 3
_NOTE_SECONDS = 120
_STOPPED = "Pages and totals are no longer being written. Start linclass review again."


@contextlib.contextmanager
def publishing(folder: Path, on_trouble: Callable[[str], object]) -> Iterator[None]:
    """`on_trouble` gets each new reason why the files are behind, and "" once they are not."""
    command = [sys.executable, "-m", __name__, str(folder), os.getcwd()]
    # Python imports from the folder that it starts in, and the user's may hold students' files.
    process = subprocess.Popen(
        command, cwd=PACKAGE.parent, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )

    def listen() -> None:
        for line in process.stdout or ():
            on_trouble(json.loads(line))
        if process.wait():
            on_trouble(_STOPPED)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    try:
        yield
    finally:
        assert process.stdin
        process.stdin.close()
        listener.join()


class _Publisher:
    def __init__(self, path: Path, store: DecisionStore) -> None:
        self._folder, self._store = ResultsFolder(path), store
        self._inputs = [path / name for name in (SHEET_NAME, WORKBOOK_NAME, POLICY_NAME)]
        self._revision: int | None = None  # that the pages show
        self._states_before: list[object] = []  # the inputs', around the last update
        self._states_after: list[object] = []
        self._sheet_problem = ""
        self._note, self._note_ends = "", 0.0

    @property
    def trouble(self) -> str:
        """What is wrong with the sheet, or was not taken from it a moment ago."""
        return self._sheet_problem or (self._note if time.monotonic() < self._note_ends else "")

    def update(self) -> None:
        revision, states = self._store.now().revision, list(map(state_of, self._inputs))
        results = self._folder.latest()
        if not results or (revision, states) == (self._revision, self._states_before):
            return
        # A save during the last update looks like our own, so the update after it checks as well.
        if states != self._states_after or revision == self._revision or self._sheet_problem:
            self._sheet_problem = self._read_sheet(results)
        owners = None if self._revision is None else touched(self._store.since(self._revision))
        if merge := refresh_outputs(self._folder, results, owners):
            self._keep_note(merge)
            self._revision, self._states_before = revision, states
        self._states_after = list(map(state_of, self._inputs))

    def _keep_note(self, merge: Merge) -> None:
        if merge.older_copy_note:
            self._note, self._note_ends = merge.older_copy_note, time.monotonic() + _NOTE_SECONDS

    def _read_sheet(self, results: Results) -> str:
        try:
            self._keep_note(merge_scores(self._folder, results))
        except UserError as error:
            return f"A file that was edited does not count yet. {error}"
        return ""


def _main(path: Path) -> None:
    closed, pipe = threading.Event(), os.dup(0)
    # On Windows, a read that waits on the standard input can keep a library from loading.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch_input() -> None:
        os.read(pipe, 1)
        closed.set()

    threading.Thread(target=watch_input, daemon=True).start()
    said, pause = "", 0.0
    with DecisionStore(path) as store:
        publisher = _Publisher(path, store)
        while True:
            is_last, started = closed.wait(pause), time.monotonic()
            try:
                publisher.update()
                trouble = publisher.trouble
                # The rest lets other commands have the folder.
                pause = max(_POLL_SECONDS, (time.monotonic() - started) / 2)
            except (UserError, OSError) as error:
                trouble = f"Your changes are saved, but pages and totals are behind. {error}"
                pause = _RETRY_SECONDS
            if trouble != said:
                with contextlib.suppress(OSError):  # the server may be gone
                    os.write(1, f"{json.dumps(said := trouble)}\n".encode())
            if is_last:
                return


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the server closes our input
    if hasattr(os, "nice"):
        os.nice(5)
    os.chdir(sys.argv[2])
    _main(Path(sys.argv[1]))
