"""Tests that were written for otter. They run in the worker, on the notebook's own objects.

A public case runs in the notebook itself, as it did for the student. From the first hidden one,
a question's cases run in a fork that is then thrown away.
"""

import contextlib
import doctest
import functools
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from linclass.common.otter_adapter import Case
from linclass.executor.confine.workspace import Workspace
from linclass.executor.judge.cases import result_of
from linclass.executor.judge.diagnosis import cause_of_error, cause_of_output
from linclass.executor.judge.otter_sources import Prepared, examples_of
from linclass.executor.judge.remote import Remote
from linclass.executor.wire.progress import Progress
from linclass.model.program import Step
from linclass.model.record import CaseResult, Cause

_CHECKER = doctest.OutputChecker()
_MAX_DETAIL, _MAX_SHOWN = 500, 200
_MAY_LISTEN = re.compile(r"\b(sys|gc|signal|builtins|mock|setattr|warnings\.show\w+)\b|__\w+__")
_HIDDEN_FAILED = "A hidden test failed."
_FORK_MAY_SLEEP_SECONDS = 1


@dataclass
class OtterCases:
    """Those of one run."""

    workspace: Workspace
    progress: Progress
    steps: tuple[Step, ...]
    in_place: bool  # hidden cases too run in the notebook, exactly as under otter
    seeds_each_cell: bool
    quotable: set[str] | None  # if it is set, other messages may hold what students must not see
    # Set once a fork may have made a result differ from otter's. These questions came after.
    is_in_doubt: bool = False
    in_doubt: set[str] = field(default_factory=set)
    must_replay: bool = False  # a fork has left something in the folder
    _fork: contextlib.ExitStack | None = None

    @contextlib.contextmanager
    def question(self, key: str, remote: Remote) -> Iterator[None]:
        self.must_replay, self._fork = False, None
        if self.is_in_doubt:
            self.in_doubt.add(key)
        yield
        if self._fork:
            self._fork.close()
        remote.send("end_check")

    @contextlib.contextmanager
    def _forked(self, key: str, prepared: Prepared, remote: Remote) -> Iterator[None]:
        before = self.workspace.listing()
        remote.request(bool, "fork", prepared.question_names, not self._is_seeded_next())
        if remote.session.has_threads:
            # It has lost the notebook's other threads, and may wait for them for ever.
            remote.session.may_sleep_seconds = _FORK_MAY_SLEEP_SECONDS
            self.in_doubt.add(key)
        was_in_doubt, self.is_in_doubt = self.is_in_doubt, True  # until it has ended well
        with self.workspace.lending(prepared.private_files):
            yield
            has_changed = remote.request(bool, "discard")
        remote.session.may_sleep_seconds = None
        self.must_replay = self.workspace.listing() != before
        self.is_in_doubt = was_in_doubt or has_changed or self.must_replay

    def _is_seeded_next(self) -> bool:
        """Whether this check's draws are sure to change no later ones."""
        step = self.progress.read()[0]
        if not (self.seeds_each_cell and 0 <= step < len(self.steps) - 1):
            return False
        return self.steps[step].ends_in_its_only_check and self.steps[step + 1].is_seeded

    def run(self, key: str, case: Case, prepared: Prepared, remote: Remote) -> CaseResult:
        if not self._fork and (prepared.private_files or self._must_hide(prepared, remote)):
            self._fork = contextlib.ExitStack()
            self._fork.enter_context(self._forked(key, prepared, remote))
        if case.doctest is None:
            result = self._run_function(case, prepared, remote)
        else:
            result = self._run_doctest(case, prepared, remote)
        if result.outcome == "passed":
            return result_of(case, "passed", case.success_message)
        if self._fork and remote.doubts:  # a fork may read less of the system than its worker
            self.in_doubt.add(key)
        if self.quotable is not None and result.message not in self.quotable:
            result.message = case.failure_message or "The answer is not right yet."
        return result

    def _must_hide(self, prepared: Prepared, remote: Remote) -> bool:
        """A fork is slow, and a test that runs none of the notebook's code shows it nothing."""
        if self.in_place or not prepared.is_secret:
            return False
        if prepared.source or remote.session.has_threads or self._may_listen:
            return True
        return remote.request(bool, "may_overhear", prepared.question_names)

    @functools.cached_property
    def _may_listen(self) -> bool:
        return any(_MAY_LISTEN.search(step.source) for step in self.steps)

    def _run_function(self, case: Case, prepared: Prepared, remote: Remote) -> CaseResult:
        match _ask(remote, "function", prepared, prepared.source, prepared.variable):
            case None:
                return result_of(case, "passed")
            case (bool(is_wrong), str(error), str(text)):
                # A hidden test's own message often holds the expected value.
                veiled = _HIDDEN_FAILED if is_wrong else f"A test raised {error[:80]}."
                seen = f"{error}: {text}".removesuffix(": ")
                return _failed(case, is_wrong, seen, veiled, cause_of_error(error))
        raise remote.session.lose("crashed")

    def _run_doctest(self, case: Case, prepared: Prepared, remote: Remote) -> CaseResult:
        examples = examples_of(case)
        outcomes = _ask(remote, "examples", prepared, [example.source for example in examples])
        if not isinstance(outcomes, list) or len(outcomes) != len(examples):
            raise remote.session.lose("crashed")
        for example, outcome in zip(examples, outcomes, strict=True):
            match outcome:
                case (str(printed), str() | None as raised):
                    if _example_passes(example, printed, raised):
                        continue
                    return _failed_example(case, example, printed, raised)
            raise remote.session.lose("crashed")
        return result_of(case, "passed")


def _ask(remote: Remote, kind: str, prepared: Prepared, *details: object) -> object:
    # So that a reply cannot be written before the test has arrived.
    token = str(time.perf_counter_ns())
    match remote.request(tuple, "otter_test", token, prepared.names, kind, *details):
        case (str(echoed), outcome) if echoed == token:
            return outcome
    raise remote.session.lose("crashed")


def _example_passes(example: doctest.Example, printed: str, raised: str | None) -> bool:
    flags = _flags(example)
    if raised is None:
        ending = "\n" if printed and not printed.endswith("\n") else ""
        return _CHECKER.check_output(example.want, printed + ending, flags)
    wanted = example.exc_msg
    if wanted is not None and flags & doctest.IGNORE_EXCEPTION_DETAIL:
        wanted, raised = (text.split(":")[0].strip().split(".")[-1] for text in (wanted, raised))
    return wanted is not None and _CHECKER.check_output(wanted, raised, flags)


def _failed_example(
    case: Case, example: doctest.Example, printed: str, raised: str | None
) -> CaseResult:
    got = _shortened((raised or printed).rstrip()) or "nothing"
    wanted = example.want.rstrip() or "no output"
    seen = f"`{example.source.strip()}` should give {wanted}, but gave {got}"
    if raised is not None:
        veiled = f"A hidden test raised {raised.split(':')[0].strip()}."
        return _failed(case, False, seen, veiled, cause_of_error(raised))
    cause = cause_of_output(example.want, printed, _flags(example))
    return _failed(case, True, seen, "A hidden test gave another result.", cause)


def _shortened(text: str) -> str:
    """Its spacing stays, since that may be what is wrong."""
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]} [...]"


def _failed(case: Case, is_wrong: bool, seen: str, veiled: str, cause: Cause) -> CaseResult:
    """Of a hidden test, the student reads `veiled`, and only staff what it has `seen`."""
    message = f"{case.failure_message} {veiled if case.hidden else seen}".strip()
    result = result_of(case, "wrong" if is_wrong else "crashed", message, cause=cause)
    result.detail = seen[:_MAX_DETAIL].encode(errors="replace").decode()
    return result


def _flags(example: doctest.Example) -> int:
    return sum(flag for flag, is_on in example.options.items() if is_on)
