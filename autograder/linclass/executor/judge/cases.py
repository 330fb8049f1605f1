"""Running one test case, in either of otter's formats."""

import ast
import builtins
import contextlib
import doctest
import functools
import re
import signal
import sys
import textwrap
from collections.abc import Iterator
from types import CodeType
from typing import Any

from linclass.common.otter_adapter import Case
from linclass.common.syntax import free_names
from linclass.executor.judge.remote import Remote
from linclass.model.record import CaseResult, Outcome

_OUTCOME_OF_RUNG: dict[str, Outcome] = {"attempted": "unanswered", "ran": "crashed"}
# A test that uses one of these looks at the kernel itself, which the judge is not.
_LOOKS_AT_KERNEL = frozenset(
    """
    exists isfile is_file listdir glob getsource signature __code__ __doc__ __defaults__
    gca gcf get_fignums get_ipython patch globals isclass issubclass
    """.split()  # noqa: SIM905
)
_CHECKER = doctest.OutputChecker()
_MAX_MESSAGE = 1000
_NOT_RIGHT = "The answer is not right yet."


class BrokenTest(Exception):
    """One of the course's own tests failed in a way that no answer should cause."""


def result_of(case: Case, outcome: Outcome, message: str = "", **more: Any) -> CaseResult:
    text = message[:_MAX_MESSAGE].encode(errors="replace").decode()
    return CaseResult(case.name, case.hidden, case.points, outcome, text, **more)


@functools.cache
def _examples(text: str) -> list[doctest.Example]:
    return doctest.DocTestParser().get_examples(text)


def names_read(case: Case) -> set[str]:
    """The student's names that a case needs."""
    if case.doctest is None:
        return set(case.parameters) - {"env"}
    try:
        tree = ast.parse("".join(example.source for example in _examples(case.doctest)))
    except SyntaxError:
        return set()
    return free_names(tree) - vars(builtins).keys() - {"_"}


def run_doctest(case: Case, remote: Remote) -> CaseResult:
    examples = [item for item in _examples(case.doctest) if not item.options.get(doctest.SKIP)]
    outcomes = remote.request(list, "examples", [example.source for example in examples])
    if len(outcomes) != len(examples):
        raise remote.session.lose("crashed")
    for example, outcome in zip(examples, outcomes, strict=True):
        match outcome:
            case (str(printed), str() | None as raised):
                if _example_passes(example, printed, raised):
                    continue
                if re.search(r"\b(gca|gcf|get_fignums)\(", example.source):
                    remote.doubt_parity("looks at a figure of an earlier cell")
                message = _doctest_message(case, example, printed, raised)
                return result_of(case, "wrong" if raised is None else "crashed", message)
        raise remote.session.lose("crashed")
    return result_of(case, "passed")


def _example_passes(example: doctest.Example, printed: str, raised: str | None) -> bool:
    flags = sum(flag for flag, is_on in example.options.items() if is_on)
    if raised is None:
        ending = "\n" if printed and not printed.endswith("\n") else ""
        return _CHECKER.check_output(example.want, printed + ending, flags)
    wanted = example.exc_msg
    if wanted is not None and flags & doctest.IGNORE_EXCEPTION_DETAIL:
        wanted, raised = (text.split(":")[0].strip().split(".")[-1] for text in (wanted, raised))
    return wanted is not None and _CHECKER.check_output(wanted, raised, flags)


def _doctest_message(case: Case, example: doctest.Example, printed: str, raised: str | None) -> str:
    if case.hidden:
        seen = "gave another result" if raised is None else f"raised {raised.split(':')[0].strip()}"
        detail = f"A hidden test {seen}."
    else:
        got = textwrap.shorten(raised or printed, 200) or "nothing"
        wanted = example.want.strip() or "no output"
        detail = f"`{example.source.strip()}` should give {wanted}, but gave {got}"
    return f"{case.failure_message} {detail}".strip()


@contextlib.contextmanager
def judge_time_limit(remote: Remote, seconds: float) -> Iterator[None]:
    """A value can make the test itself spin, as in `while f(x) != 0`."""

    def give_up(*_: Any) -> None:
        raise remote.session.lose("timed_out")

    if signal.getitimer(signal.ITIMER_PROF)[0]:  # a test's limit covers the stand-ins it reaches
        yield
        return
    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds, 0.1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def run_course_test(case: Case, remote: Remote, quotable: set[str] | None) -> CaseResult:
    """With stand-ins, a message may hold their values, so only a `quotable` one is kept whole."""

    def said(error: AssertionError) -> str:
        is_safe = quotable is None or str(error)[:_MAX_MESSAGE] in quotable
        return (str(error) if is_safe else getattr(error, "plain", "")) or _NOT_RIGHT

    checks: Any = sys.modules["checks"]
    try:
        case.run(remote)
    except checks.Failure as failure:
        outcome = _OUTCOME_OF_RUNG.get(failure.rung, "wrong")
        title = getattr(failure, "title", "")  # the library in an older zip has no titles
        return result_of(case, outcome, said(failure), mistake=failure.mistake, title=title)
    except AssertionError as error:
        return result_of(case, "wrong", said(error))
    except Exception as error:
        raise BrokenTest(f"Test {case.name} raised {type(error).__name__}: {error}") from error
    else:
        return result_of(case, "passed", follow_through=tuple(dict.fromkeys(checks.FOLLOWED)))
    finally:
        checks.FOLLOWED.clear()


def run_other_test(case: Case, remote: Remote) -> CaseResult:
    remote.adopt_state()
    try:
        case.run(remote)
    except (Exception, SystemExit) as error:
        if isinstance(error, (ImportError, OSError)):
            remote.doubt_parity(f"raises {type(error).__name__} outside one")
        if used := _LOOKS_AT_KERNEL & _names_in(case.function.__code__):
            remote.doubt_parity(f"uses `{min(used)}`")
        is_wrong = isinstance(error, AssertionError)
        # A hidden test's own message often holds the expected value.
        detail = "A hidden test failed." if is_wrong else f"A test raised {type(error).__name__}."
        if not case.hidden:
            detail = f"{type(error).__name__}: {error}".removesuffix(": ")
        message = f"{case.failure_message} {detail}".strip()
        return result_of(case, "wrong" if is_wrong else "crashed", message)
    return result_of(case, "passed")


def _names_in(code: CodeType) -> set[str]:
    inner = [_names_in(item) for item in code.co_consts if isinstance(item, CodeType)]
    return set(code.co_names).union(*inner)
