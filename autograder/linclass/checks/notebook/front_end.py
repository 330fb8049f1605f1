"""The notebook that is open. A kernel knows neither its text nor, after a rename, its file.

So we show an output with a random token, and have the notebook saved. The file that then holds
the token is the open notebook, as it stands.
"""

import contextlib
import functools
import importlib
import os
import secrets
import sys
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from IPython import get_ipython
from IPython.display import display

from linclass.checks.notebook.cells import read_notebook_file
from linclass.checks.notebook.history import cells_run

# Without an extension, the shortcut is the one way to reach Jupyter's save command. It saves the
# tab in front. An output also runs when its notebook is opened again, and must then do nothing.
_PRESS_SAVE = """(() => {
  const [token, attempt] = (localStorage.getItem("checks-save") || "").split(" ");
  if (token === "TOKEN" && Number(attempt) >= ATTEMPT) return;
  localStorage.setItem("checks-save", "TOKEN ATTEMPT");
  if (element.closest?.(".jp-NotebookPanel.lm-mod-hidden")) return;
  const isMac = /Mac/i.test(navigator.platform);
  const keys = {key: "s", code: "KeyS", keyCode: 83, ctrlKey: !isMac, metaKey: isMac};
  document.body.dispatchEvent(new KeyboardEvent("keydown", {...keys, bubbles: true}));
})();"""
_RETRY_SECONDS = 1.5  # Jupyter ignores the shortcut while an earlier save is under way
# Run All sends its cells faster than anyone can edit one.
_AT_ONCE = timedelta(seconds=0.1)
_CHECK_WAIT_SECONDS = 4
_MAX_MISSED_SAVES = 2


class OpenNotebook(NamedTuple):
    content: dict[str, Any]
    path: Path | None  # Colab has no file


class FrontEnd:
    def __init__(self) -> None:
        self.shell = get_ipython()
        self.home = Path.cwd()
        self.last_ran = dict.fromkeys(cells_run(), time.time())  # when, by source
        self.sent_together: list[str] = []  # the running cell, and those that came with it
        self._last_sent: datetime | None = None
        self._found: Path | None = None
        self._missed_saves = 0
        if self.shell:
            self.shell.events.register("pre_run_cell", self._note_run)

    def _request(self, part: str) -> dict[str, Any]:
        return (getattr(self.shell, "parent_header", None) or {}).get(part, {})

    def _note_run(self, info: Any) -> None:
        sent, before = self._request("header").get("date"), self._last_sent
        self._last_sent = sent if isinstance(sent, datetime) else None
        if not (before and self._last_sent and self._last_sent - before < _AT_ONCE):
            self.sent_together = []
        self.sent_together.append(info.raw_cell.strip())
        self.last_ran[info.raw_cell.strip()] = time.time()

    @property
    def is_colab(self) -> bool:
        return "google.colab" in sys.modules  # its kernel is part of that package

    @property
    def has_a_person(self) -> bool:
        """A program that runs a notebook, such as nbconvert, says that nobody can type."""
        return self.is_colab or bool(self._request("content").get("allow_stdin"))

    @property
    def _vs_code_file(self) -> str | None:
        return self.shell.user_ns.get("__vsc_ipynb_file__") if self.shell else None

    @property
    def how_to_run_above(self) -> str:
        if self.is_colab:
            return "Runtime > Run before"
        return "Execute Above Cells" if self._vs_code_file else "Run > Run All Above Selected Cell"

    @property
    def likely_file(self) -> Path | None:
        """Jupyter's name for it dates from the start of the kernel, so it proves nothing."""
        name = self._found or self._vs_code_file or os.environ.get("JPY_SESSION_NAME")
        return self.home / name if name else None

    def notebook_files(self) -> list[Path]:
        folders = {self.home, Path.cwd(), (self.likely_file or self.home / "any").parent}
        found: set[Path] = set()
        for folder in folders:
            with contextlib.suppress(OSError):
                found.update(path.parent.resolve() / path.name for path in folder.glob("*.ipynb"))
        return sorted(found)

    def glance(self) -> OpenNotebook | None:
        """The open notebook, where that takes a moment and no help from the student."""
        if not self.has_a_person or self._vs_code_file or self._missed_saves >= _MAX_MISSED_SAVES:
            return None
        found = self.fetch(_CHECK_WAIT_SECONDS, "")
        self._missed_saves = 0 if found else self._missed_saves + 1
        return found

    def fetch(self, seconds: float, plea: str) -> OpenNotebook | None:
        """The open notebook. `plea` asks the student to save it, if it does not save itself."""
        if self.is_colab:
            return self._ask_colab(seconds)
        token, before, start = secrets.token_hex(12), self._stamps(), time.monotonic()
        attempt = 0
        with self.showing(self._marker(token, 0)) as marker, contextlib.ExitStack() as later:
            while (waited := time.monotonic() - start) < seconds:
                if waited > (attempt + 1) * _RETRY_SECONDS:
                    marker.update(self._marker(token, attempt := attempt + 1), raw=True)
                if plea and (attempt > 1 or self._vs_code_file):
                    later.enter_context(self.showing({"text/plain": plea}))
                    plea = ""
                time.sleep(0.2 if attempt else 0.03)
                changed = (path for path, _ in self._stamps().items() - before.items())
                found = [one for path in changed if (one := self._if_marked(path, token))]
                if len(found) == 1:
                    self._found, self._missed_saves = found[0].path, 0
                    return found[0]
        return None

    def _marker(self, token: str, attempt: int) -> dict[str, str]:
        if self._vs_code_file:  # where an output's script cannot reach the editor
            return {"text/plain": "", "text/html": f'<span data-save="{token}"></span>'}
        script = _PRESS_SAVE.replace("TOKEN", token).replace("ATTEMPT", str(attempt))
        return {"text/plain": "", "application/javascript": script}

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self.notebook_files():
            # On a network disk, only opening a file shows another machine's change at once.
            with contextlib.suppress(OSError), path.open("rb") as file:
                status = os.fstat(file.fileno())
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps

    @staticmethod
    def _if_marked(path: Path, token: str) -> OpenNotebook | None:
        notebook = read_notebook_file(path) or {"cells": []}
        for cell in notebook["cells"]:
            for place, output in enumerate(cell.get("outputs", ())):
                if token in str(output):
                    del cell["outputs"][place:]
                    return OpenNotebook(notebook, path)
        return None

    @staticmethod
    def _ask_colab(seconds: float) -> OpenNotebook | None:
        try:
            ask = importlib.import_module("google.colab._message").blocking_request
            notebook = ask("get_ipynb", request="", timeout_sec=seconds)["ipynb"]
            return OpenNotebook(notebook, None) if notebook["cells"] else None
        except Exception:  # Colab does not document this request, so it may change
            return None

    @contextlib.contextmanager
    def showing(self, data: dict[str, str]) -> Iterator[Any]:
        """An output that is there only while something takes its time."""
        handle = display(data, raw=True, display_id=True) if self.has_a_person else None
        try:
            yield handle
        finally:
            if handle:
                handle.update({"text/plain": ""}, raw=True)


@functools.cache
def front_end() -> FrontEnd:
    """One for the kernel, however often the first cell runs."""
    return FrontEnd()
