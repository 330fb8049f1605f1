"""A run of the notebook in a new Python, beside only the files that the grader will have."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from linclass.checks.notebook.cells import RELEASE_FOLDER, Cell, Cells, outline
from linclass.checks.notebook.checking import Verdict
from linclass.checks.notebook.fresh_process import EVENTS_FILE, FRESH_RUN, ORDERS_FILE

CELL_SECONDS = 30.0  # as in the grader
_START_SECONDS = 180
_MAX_RUNS = 4
_START = "import checks_notebook; checks_notebook.run_fresh_process()"


class FreshRun:
    """Like the grader, it starts over without a cell or a check that hangs or crashes."""

    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._stuck_cells: dict[Cell, str] = {}
        self.stuck_checks: dict[str, str] = {}  # each with what happened, as for `errors`
        self.verdicts: dict[str, Verdict] = {}
        self.errors: dict[Cell, str] = {}  # each ends the sentence that starts with the cell
        self.outputs: dict[Cell, list[dict[str, Any]]] = {}
        self.problem = ""  # why it could not start
        try:
            for _ in range(_MAX_RUNS):
                with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                    if self._run(Path(scratch).resolve()):
                        break
        except OSError as error:
            self.problem = str(error)
        self.errors |= self._stuck_cells

    def _run(self, scratch: Path) -> bool:
        """Whether it is the last run."""
        self.verdicts, self.errors, self.outputs = {}, {}, {}
        cell, question = None, ""
        with self._process(scratch) as process:
            for event in self._events(process, scratch / EVENTS_FILE):
                if "running" in event:
                    cell = self._cells[event["running"]]
                elif "checking" in event:
                    question = event["checking"]
                elif "verdict" in event:
                    self._keep(Verdict(**event["verdict"]), event["is_last_chance"])
                    question = ""
                elif "ran" in event and cell:
                    self.outputs[cell], question = event["outputs"], ""
                    if event["error"]:
                        self.errors[cell] = self._fate(event["error"], event["missing"])
                else:
                    return True
            late = f"takes over {CELL_SECONDS:g} seconds. Look for a loop that never ends"
            fate = late if process.poll() is None else "makes Python crash or quit"
        if question:
            self.stuck_checks[question] = fate
        elif cell:
            self._stuck_cells[cell] = fate
        else:
            raise OSError("a second Python did not start")
        return False

    @staticmethod
    def _fate(error: str, missing: str) -> str:
        if missing not in outline().files and os.path.isfile(missing):
            return (
                f"needs your file `{missing}`, but only the notebook is handed in. Keep your code "
                "in the notebook, and read the data files under their original names"
            )
        return f"stops with `{error.replace('`', '')}`"

    def _keep(self, verdict: Verdict, is_last_chance: bool) -> None:
        earlier = self.verdicts.get(verdict.question)
        if not (is_last_chance and earlier and verdict.hint):
            self.verdicts[verdict.question] = verdict

    @contextlib.contextmanager
    def _process(self, scratch: Path) -> Iterator[subprocess.Popen[bytes]]:
        folder = scratch / "notebook"
        shutil.copytree(RELEASE_FOLDER / "tests", folder / "tests")
        for name in outline().files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(RELEASE_FOLDER / name, folder / name)
        # The grader makes a folder that a notebook saves into.
        for own in filter(Path.is_dir, Path().iterdir()):
            if not (own.name.startswith(".") or any(own.glob("*.py"))):
                with contextlib.suppress(FileExistsError):
                    (folder / own).mkdir()
        cells = [
            (number, "".join(cell.saved["source"]))
            for number, cell in enumerate(self._cells)
            if cell.is_graded and cell not in self._stuck_cells
        ]
        orders = {"cells": cells, "stuck_checks": list(self.stuck_checks)}
        (scratch / ORDERS_FILE).write_text(json.dumps(orders))
        (scratch / EVENTS_FILE).touch()
        with subprocess.Popen(
            [sys.executable, "-B", "-c", f"import sys; sys.path.insert(0, ''); {_START}"],
            cwd=folder,
            env=os.environ | dict.fromkeys((FRESH_RUN, "TMPDIR"), str(scratch)),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    @staticmethod
    def _events(process: subprocess.Popen[bytes], path: Path) -> Iterator[dict[str, Any]]:
        """Until the process ends, or one cell takes too long."""
        deadline, line, cell_is_running = time.monotonic() + _START_SECONDS, b"", False
        with path.open("rb") as events:
            while True:
                is_over = process.poll() is not None or time.monotonic() > deadline
                line += events.readline()
                if line.endswith(b"\n"):
                    event, line = json.loads(line), b""
                    if not cell_is_running:
                        deadline = time.monotonic() + CELL_SECONDS
                    cell_is_running = "running" in event or (cell_is_running and "ran" not in event)
                    yield event
                elif is_over:
                    return
                else:
                    time.sleep(0.03)
