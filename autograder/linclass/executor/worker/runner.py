"""Running cells as a kernel would, except that a missing convenience does not stop a cell."""

import asyncio
import errno
import inspect
import linecache
import re
import traceback
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.error import UsageError

from linclass.executor.confine.workspace import is_overfull
from linclass.executor.wire.progress import Progress
from linclass.executor.worker.statements import FILE_PREFIX, Statement, compile_cell
from linclass.executor.worker.surroundings import Folder
from linclass.model.limits import Limits

_ASSIGNED_NAME = re.compile(r"^(?:def +(\w+)|(\w+) *=[^=])", re.M)
_COLAB = "google"


class Exhausted(BaseException):
    """Memory or disk has run out, so this worker must be replaced."""


def raise_if_exhausted(error: BaseException) -> None:
    if isinstance(error, Exhausted):
        raise error
    if isinstance(error, MemoryError):
        raise Exhausted("memory")
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        raise Exhausted("disk")


def error_text(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)[:500]
    except Exception:
        return ""


def _student_line(error: BaseException) -> str:
    """The innermost line of the notebook's own code."""
    places = [(frame.f_code.co_filename, n) for frame, n in traceback.walk_tb(error.__traceback__)]
    own = [place for place in places if place[0].startswith(FILE_PREFIX)]
    return linecache.getline(*own[-1]).strip() if own else ""


class Runner:
    def __init__(
        self,
        namespace: dict[str, Any],
        folder: Folder,
        limits: Limits,
        progress: Progress,
        report: Callable[..., None],
    ) -> None:
        self.namespace, self.folder, self.limits = namespace, folder, limits
        self.progress, self.report = progress, report
        # Names left unset by a forgiven statement, each with the obstacle behind it.
        self.lost: dict[str, str] = {}
        self.skipped_command = ""
        self.last_value = namespace.get("_")

    def note_shell_command(self, command: str) -> None:
        if not re.search(r"\b(pip3?|conda|mamba)\b|^\s*(ls|dir|pwd|cat|head|echo)\b", command):
            self.skipped_command = command[:60]

    def obstacle(self, error: BaseException) -> str:
        """What this grader lacks or forbids, if that is why `error` was raised."""
        if isinstance(error, NameError):
            return self.lost.get(error.name or "", "")
        if isinstance(error, ModuleNotFoundError) and not (error.name or "").startswith(_COLAB):
            return f"the package {error.name}, which is not installed"
        if isinstance(error, ImportError) and not isinstance(error, ModuleNotFoundError):
            return f"an import that fails here ({error_text(error)[:100]})"
        if isinstance(error, PermissionError) or type(error).__module__.startswith(
            ("urllib", "requests", "socket")
        ):
            return "the network, a new process or a file outside its folder"
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            return "more disk space than the grading machine had"
        if isinstance(error, UsageError):
            return f"a magic that the grader lacks ({error})"
        if isinstance(error, OSError) and self.skipped_command:
            return f"the shell command `{self.skipped_command}`"
        return ""

    def run_cell(self, step: int, source: str, offenders: dict[int, str]) -> None:
        """`offenders` are the statements that cost an earlier worker its life."""
        self.progress.write(step, -1)
        if -1 in offenders:
            return self.report(step, offenders[-1], "", "", "", [], "")
        try:
            cell = compile_cell(source)
        except Exception as error:
            names = [a or b for a, b in _ASSIGNED_NAME.findall(source)]
            line = (getattr(error, "text", "") or "").strip()
            return self.report(
                step, "error", type(error).__name__, error_text(error), line, names, ""
            )
        linecache.cache[cell.filename] = (len(source), None, cell.lines, cell.filename)
        for index, statement in enumerate(cell.statements):
            self.progress.write(step, index)
            if index in offenders:
                self.report(step, offenders[index], "", "", statement.line, [*statement.names], "")
                continue
            try:
                self._execute(statement)
            except BaseException as error:
                raise_if_exhausted(error)
                if not self._report_error(step, error, cell.statements[index:]):
                    break
        for asked, given in dict(self.folder.redirections).items():
            note = f"opened {asked}, which is not on the grader, so it was given our `{given}`"
            self.report(step, "forgiven", "", note, "", [], "")
        self.folder.redirections.clear()
        if plt.get_fignums():
            plt.close("all")

    def _execute(self, statement: Statement) -> None:
        outcome = eval(statement.code, self.namespace)
        if statement.code.co_flags & inspect.CO_COROUTINE:
            outcome = asyncio.run(outcome)
        # A kernel leaves `_` alone once the notebook has set it.
        if outcome is not None and self.namespace.get("_") is self.last_value:
            self.namespace["_"] = self.last_value = outcome
        if self.folder.was_written and is_overfull(self.folder.path, self.limits):
            raise Exhausted("disk")

    def _report_error(self, step: int, error: BaseException, unrun: list[Statement]) -> bool:
        """Returns whether the cell goes on."""
        forgiven = self._is_of_surroundings(error)
        obstacle = self.obstacle(error)
        names = {name for statement in unrun[: 1 if forgiven else None] for name in statement.names}
        if forgiven:
            self.lost.update(dict.fromkeys(names, obstacle))
        line = _student_line(error) or unrun[0].line
        kind = "forgiven" if forgiven else "error"
        self.report(step, kind, type(error).__name__, error_text(error), line, [*names], obstacle)
        return forgiven

    def _is_of_surroundings(self, error: BaseException) -> bool:
        """Whether the statement may well have worked on the student's own machine."""
        if isinstance(error, NameError):
            return error.name in self.lost
        return isinstance(error, (ImportError, OSError, EOFError, UsageError))
