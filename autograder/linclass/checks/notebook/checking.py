"""Running a question's public tests, and finding the earlier answer that makes them fail."""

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

from linclass.checks.answer import UNJUDGED_CHOICES
from linclass.checks.failure import Failure
from linclass.checks.ladder import QUESTIONS
from linclass.checks.notebook.cells import RELEASE_FOLDER
from linclass.checks.notebook.history import History, cells_run
from linclass.checks.notebook.messages import BLUE, Notice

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
