"""The advice of `grader.check`, and `grader.export`. You do not need to read or change this file."""

import ast
import dis
import functools
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from types import CodeType
from typing import Any, NamedTuple

from IPython import get_ipython
from IPython.core.inputtransformer2 import TransformerManager

from checks import is_blank

# Any other method called for its effect, such as `plot` or `show`, leaves its object as it was.
_FILLING = {"append", "append_column", "extend", "insert", "update", "add", "setdefault", "fill"}
_LOOKS_SET = re.compile(r"^(?:def +(\w+)|([\w, ]+)=(?!=))", re.M)


class _Step(NamedTuple):
    """One top-level statement."""

    reads: set[str]
    reads_when_called: set[str]
    sets: set[str]
    fills: set[str]  # names whose earlier value still matters after it
    has_a_blank: bool


def cells_run() -> list[str]:
    """As they were typed. A cell's execution count is its index."""
    history = getattr(get_ipython(), "history_manager", None)
    return [source.strip() for source in history.input_hist_raw] if history else [""]


def _inner_reads(code: CodeType) -> Iterator[str]:
    """The compiler has already told a function's own names from the notebook's."""
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            loads = (s for s in dis.get_instructions(inner) if s.opname == "LOAD_GLOBAL")
            yield from (load.argval for load in loads)
            yield from _inner_reads(inner)


def _filled(statement: ast.stmt) -> Iterator[str]:
    for node in ast.walk(statement):
        match node:
            case (
                ast.Subscript(value=target, ctx=ast.Store())
                | ast.Attribute(value=target, ctx=ast.Store())
            ):
                pass
            case ast.Expr(ast.Call(ast.Attribute(target, method))) if method in _FILLING:
                pass
            case _:
                continue
        while isinstance(target, (ast.Subscript, ast.Attribute)):
            target = target.value
        if isinstance(target, ast.Name):
            yield target.id


def _step_of(statement: ast.stmt) -> _Step:
    code = compile(ast.Module([statement], []), "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    reads: set[str] = set()
    sets: set[str] = set()
    for instruction in dis.get_instructions(code):
        if instruction.opname == "STORE_NAME":
            sets.add(instruction.argval)
        elif instruction.opname == "LOAD_NAME" and instruction.argval not in sets:
            reads.add(instruction.argval)
    inner, value = set(_inner_reads(code)), getattr(statement, "value", None)
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) or isinstance(value, ast.Lambda):
        return _Step(reads, inner, sets, set(), False)
    nodes = list(ast.walk(value)) if value else []
    slices = (node.slice for node in nodes if isinstance(node, ast.Subscript))
    indexes = {node for index in slices for node in ast.walk(index)}
    has_a_blank = any(getattr(node, "value", 0) is ... for node in {*nodes} - indexes)
    return _Step(reads | inner, set(), sets, set(_filled(statement)) - sets, has_a_blank)


@functools.cache
def _steps_of(cell: str) -> list[_Step]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            python = TransformerManager().transform_cell(cell)
            return [_step_of(statement) for statement in ast.parse(python).body]
    except (SyntaxError, ValueError, RuntimeError):
        return []


def names_read(cell: str) -> set[str]:
    return {name for step in _steps_of(cell) for name in step.reads | step.reads_when_called}


def names_set(cell: str) -> set[str]:
    """For a cell with a syntax error or a cell magic, those that it seems to set."""
    names = {name for step in _steps_of(cell) for name in step.sets}
    return names or set(re.findall(r"\w+", " ".join(map(" ".join, _LOOKS_SET.findall(cell)))))


class History:
    def __init__(self, cells: Iterable[str], namespace: Mapping[str, Any]) -> None:
        self._namespace = namespace
        self._steps: list[_Step] = []
        self._cell_starts: list[int] = []
        self._cell_numbers: list[int] = []
        for number, steps in enumerate(map(_steps_of, cells)):
            self._cell_numbers += [number] * len(steps)
            self._cell_starts += [len(self._steps)] * len(steps)
            self._steps += steps

    def _makers(self, name: str, before: int) -> Iterator[int]:
        """The statements that gave `name` the value that it had at a point, the last one first."""
        for place in reversed(range(before)):
            step = self._steps[place]
            if name in step.sets or name in step.fills:
                yield place
                if name in step.sets:
                    return

    def lacks_value(self, name: str) -> bool:
        value = self._namespace.get(name)
        return value is None or value is ...

    def is_unwritten(self, name: str) -> bool:
        """As opposed to written, but left without a value by something that it uses."""
        value = self._namespace.get(name)
        if callable(value):
            return is_blank(value)
        place = next(self._makers(name, len(self._steps)), None)
        return self.lacks_value(name) if place is None else self._steps[place].has_a_blank

    def sources(self, names: Iterable[str]) -> set[str]:
        """These names, and all that they were computed from or that they call."""
        return {name for name, _ in self._uses(names)}

    def cells_behind(self, names: Iterable[str]) -> set[int]:
        """The cells that made those sources, by their place in the list of cells."""
        places = (place for use in self._uses(names) for place in self._makers(*use))
        return {self._cell_numbers[place] for place in places}

    def never_set(self, names: Iterable[str]) -> set[str]:
        """The sources that no statement had set by the time that they were needed."""
        return {use[0] for use in self._uses(names) if next(self._makers(*use), None) is None}

    def _uses(self, names: Iterable[str]) -> set[tuple[str, int]]:
        now = len(self._steps)
        # Each name goes with the point where it was read. A function reads when it is called.
        pending, seen = [(name, now) for name in names], set()
        while pending:
            if (use := pending.pop()) in seen:
                continue
            seen.add(use)
            name, used_at = use
            for place in self._makers(name, used_at):
                step = self._steps[place]
                pending += [(read, place) for read in step.reads]
                pending += [(read, used_at) for read in step.reads_when_called]
                if self.lacks_value(name):
                    # An error higher up in its cell may have kept the statement from running.
                    for above in range(self._cell_starts[place], place):
                        pending += [(read, above) for read in self._steps[above].reads]
        return seen


import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from checks import QUESTIONS

RELEASE_FOLDER = Path(__file__).resolve().parent
OUTLINE_FILE = "tests/outline.json"
_CHECK_CALL = re.compile(r"""^[^#\n]*\.check\(\s*["']([^"'\n]+)["']""", re.M)
_WRITTEN_START = re.compile(r"<!-- BEGIN QUESTION -->\s*\*\*(\S+?)\.[ *]")
_GIVEN_ID = re.compile(r"cell-\d+")
_WRITTEN_END = "<!-- END QUESTION -->"


@dataclass(eq=False)
class Cell:
    saved: dict[str, Any]  # as in the notebook's file
    question: str = ""  # that it answers
    follows: str = ""  # the nearest question above it

    @functools.cached_property
    def source(self) -> str:
        return "".join(self.saved["source"]).strip()

    @property
    def is_code(self) -> bool:
        return self.saved["cell_type"] == "code"

    @property
    def is_graded(self) -> bool:
        metadata = self.saved.get("metadata", {})
        is_ignored = metadata.get("otter", {}).get("ignore")
        return self.is_code and not (is_ignored or "otter_ignore" in metadata.get("tags", ()))

    @property
    def count(self) -> int | None:
        return self.saved.get("execution_count")

    @property
    def outputs(self) -> list[dict[str, Any]]:
        return self.saved.get("outputs", [])

    @property
    def checks(self) -> list[str]:
        return _CHECK_CALL.findall(self.source) if self.is_code else []

    @property
    def is_untouched(self) -> bool:
        """Whether it is an answer cell that is empty, or as it was handed out."""
        return bool(self.question) and (not self.source or self.words in outline().cells.wordings)

    @property
    def words(self) -> str:
        return " ".join(self.source.split())

    @property
    def name(self) -> str:
        if self.question:
            return f"your answer to {self.question}"
        if self.checks:
            return f"the check of {self.checks[0]}"
        start = self.source.partition("\n")[0].replace("`", "'")
        start = start if len(start) <= 50 else f"{start[:47]}..."
        place = f" (below {self.follows})" if self.follows else ""
        return f"the cell that starts with `{start}`{place}"


class Cells(list[Cell]):
    def __init__(self, notebook: dict[str, Any]) -> None:
        super().__init__(map(Cell, notebook["cells"]))
        written = ""
        for cell in self:
            # Colab keeps an id in the metadata, and other tools drop it.
            label = cell.saved.get("id") or cell.saved.get("metadata", {}).get("id", "")
            question = str(label).rpartition("-answer")[0]
            if question in QUESTIONS:
                cell.question = question
            elif start := _WRITTEN_START.search(cell.source):
                written = "" if start[1] in QUESTIONS else start[1]
            elif _WRITTEN_END in cell.source or cell.checks:
                written = ""
            elif not _GIVEN_ID.fullmatch(str(label)):
                cell.question = question or written
        for question, names in QUESTIONS.items():
            if not self.answers(question):
                free = [cell for cell in self.code_for(question) if not cell.question]
                for cell in [cell for cell in free if names_set(cell.source) & {*names}][-1:]:
                    cell.question = question
        for above, cell in zip(self, self[1:], strict=False):
            cell.follows = above.question or above.follows

    @functools.cached_property
    def wordings(self) -> set[str]:
        return {cell.words for cell in self}

    def answers(self, question: str) -> list[Cell]:
        return [cell for cell in self if cell.question == question]

    def is_turned_into_text(self, question: str) -> bool:
        """One stray key makes a code cell a Markdown cell, which still looks like the answer."""
        own, given = self.answers(question), outline().cells.answers(question)
        has_code, wants_code = (any(cell.is_code for cell in cells) for cells in (own, given))
        names = set(QUESTIONS.get(question, ()))
        is_copied = any(cell.is_code and names & names_set(cell.source) for cell in self)
        return bool(own) and wants_code and not (has_code or is_copied)

    def code_for(self, question: str) -> list[Cell]:
        """The code down to the question's last check, or all of it if that is gone."""
        code = [cell for cell in self if cell.is_graded]
        ends = (end for end, cell in enumerate(code, 1) if question in cell.checks)
        return code[: max(ends, default=len(code))]


@dataclass(frozen=True)
class Outline:
    """The assignment as it was handed out."""

    titles: dict[str, str]  # of every question, in order
    cells: Cells
    files: dict[str, int]  # what a run needs beside the notebook, and each file's checksum


@functools.cache
def outline() -> Outline:
    path = RELEASE_FOLDER / OUTLINE_FILE
    if not path.exists():  # a master that runs in its own folder
        return Outline(dict.fromkeys(QUESTIONS, ""), Cells({"cells": []}), {})
    saved = json.loads(path.read_bytes())
    return Outline(dict(saved["titles"]), Cells(saved), saved["files"])


def read_notebook_file(path: Path) -> dict[str, Any] | None:
    """Nothing, if it is missing, half saved or not a notebook."""
    try:
        notebook = json.loads(path.read_bytes())
        is_whole = all({"source", "cell_type"} <= cell.keys() for cell in notebook["cells"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return notebook if is_whole else None


def images_in(outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [
        out for out in outputs if any(kind.startswith("image/") for kind in out.get("data", ()))
    ]


import html
import re

BLUE, ORANGE, GRAY = "#0072B2", "#D55E00", "#888888"


def code_spans(text: str) -> str:
    """HTML for a message: `names` become code, and all else stays text."""
    # Jupyter would read what stands between two dollar signs as math.
    escaped = html.escape(text).replace("$", "<span>$</span>")
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escaped)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def boxed(color: str, content: str) -> str:
    style = f"border-left: 4px solid {color}; padding: 0.2em 0.8em; white-space: pre-wrap"
    return f'<div style="{style}">{content}</div>'


class Notice:
    def __init__(self, heading: str, advice: str, color: str = ORANGE) -> None:
        self.heading, self.advice, self.color = heading, advice, color

    def __repr__(self) -> str:
        return f"{self.heading}. {self.advice}"

    def _repr_html_(self) -> str:
        heading = f"<strong>{html.escape(self.heading)}.</strong>"
        return boxed(self.color, f"{heading} {code_spans(self.advice)}")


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


import builtins
import contextlib
import inspect
import io
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

from checks import UNJUDGED_CHOICES
from checks import Failure
from checks import QUESTIONS

# The build adds the other names that each question's answer cell sets for later cells.
ALSO_SET: dict[str, list[str]] = {}


@contextlib.contextmanager
def leaving_no_trace() -> Iterator[None]:
    """For a check that the student did not ask for, though it calls their functions."""
    states = np.random.get_state(), random.getstate()
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            yield
    finally:
        np.random.set_state(states[0])
        random.setstate(states[1])


@dataclass(frozen=True)
class _PublicTest:
    function: Callable[..., None]
    failure_message: str

    def names(self, question: str) -> set[str]:
        names = set(inspect.signature(self.function).parameters)
        return names.union(QUESTIONS.get(question, ())) if "env" in names else names

    def hint(self, namespace: dict[str, Any]) -> str:
        """Nothing, if it passes. It gets its arguments as it would from otter."""
        parameters = inspect.signature(self.function).parameters
        values = {name: namespace if name == "env" else namespace.get(name) for name in parameters}
        try:
            self.function(**values)
        except Failure as failure:
            return str(failure)
        except AssertionError as error:
            return str(error) or self.failure_message or "The answer is not right yet."
        except Exception as error:
            found = f"The check stopped with {type(error).__name__}: {error}"
            return f"{found}\n{self.failure_message}".strip()
        return ""


def _public_tests(question: str) -> list[_PublicTest]:
    """Otter's test file, read without otter, which would triple what a student installs."""
    tests: list[_PublicTest] = []

    def test_case(failure_message: str = "", **_: Any) -> Callable[[Any], None]:
        return lambda function: tests.append(_PublicTest(function, failure_message or ""))

    def import_module(name: str, *details: Any, **options: Any) -> Any:
        if name == "otter.test_files":
            return SimpleNamespace(test_case=test_case)
        return builtins.__import__(name, *details, **options)

    path = RELEASE_FOLDER / "tests" / f"{question}.py"
    if not path.is_file():
        raise FileNotFoundError(
            f"There is no check named {question}. It would be the file {path}, "
            "which comes with the notebook."
        )
    scope = {"__builtins__": {**vars(builtins), "__import__": import_module}}
    exec(compile(path.read_bytes(), str(path), "exec"), scope)
    return tests


def names_tested(question: str) -> set[str]:
    tested = (test.names(question) for test in _public_tests(question))
    return set(QUESTIONS.get(question, ())).union(*tested)


@dataclass
class Verdict:
    question: str
    hint: str = ""  # a failed check has one
    is_choice: bool = False
    waits_for: str = ""  # the earlier question to fix first

    def notice(self) -> Notice:
        if self.hint:
            heading = f"fix {self.waits_for} first" if self.waits_for else "not yet"
            return Notice(f"{self.question}: {heading}", self.hint)
        if self.is_choice:
            advice = "Only the hidden tests check whether it is correct."
            return Notice(f"{self.question}: answered", advice, BLUE)
        advice = "Hidden tests check more details."
        return Notice(f"{self.question}: the public checks pass", advice, BLUE)


class Checking:
    """The checks of a notebook as it stands. Each one runs at most once."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._failed: dict[str, list[tuple[_PublicTest, str]]] = {}
        self._choices: set[str] = set()

    def verdict(self, question: str) -> Verdict:
        failed = self.failures(question)
        verdict = Verdict(question, failed[0][1] if failed else "", question in self._choices)
        if failed and question in QUESTIONS:
            self._find_cause(verdict)
        return verdict

    def failures(self, question: str) -> list[tuple[_PublicTest, str]]:
        if question not in self._failed:
            UNJUDGED_CHOICES.clear()
            hints = ((test, test.hint(self._namespace)) for test in _public_tests(question))
            # A test may pass a huge number on purpose, and a warning would look like a failure.
            with np.errstate(over="ignore"):
                self._failed[question] = [(test, hint) for test, hint in hints if hint]
            if (names := QUESTIONS.get(question)) and UNJUDGED_CHOICES.issuperset(names):
                self._choices.add(question)
        return self._failed[question]

    def _find_cause(self, verdict: Verdict) -> None:
        history, question = History(cells_run(), self._namespace), verdict.question
        causes = []
        for test, hint in self.failures(question):
            sources = history.sources(test.names(question))
            if not (cause := self._first_failing(question, sources, history)):
                verdict.hint = hint
                return
            causes.append(cause)
        if blank := next(filter(history.is_unwritten, QUESTIONS[question]), None):
            has_run = blank in self._namespace
            verdict.hint = f"`{blank}` is still `...`{'' if has_run else ', or has no value yet'}."
            return
        verdict.waits_for = min(causes, key=list(QUESTIONS).index)
        verdict.hint = (
            f"This question uses your answer to {verdict.waits_for}, whose check does not pass "
            "yet. Once it passes, run the cells from there to here again."
        )

    def _first_failing(self, before: str, sources: set[str], history: History) -> str:
        for question, names in QUESTIONS.items():
            if question == before:
                break
            # A cell with a syntax error, or one that was never run, leaves no statements to follow.
            missing = filter(history.lacks_value, ALSO_SET.get(question, ()))
            if not sources.isdisjoint([*names, *missing]):
                with leaving_no_trace():
                    if self.failures(question):
                        return question
        return ""


import contextlib
import math
from typing import Any


NOT_CODE = (
    "Your answer to {} is in a text cell, so Python does not run it. Change the type of that cell "
    "to Code, or copy the answer into a new code cell."
)


def cells_needed(cells: Cells, question: str, names: set[str]) -> list[Cell]:
    """The question's own code, and the cells that these names come from."""
    code = cells.code_for(question)
    behind = History((cell.source for cell in code), {}).cells_behind(names)
    return [cell for n, cell in enumerate(code) if n in behind or cell.question == question]


class Situation:
    def __init__(self, cells: Cells, namespace: dict[str, Any], as_of: float = math.inf) -> None:
        """`as_of` is when the cells were like this, if they may have changed since."""
        self.cells, self._namespace, self._as_of = cells, namespace, as_of
        self.is_current = as_of == math.inf
        self._ran = cells_run()
        self._replaced = set(self._ran) - {cell.source for cell in cells}

    @classmethod
    def best_known(cls, found: OpenNotebook | None, namespace: dict[str, Any]) -> "Situation":
        """From the open notebook, or else its last save, or else the one that was handed out."""
        if found:
            return cls(Cells(found.content), namespace)
        if (path := front_end().likely_file) and (saved := read_notebook_file(path)):
            with contextlib.suppress(OSError):
                return cls(Cells(saved), namespace, path.stat().st_mtime)
        return cls(outline().cells, namespace, -math.inf)

    def is_edited(self, cell: Cell) -> bool:
        """Whether the kernel last ran an older version of it."""
        counted = self._ran[cell.count] if cell.count and cell.count < len(self._ran) else ""
        if counted == cell.source:
            return False
        older = {counted} & self._replaced
        if self.is_current and cell.question and cell.source not in self._ran:
            older = self._replaced  # clearing the outputs also clears the count
        elif cell.source in self._ran[cell.count or 0 :]:
            return False
        names = self._names_of(cell)
        return any(
            names & names_set(source) and front_end().last_ran.get(source, 0) < self._as_of
            for source in older
        )

    @staticmethod
    def _names_of(cell: Cell) -> set[str]:
        released = outline().cells.answers(cell.question) if cell.question else []
        return names_set(cell.source).union(*(names_set(one.source) for one in released))

    def _is_skipped(self, cell: Cell) -> bool:
        if cell.source in self._ran or (self.is_current and cell.is_untouched):
            return False
        missing = self._names_of(cell) - self._namespace.keys()
        # What we know of the cell may be out of date, so any attempt at its names counts.
        return bool(missing) and (
            self.is_current or not any(missing & names_set(source) for source in self._ran)
        )

    def _needed(self, question: str) -> list[Cell]:
        names = names_tested(question)
        names |= History(self._ran, self._namespace).sources(names) - self._namespace.keys()
        return cells_needed(self.cells, question, names)

    def about_edits(self, question: str) -> Notice | None:
        if not (cell := next(filter(self.is_edited, self._needed(question)), None)):
            return None
        found = (
            f"You changed {cell.name} after you last ran it, so Python still has the old version."
        )
        advice = f"{found} {self._then(question, cell)}"
        return Notice(f"{question}: edited, but not run", advice, GRAY)

    def about_skips(self, question: str) -> Notice | None:
        """For a check that failed."""
        if self.cells.is_turned_into_text(question):
            return Notice(f"{question}: not a code cell", NOT_CODE.format(question), GRAY)
        if not (skipped := list(filter(self._is_skipped, self._needed(question)))):
            return None
        if self._has_restarted(skipped):
            return self._after_a_restart(question)
        return self._after_a_skip(question, skipped[0])

    def _has_restarted(self, skipped: list[Cell]) -> bool:
        answered = set().union(*(self._names_of(cell) for cell in self.cells if cell.question))
        # A count that this kernel did not give is an earlier kernel's.
        ran_earlier = sum(bool(cell.count) for cell in skipped)
        if any(answered & names_set(source) for source in self._ran):
            return ran_earlier > 1
        is_midway = not self.is_current and skipped[0].follows
        return bool(ran_earlier or skipped[1:] or is_midway)

    @staticmethod
    def _then(question: str, cell: Cell) -> str:
        if cell.question == question:
            return "Run that cell, and then run this check again."
        return "Run that cell, and then the cells from there to here."

    def _after_a_skip(self, question: str, cell: Cell) -> Notice:
        if cell.question == question:
            found, heading = f"{sentence(cell.name)} has not been run yet.", "run your answer first"
        else:
            found = f"This question needs {cell.name}, which has not been run yet."
            heading = "a cell above has not been run"
        return Notice(f"{question}: {heading}", f"{found} {self._then(question, cell)}", GRAY)

    @staticmethod
    def _after_a_restart(question: str) -> Notice:
        advice = (
            "When you restart or reopen a notebook, Python forgets the results of its cells. "
            "Nothing that you wrote is lost. Click this cell, choose "
            f"{front_end().how_to_run_above}, and then run this check again."
        )
        return Notice(f"{question}: run the cells above first", advice, GRAY)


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

from checks import QUESTIONS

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


import builtins
import contextlib
import copy
import sys
import time
from types import FrameType, FunctionType
from typing import Any, NoReturn

import numpy as np
import pandas as pd
from datascience import Table


_DATA = (list, dict, set, np.ndarray, Table, pd.DataFrame, pd.Series)
_GENERATORS = (np.random.Generator, np.random.RandomState)
_LIVE_SECONDS = 5


class _GivenUp(BaseException):
    pass


def _give_up(*_: Any) -> NoReturn:
    raise _GivenUp


def _copy_of(namespace: dict[str, Any], wanted: set[str]) -> dict[str, Any]:
    """Its functions see the copy, so whatever they change is thrown away."""
    twin = {**namespace, "__builtins__": {**vars(builtins), "input": _give_up}}
    for name, value in namespace.items():
        if type(value) is FunctionType and value.__globals__ is namespace:
            twin[name] = FunctionType(
                value.__code__, twin, name, value.__defaults__, value.__closure__
            )
            twin[name].__kwdefaults__ = value.__kwdefaults__
        elif name in wanted and isinstance(value, (*_DATA, *_GENERATORS)):
            with contextlib.suppress(Exception):
                twin[name] = copy.deepcopy(value)
    return twin


def passes_here(question: str, namespace: dict[str, Any], sources: set[str]) -> bool:
    """`sources` are the names that the check can reach."""
    twin, deadline = _copy_of(namespace, sources), time.monotonic() + _LIVE_SECONDS

    def watch(frame: FrameType, *_: Any) -> Any:
        if time.monotonic() > deadline:
            _give_up()
        return watch if frame.f_globals.get("__name__") == "__main__" else None

    tracer = sys.gettrace()
    with leaving_no_trace():
        sys.settrace(watch)
        try:
            return not Checking(twin).failures(question)
        except _GivenUp:
            return False
        finally:
            sys.settrace(tracer)


from typing import Any



def fix_first(question: str) -> str:
    return f"Fix {question} first. This question uses your answer to it."


class Causes:
    def __init__(self, cells: Cells, fresh: FreshRun, namespace: dict[str, Any]) -> None:
        self._cells, self._fresh, self._namespace = cells, fresh, namespace
        self._situation = Situation(cells, namespace)
        self.blamed: set[Cell] = set()  # whose errors need no note of their own
        self.unfinished: set[str] = set()  # the questions so far whose rows say what to do

    def behind(self, cell: Cell) -> list[Cell]:
        """The cells above it that it depends on."""
        code = [one for one in self._cells[: self._cells.index(cell)] if one.is_graded]
        history, names = History((one.source for one in code), {}), names_read(cell.source)
        # A cell with a syntax error has no statements to follow.
        places, unset = history.cells_behind(names), history.never_set(names)
        return [one for n, one in enumerate(code) if n in places or unset & names_set(one.source)]

    def first_unfinished(self, needed: list[Cell]) -> str:
        return next((cell.question for cell in needed if cell.question in self.unfinished), "")

    def error_in(self, needed: list[Cell]) -> str:
        broken = [cell for cell in needed if cell in self._fresh.errors]
        self.blamed.update(broken)
        if first := self.first_unfinished(broken[:1]):
            return fix_first(first)
        return f"{sentence(broken[0].name)} {self._fresh.errors[broken[0]]}." if broken else ""

    def other_errors(self) -> list[Cell]:
        """Not those that only follow from another, since such a cell needs no fix."""
        broken = self._fresh.errors.keys()
        at_fault = broken | {cell for cell in self._cells if cell.question in self.unfinished}
        left = broken - self.blamed
        return [one for one in self._cells if one in left and at_fault.isdisjoint(self.behind(one))]

    def difference(self, question: str, names: set[str]) -> str:
        """Why the kernel has something that the notebook does not make."""
        needed = cells_needed(self._cells, question, names)
        verdict, error = self._fresh.verdicts[question], self.error_in(needed)
        if first := verdict.waits_for or self.first_unfinished(needed):
            return fix_first(first)
        if edited := next(filter(self._situation.is_edited, needed), None):
            found = f"You changed {edited.name} and did not run it. The new version is handed in."
            return f"{found} {error or verdict.hint}"
        code = self._cells.code_for(question)
        unset = History((cell.source for cell in code), {}).never_set(names)
        unset &= set().union(*map(names_set, cells_run())) & self._namespace.keys()
        if unset:
            return self._unset(min(unset), needed)
        return error or (
            f"See your answer to {question}. In a fresh run: {verdict.hint} A cell may have been "
            "changed, deleted or run out of order. Restart the kernel and run all cells to see it "
            "here."
        )

    def _unset(self, name: str, needed: list[Cell]) -> str:
        def first_to_set(cells: list[Cell]) -> Cell | None:
            code = (cell for cell in cells if cell.is_code)
            return next((cell for cell in code if name in names_set(cell.source)), None)

        user = next((cell for cell in needed if name in names_read(cell.source)), None)
        uses = f"{sentence(user.name)} uses" if user else "The check needs"
        found = f"{uses} `{name}`, but no cell above it sets that name."
        if user and (lower := first_to_set(self._cells[self._cells.index(user) + 1 :])):
            return f"{found} It is set further down, in {lower.name}. Move that code up."
        if (given := first_to_set(outline().cells)) and not given.question:
            return (
                f"{found} It comes from {given.name}, which was changed or deleted. Get that cell "
                "back from a new copy of the assignment."
            )
        return (
            f"{found} Did you delete that cell? Put the code for `{name}` back, above the place "
            "where it is used."
        )


import html
import re
import zlib
from dataclasses import dataclass
from typing import Any

from checks import QUESTIONS

PASSING, ANSWERED, FAILING, BLANK = "passing", "answered", "failing", "blank"
ONLY_HERE, UNCHECKED = "passes here but not in a fresh run", "not checked"
_MAX_OTHER_ERRORS = 3
SEED_LINE = re.compile(r"^TERM_SEED = (\d+)", re.M)  # as in the grader


def _answer_cells(cells: Cells, question: str) -> list[Cell]:
    """Code that a student adds beside a text answer is only their scratch work."""
    released = outline().cells.answers(question)
    wants_code = not released or any(cell.is_code for cell in released)
    return [cell for cell in cells.answers(question) if wants_code or not cell.is_code]


def is_unanswered(cells: Cells, question: str) -> bool:
    return all(cell.is_untouched for cell in _answer_cells(cells, question))


def _changed_seed(cells: Cells) -> str:
    """The grader takes such a notebook for another term's, and gives it no score."""
    own, given = (
        SEED_LINE.search("\n".join(cell.source for cell in one if cell.is_graded))
        for one in (cells, outline().cells)
    )
    if not (own and given and own[1] != given[1]):
        return ""
    return (
        f"Your notebook has `{own[0]}`, so the grader cannot score it. Change that line back to "
        f"`{given[0]}`, and run all the cells again."
    )


@dataclass
class Row:
    question: str
    state: str
    detail: str = ""
    plot: str = ""  # a PNG that the student has not seen, in base64

    @property
    def is_done(self) -> bool:
        return self.state in (PASSING, ANSWERED)

    def text(self) -> str:
        return f"{self.question}: {self.state}. {self.detail}".strip()

    def html(self) -> str:
        weight = "normal" if self.is_done else "bold"
        state = f"color: {BLUE if self.is_done else ORANGE}; font-weight: {weight}"
        plot = f'<br><img width="320" alt="Your plot" src="data:image/png;base64,{self.plot}">'
        columns = (
            html.escape(f"{self.question}. {outline().titles[self.question]}".strip()),
            f'<span style="{state}">{self.state}</span>',
            code_spans(self.detail) + plot * bool(self.plot),
        )
        style = "text-align: left; vertical-align: top; padding: 0.25em 0.8em"
        cells = zip(columns, ("15em", "7em", "0"), strict=True)
        return "".join(f'<td style="{style}; min-width: {w}">{text}</td>' for text, w in cells)


class Checklist:
    """Making one also puts missing or outdated plots into `cells`."""

    def __init__(self, cells: Cells, namespace: dict[str, Any]) -> None:
        self._cells, self._namespace = cells, namespace
        self._fresh = FreshRun(cells)
        self._causes = Causes(cells, self._fresh, namespace)
        self.rows: list[Row] = []
        for question in outline().titles:
            row = self._autograded(question) if question in QUESTIONS else self._written(question)
            self.rows.append(row)
            if not row.is_done:
                self._causes.unfinished.add(question)
        self.obstacle = _changed_seed(cells)  # to any score at all
        self.problem = self._fresh.problem
        self.notes = [] if self.problem else self._notes()

    def _autograded(self, question: str) -> Row:
        verdict, answers = self._fresh.verdicts.get(question), self._cells.answers(question)
        if fate := self._fresh.stuck_checks.get(question):
            return Row(question, FAILING, f"When it is checked, your answer to {question} {fate}.")
        if verdict is None:
            return Row(question, BLANK if self._is_blank(question) else UNCHECKED)
        if not verdict.hint and verdict.is_choice:
            return Row(question, ANSWERED, "Only the hidden tests check whether it is correct.")
        if not verdict.hint:
            return Row(question, PASSING)
        if self._cells.is_turned_into_text(question):
            return Row(question, FAILING, NOT_CODE.format(question))
        names = names_tested(question)
        sources = History(cells_run(), self._namespace).sources(names)
        if passes_here(question, self._namespace, sources):
            return Row(question, ONLY_HERE, self._causes.difference(question, names))
        if self._is_blank(question):
            self._causes.blamed.update(answers)
            return Row(question, BLANK)
        needed = cells_needed(self._cells, question, names)
        if verdict.waits_for:
            self._causes.blamed.update(needed)
            return Row(question, FAILING, fix_first(verdict.waits_for))
        found = self._causes.error_in(needed) or f"See your answer to {question}. {verdict.hint}"
        return Row(question, FAILING, found)

    def _is_blank(self, question: str) -> bool:
        """Whether its cell is untouched, and no cell of the student's own sets its names."""
        given = outline().cells.wordings
        own = (cell for cell in self._cells if cell.is_graded and not cell.question)
        elsewhere = (names_set(cell.source) for cell in own if cell.words not in given)
        is_elsewhere = any(names.intersection(QUESTIONS[question]) for names in elsewhere)
        return is_unanswered(self._cells, question) and not is_elsewhere

    def _written(self, question: str) -> Row:
        answers = _answer_cells(self._cells, question)
        if is_unanswered(self._cells, question):
            advice = "Write your answer in the cell right below the question, or move it there."
            return Row(question, BLANK, advice)
        row = Row(question, ANSWERED, "The staff will grade it.")
        code = [cell for cell in answers if cell.is_graded and not cell.is_untouched]
        for cell in code:
            saved, fresh = images_in(cell.outputs), images_in(self._fresh.outputs.get(cell, []))
            if cell in self._fresh.errors:
                return self._broken_plot(cell)
            if fresh and not (saved and self._is_up_to_date(cell)):
                cell.saved["outputs"] = self._fresh.outputs[cell]
                if self._data(saved) != self._data(fresh):
                    state = "out of date" if saved else "missing"
                    row.detail = f"Your plot above is {state}, so we put this new one in the zip."
                    row.plot = html.escape(self._data(fresh)[0])
        is_all_code = all(cell.is_code or cell.is_untouched for cell in answers)
        ran = [cell for cell in code if cell in self._fresh.outputs]
        if is_all_code and ran and not any(c.outputs or self._fresh.outputs[c] for c in ran):
            return Row(question, FAILING, f"Your answer to {question} shows nothing when it runs.")
        return row

    @staticmethod
    def _data(images: list[dict[str, Any]]) -> list[str]:
        return ["".join(image["data"].get("image/png", "")).strip() for image in images]

    def _is_up_to_date(self, cell: Cell) -> bool:
        """Whether it ran as it stands, and after every answer that it uses."""
        last_run = {source: count for count, source in enumerate(cells_run())}
        used = [one for one in self._causes.behind(cell) if one.question]
        own = last_run.get(cell.source, 0)
        return own > 0 and all(0 < last_run.get(one.source, 0) < own for one in used)

    def _broken_plot(self, cell: Cell) -> Row:
        behind = self._causes.behind(cell)
        found = self._causes.error_in([*behind, cell])
        if images_in(cell.outputs) and not any("ename" in output for output in cell.outputs):
            return Row(cell.question, ONLY_HERE, found)
        if blank := next((one for one in behind if one.is_untouched), None):
            found = f"It uses {blank.name}, which is blank."
        return Row(cell.question, FAILING, f"{found} Until you fix that, it has no plot to grade.")

    def _notes(self) -> list[str]:
        notes = [
            f"{sentence(cell.name)} {self._fresh.errors[cell]}. Run All stops there, so fix that "
            "cell, or delete it if you added it."
            for cell in self._causes.other_errors()[:_MAX_OTHER_ERRORS]
        ]
        if any(row.state == UNCHECKED for row in self.rows):
            notes.append("The fresh run stopped early, because too many cells did not finish.")
        for name, checksum in outline().files.items():
            # Git may have changed the line endings.
            if zlib.crc32((RELEASE_FOLDER / name).read_bytes().replace(b"\r\n", b"\n")) != checksum:
                notes.append(
                    f"Your `{name}` is not the one that was handed out. The grader uses the "
                    "original, so its results may differ from this list. Get the file again."
                )
        return notes


import html
import importlib
import json
import os
import tempfile
import zipfile
from pathlib import Path
from typing import Any
from urllib.parse import quote

from IPython.display import display


SAVE_SECONDS = 45.0
_OTTERS_MARK = "__zip_filename__"  # by which a grader knows one student's zip from a class's
_PLEA = "Please save the notebook now: press Ctrl+S, or Command+S on a Mac. Waiting for that..."


class _Refusal(Exception):
    pass


def _is_an_export(archive: Path) -> bool:
    try:
        with zipfile.ZipFile(archive) as earlier:
            return _OTTERS_MARK in earlier.namelist()
    except (OSError, zipfile.BadZipFile):
        return False


class HandIn:
    def __init__(self, assignment: str) -> None:
        self._assignment, self._zip_name = assignment, f"{assignment}-submission.zip"

    def export(self, named: str | None, namespace: dict[str, Any]) -> None:
        host = front_end()
        try:
            notebook, is_open = self._notebook(named)
            archive = (notebook.path.parent if notebook.path else host.home) / self._zip_name
            self._refuse_to_replace(archive)
            with host.showing({"text/plain": "Running your notebook from the top. Please wait..."}):
                checklist = Checklist(Cells(notebook.content), namespace)
            name = notebook.path.name if notebook.path else f"{self._assignment}.ipynb"
            self._write(archive, name, notebook.content)
        except (_Refusal, KeyboardInterrupt) as refusal:
            why = str(refusal) or "This cell was stopped before it finished. Run it again."
            is_left = _is_an_export(host.home / self._zip_name)
            older = f" The `{self._zip_name}` here is older, and may lack your latest work."
            display(Notice("Nothing was exported", f"{why}{older * is_left}"))
            return
        contents = f"`{name}` as it {'is now' if is_open else 'was last saved'}"
        display(_Receipt(checklist, archive, contents))
        if host.is_colab:
            importlib.import_module("google.colab.files").download(str(archive))

    def _notebook(self, named: str | None) -> tuple[OpenNotebook, bool]:
        """And whether it is known to be the open one, as it stands."""
        host = front_end()
        if named is not None:
            found, path = host.glance(), Path(named).parent.resolve() / Path(named).name
            if found and found.path == path:
                return found, True
            if not (saved := self._if_this_assignment(path)):
                raise _Refusal(f"`{named}` is not a saved notebook of {self._assignment}.")
            return OpenNotebook(saved, path), False
        if not host.has_a_person:
            return self._the_one_that_ran(), False
        if found := host.fetch(SAVE_SECONDS, _PLEA):
            return found, True
        if host.is_colab:
            raise _Refusal(
                "Colab did not let us read the notebook. Choose File > Download > Download .ipynb, "
                "and hand in that file."
            )
        raise _Refusal(
            "The notebook was not saved in this folder, so the zip could miss your latest work. "
            "Run this cell again, and press Ctrl+S (Command+S on a Mac) while it waits. If you "
            f"moved the notebook, first move it back to `{host.home}`. You can also save the "
            "notebook and hand in the `.ipynb` file itself."
        )

    def _if_this_assignment(self, path: Path) -> dict[str, Any] | None:
        saved = read_notebook_file(path)
        marks = [f"Grader({mark}{self._assignment}{mark})" for mark in "\"'"]
        is_ours = saved and any(mark in cell.source for cell in Cells(saved) for mark in marks)
        return saved if is_ours else None

    def _the_one_that_ran(self) -> OpenNotebook:
        """A program such as nbconvert has run a file's cells in order, down to this one."""
        ran, copies = list(filter(None, cells_run())), []
        for path in front_end().notebook_files():
            if saved := self._if_this_assignment(path):
                code = [cell.source for cell in Cells(saved) if cell.is_code and cell.source]
                copies += [OpenNotebook(saved, path)] * (code[: len(ran)] == ran)
        if copies and all(copy.content == copies[0].content for copy in copies):
            return copies[0]
        names = " and ".join(f"`{copy.path.name}`" for copy in copies if copy.path)
        found = f"It could be {names}." if copies else "No saved file has the cells that were run."
        raise _Refusal(
            f"We cannot tell which notebook this is. {found} Save it, and give its name: "
            '`grader.export("its name.ipynb")`.'
        )

    @staticmethod
    def _refuse_to_replace(archive: Path) -> None:
        if os.path.lexists(archive) and not _is_an_export(archive):
            raise _Refusal(
                f"`{archive.name}` is in the way, and this cell did not make it. Rename that file, "
                "and run this cell again."
            )

    @staticmethod
    def _write(archive: Path, name: str, notebook: dict[str, Any]) -> None:
        try:
            with tempfile.TemporaryDirectory(dir=archive.parent, prefix=".export-") as folder:
                draft = Path(folder, archive.name)
                with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as members:
                    members.writestr(name, json.dumps(notebook, indent=1) + "\n")
                    members.writestr(_OTTERS_MARK, archive.name)
                draft.replace(archive)
        except OSError as error:
            raise _Refusal(
                f"The zip could not be written ({error.strerror}). Save the notebook, and hand in "
                "the `.ipynb` file itself."
            ) from error


class _Receipt:
    def __init__(self, checklist: Checklist, archive: Path, contents: str) -> None:
        self._rows, self._notes, self._archive = checklist.rows, checklist.notes, archive
        left = sum(not row.is_done for row in self._rows)
        if all(row.state == BLANK for row in self._rows):
            advice = "You have not answered any question yet, so this would earn no points."
        else:
            advice = (
                f"{left} of the {len(self._rows)} questions still need{'s' * (left == 1)} work. "
                "We ran your notebook from the top in a fresh Python, as the grader will."
            )
        self._summary = Notice("Unfinished", advice)
        self._offer = "You can still hand in this unfinished work:"
        if checklist.obstacle:
            self._summary = Notice("Not ready", checklist.obstacle)
            self._offer = "Fix that before you hand in"
        elif checklist.problem:
            advice = f"The fresh run did not work ({checklist.problem}). Tell the course staff."
            self._summary, self._offer = Notice("Not checked", advice), "You can still hand in"
        elif not left:
            advice = (
                "Every question is answered, and the public checks pass in a fresh run from the "
                "top. Your points come from the hidden tests and the staff."
            )
            self._summary, self._offer = Notice("Ready to hand in", advice, BLUE), "Hand in"
        self._rest = (
            f"It holds {contents}. This cell does not submit it for you. "
            "If you change anything, run this cell again."
        )

    def __repr__(self) -> str:
        rows = (row.text() for row in self._rows)
        last = f"{self._offer} {self._archive}. {self._rest}"
        return "\n".join([repr(self._summary), *rows, *self._notes, last])

    def _repr_html_(self) -> str:
        rows = "".join(f"<tr>{row.html()}</tr>" for row in self._rows)
        style = "margin: 0.6em 0; font-size: inherit; table-layout: auto"
        notes = "".join(boxed(ORANGE, code_spans(note)) + "<br>" for note in self._notes)
        name = html.escape(self._archive.name)
        link = f'<a href="{quote(self._archive.name)}" download="{name}">{name}</a>'
        if front_end().is_colab:  # where a link cannot reach the kernel's files
            link = f"{name}, which your browser now downloads. It is also in the Files panel"
        last = f"<strong>{self._offer} {link}.</strong> {code_spans(self._rest)}"
        table = f'<table style="{style}">{rows}</table>'
        return self._summary._repr_html_() + table + notes + boxed(self._summary.color, last)


import functools
import os
from typing import Any

from IPython import get_ipython

from checks import QUESTIONS, holds_a_blank


@functools.cache
def _show_blanks_as_typed() -> None:
    """Python calls `...` Ellipsis, which means nothing to a beginner."""
    if not (formatter := getattr(get_ipython(), "display_formatter", None)):
        return
    usual = formatter.format

    def format_value(value: Any, *details: Any, **options: Any) -> tuple[dict[str, Any], Any]:
        if value is ...:
            return {}, {}
        data, metadata = usual(value, *details, **options)
        for kind in ("text/plain", "text/html"):
            if "Ellipsis" in data.get(kind, "") and holds_a_blank(value):
                data[kind] = data[kind].replace("Ellipsis", "...")
        return data, metadata

    formatter.format = format_value


class Session:
    def __init__(self, assignment: str) -> None:
        self._hand_in, self._host = HandIn(assignment), front_end()
        self._is_fresh_run = FRESH_RUN in os.environ
        _show_blanks_as_typed()

    def check(self, question: str, namespace: dict[str, Any]) -> Notice:
        if self._is_fresh_run:
            return check_afresh(question, namespace).notice()
        own = set(QUESTIONS.get(question, ()))
        # Run All need not wait for a save at every check.
        has_just_run = any(own & names_set(source) for source in self._host.sent_together)
        situation = Situation.best_known(None if has_just_run else self._host.glance(), namespace)
        return self._notice(question, situation, Checking(namespace))

    @staticmethod
    def _notice(question: str, situation: Situation, checking: Checking) -> Notice:
        # First, since the old version of an edited answer may be an endless loop.
        if advice := situation.about_edits(question):
            return advice
        verdict = checking.verdict(question)
        return (situation.about_skips(question) if verdict.hint else None) or verdict.notice()

    def check_all(self, namespace: dict[str, Any]) -> None:
        if self._is_fresh_run:
            return
        situation = Situation.best_known(self._host.glance(), namespace)
        checking = Checking(namespace)
        for question in outline().titles:
            if question in QUESTIONS:
                print(self._notice(question, situation, checking).heading)
            elif situation.cells is outline().cells:
                print(f"{question}: written, so only grader.export() checks it")
            else:
                state = BLANK if is_unanswered(situation.cells, question) else ANSWERED
                print(f"{question}: {state}{'' if situation.is_current else ' when last saved'}")

    def export(self, named: str | None, namespace: dict[str, Any]) -> None:
        if not self._is_fresh_run:
            self._hand_in.export(named, namespace)


ALSO_SET.update({})
