"""The process that runs a notebook from the top, in a scratch folder, and reports each step."""

import builtins
import dataclasses
import getpass
import io
import json
import os
import sys
import threading
from base64 import b64encode
from pathlib import Path
from typing import Any, NoReturn

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from IPython.utils.text import SList
from traitlets.config import Config

from linclass.checks.ladder import QUESTIONS
from linclass.checks.notebook.checking import Checking, Verdict

# In the environment, so that not even a process that the notebook starts can export again.
FRESH_RUN = "CHECKS_FRESH_RUN"
ORDERS_FILE, EVENTS_FILE = "orders.json", "events.jsonl"
_WRITES = os.O_WRONLY | os.O_RDWR
# Audit events that change a file, and how many of their first arguments are paths.
_CHANGES = {"os.rename": 2, "os.link": 2, "os.symlink": 2} | dict.fromkeys(
    ("os.remove", "os.rmdir", "os.truncate", "os.chmod", "shutil.rmtree", "sqlite3.connect"), 1
)


def report_step(**event: Any) -> None:
    with Path(os.environ[FRESH_RUN], EVENTS_FILE).open("a", encoding="utf-8") as events:
        events.write(json.dumps(event) + "\n")


def check_afresh(question: str, namespace: dict[str, Any], is_last_chance: bool = False) -> Verdict:
    orders = json.loads(Path(os.environ[FRESH_RUN], ORDERS_FILE).read_bytes())
    if question in orders["stuck_checks"]:
        for name in QUESTIONS.get(question, ()):
            namespace.pop(name, None)  # or every later call would be stuck too
        return Verdict(question, "It did not finish.")
    report_step(checking=question)
    verdict = Checking(namespace).verdict(question)
    report_step(verdict=dataclasses.asdict(verdict), is_last_chance=is_last_chance)
    return verdict


class _Outputs(DisplayPublisher):
    """Keeps what a cell shows, in the form of a notebook's outputs."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.shown: list[dict[str, Any]] = []

    def publish(self, data: dict[str, Any], *_: Any, **__: Any) -> None:
        plain = {
            kind: b64encode(value).decode() if isinstance(value, bytes) else value
            for kind, value in data.items()
            if isinstance(value, (str, bytes))
        }
        self.shown.append({"output_type": "display_data", "data": plain, "metadata": {}})


class _FreshShell(InteractiveShell):
    """Like the grader, it runs no shell command."""

    def system(self, cmd: str) -> None:
        pass

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> SList:
        return SList()

    def showtraceback(self, *_: Any, **__: Any) -> None:
        pass

    def enable_gui(self, gui: Any = None) -> None:
        pass

    def ask_exit(self) -> None:
        pass


def _no_keyboard(*_: Any, **__: Any) -> NoReturn:
    raise EOFError("nobody can type an input while a notebook is graded")


def _protect_files_outside(scratch: Path) -> None:
    """The student's own run has made its changes. This one must not make them again."""
    real_open = io.open

    def is_outside(file: Any) -> bool:
        is_path = isinstance(file, (str, os.PathLike)) and file != os.devnull
        return is_path and not Path(os.path.realpath(file)).is_relative_to(scratch)

    def open_a_copy(file: Any, mode: str = "r", *details: Any, **options: Any) -> Any:
        if is_outside(file):
            copy = scratch.joinpath("outside", *Path(os.path.realpath(file)).parts[1:])
            if mode.strip("rbt") or copy.is_file():
                copy.parent.mkdir(parents=True, exist_ok=True)
                file = copy
        return real_open(file, mode, *details, **options)

    def refuse_changes(event: str, details: tuple[Any, ...]) -> None:
        if event in ("os.system", "subprocess.Popen"):
            raise PermissionError("a notebook cannot start a program while it is graded")
        paths = int(bool(details[2] & _WRITES)) if event == "open" else _CHANGES.get(event, 0)
        if paths and any(map(is_outside, details[:paths])):
            raise PermissionError(f"{details[0]} will not be there when the notebook is graded")

    builtins.open = io.open = open_a_copy
    sys.addaudithook(refuse_changes)


def _end_with_parent() -> None:
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def wait() -> None:
        os.read(pipe, 1)
        os._exit(1)

    threading.Thread(target=wait, daemon=True).start()


def _described(error: BaseException) -> str:
    text = str(error)
    if isinstance(error, SyntaxError) and error.lineno:  # without IPython's name for the cell
        text = f"{error.msg} (line {error.lineno})"
    return f"{type(error).__name__}: {text[:200]}".removesuffix(": ")


def _missing_file(error: BaseException | None) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{error.name}.py"
    return str(error.filename or "") if isinstance(error, FileNotFoundError) else ""


def run_fresh_process() -> None:
    scratch = Path(os.environ[FRESH_RUN])
    orders = json.loads((scratch / ORDERS_FILE).read_bytes())
    _end_with_parent()
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Any = _FreshShell.instance(
        config=config, ipython_dir=str(scratch), display_pub_class=_Outputs
    )
    for name in ("pip", "conda", "mamba", "uv"):
        shell.magics_manager.magics["line"][name] = lambda line: None
    shell.run_line_magic("matplotlib", "inline")  # as a kernel does by itself
    builtins.input = getpass.getpass = _no_keyboard
    _protect_files_outside(scratch)
    shell.user_ns["open"] = open  # IPython gives a notebook its own
    for number, source in orders["cells"]:
        report_step(running=number)
        shown: list[dict[str, Any]] = []
        shell.display_pub.shown = shown
        with capture_output(display=False) as printed:
            result = shell.run_cell(source, store_history=True)
        if text := printed.stdout[:10_000]:
            shown.insert(0, {"output_type": "stream", "name": "stdout", "text": text})
        error = result.error_before_exec or result.error_in_exec
        failure = "" if error is None else _described(error)
        report_step(ran=number, outputs=shown, error=failure, missing=_missing_file(error))
    # The grader also reads an answer that has no check cell, or that was corrected below it.
    for question in QUESTIONS:
        check_afresh(question, shell.user_ns, is_last_chance=True)
    report_step(finished=True)
    os._exit(0)  # even if the notebook left a thread running
