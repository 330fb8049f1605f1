"""Running one of the check library's test cases, in the judge."""

import sys
from typing import Any

from msgspec.structs import replace

from linclass.common.otter_adapter import Case
from linclass.executor.judge.precedents import Precedents
from linclass.executor.judge.remote import Remote
from linclass.executor.judge.time_limit import TimeLimit
from linclass.model.record import CaseResult, Outcome

_OUTCOME_OF_RUNG: dict[str, Outcome] = {"attempted": "unanswered", "ran": "crashed"}
_MAX_MESSAGE = 1000
_NOT_RIGHT = "The answer is not right yet."


class BrokenTest(Exception):
    """One of the course's own tests failed in a way that no answer should cause."""


def result_of(case: Case, outcome: Outcome, message: str = "", **more: Any) -> CaseResult:
    text = message[:_MAX_MESSAGE].encode(errors="replace").decode()
    return CaseResult(case.name, case.hidden, case.points, outcome, text, **more)


def run_course_test(
    case: Case,
    remote: Remote,
    precedents: Precedents[Any],
    quotable: set[str] | None,
    seconds: float,
) -> CaseResult:
    """With stand-ins, a message may hold their values, so only a `quotable` one is kept whole."""
    result, plain = remote.decide(precedents, case, lambda: _run(case, remote, seconds))
    if result.outcome == "passed" or quotable is None or result.message in quotable:
        return replace(result)
    return replace(result, message=result_of(case, result.outcome, plain or _NOT_RIGHT).message)


def _run(case: Case, remote: Remote, seconds: float) -> tuple[CaseResult, str]:
    """Also a failure's message without any value in it."""
    checks: Any = sys.modules["checks"]
    try:
        with TimeLimit(remote, seconds):
            case.run(remote)
    except checks.Failure as failure:
        outcome, said = _OUTCOME_OF_RUNG.get(failure.rung, "wrong"), str(failure) or _NOT_RIGHT
        title = getattr(failure, "title", "")  # the library in an older zip has no titles
        result = result_of(case, outcome, said, mistake=failure.mistake, title=title)
        return result, getattr(failure, "plain", "")
    except AssertionError as error:
        return result_of(case, "wrong", str(error) or _NOT_RIGHT), getattr(error, "plain", "")
    except Exception as error:
        raise BrokenTest(f"Test {case.name} raised {type(error).__name__}: {error}") from error
    else:
        return result_of(case, "passed", follow_through=tuple(dict.fromkeys(checks.FOLLOWED))), ""
    finally:
        checks.FOLLOWED.clear()
        if remote.session.lost:  # a test may have swallowed that
            remote.line.log = None
